package mazeimage

import (
	"image"
	"math"

	"edgewise/engine/maze"
	released "edgewise/engine/mazeimage/internal/paint"
	"edgewise/internal/paint"
)

// A Point is a position or an offset in pixels.
type Point = released.Point

// A View says which part of a drawing a viewport shows. All its lengths are in
// the viewport's own pixels.
type View struct {
	Scale  float64 // pixels to a cell
	Origin Point   // where the maze's top left corner falls
}

// Pan returns the view with the maze moved by an offset.
func (v View) Pan(offset Point) View { return View{v.Scale, v.Origin.Add(offset)} }

// CellAt returns the cell under a pixel position. It may lie outside the grid.
func (v View) CellAt(pixel Point) maze.Cell {
	at := v.inCells(paint.Point(pixel))
	return maze.Cell{X: int(math.Floor(at.X)), Y: int(math.Floor(at.Y))}
}

func (v View) inCells(pixel paint.Point) paint.Point {
	return pixel.Sub(paint.Point(v.Origin)).Mul(1 / v.Scale)
}

func (v View) inPixels(at paint.Point) paint.Point { return at.Mul(v.Scale).Add(paint.Point(v.Origin)) }

func (v View) boxInPixels(b paint.Box) paint.Box {
	return paint.Box{Min: v.inPixels(b.Min), Max: v.inPixels(b.Max)}
}

func (v View) boxInCells(b paint.Box) paint.Box {
	return paint.Box{Min: v.inCells(b.Min), Max: v.inCells(b.Max)}
}

// Fit returns the view that shows the whole maze in the middle of a viewport.
func (d *Drawing) Fit(viewport image.Point) View {
	size := sizeInPixels(viewport)
	margin := min(size.X, size.Y) * 0.02
	if d.roads != nil {
		margin *= 2
	}
	scale := min((size.X-2*margin)/d.size.X, (size.Y-2*margin)/d.size.Y)
	// Cells of a whole number of pixels are crisper, which is worth some room.
	if whole := math.Floor(scale); d.roads == nil && whole >= 0.85*scale {
		scale = whole
	}
	origin := size.Sub(d.size.Mul(scale)).Mul(0.5)
	fitted := View{scale, Point{X: math.Round(origin.X), Y: math.Round(origin.Y)}}
	if d.isEdited() {
		return d.fitEdited(fitted, size)
	}
	return fitted
}

func sizeInPixels(viewport image.Point) paint.Point {
	return paint.Pt(float64(max(viewport.X, 1)), float64(max(viewport.Y, 1)))
}

// Zoom returns the view magnified by a factor, as far as is useful, with the
// maze under the given pixel staying there.
func (d *Drawing) Zoom(v View, viewport image.Point, factor float64, about Point) View {
	fitted, size := d.Fit(viewport).Scale, sizeInPixels(viewport)
	closest := max(size.X, size.Y) / 4
	if d.isNetwork() {
		closest *= 16 // some roads are far shorter than the typical one
	}
	scale := min(max(v.Scale*factor, fitted/2), max(closest, 2*fitted))
	return d.Clamp(View{scale, about.Sub(about.Sub(v.Origin).Mul(scale / v.Scale))}, viewport)
}

// Clamp returns the nearest view that keeps the maze in sight: wholly if it
// fits, and otherwise with its edge no further in than a quarter of the viewport.
func (d *Drawing) Clamp(v View, viewport image.Point) View {
	if !(v.Scale > 0) {
		return d.Fit(viewport)
	} else if d.isEdited() {
		return d.clampEdited(v, sizeInPixels(viewport))
	}
	limit := func(origin, extent, room float64) float64 {
		spare := room - extent
		return min(max(origin, min(0, spare-room/4)), max(room/4, spare))
	}
	size, extent := sizeInPixels(viewport), d.size.Mul(v.Scale)
	return View{v.Scale, Point{X: limit(v.Origin.X, extent.X, size.X), Y: limit(v.Origin.Y, extent.Y, size.Y)}}
}

// Locate returns the pixel position of the middle of a node.
func (d *Drawing) Locate(v View, n maze.Node) Point { return Point(v.inPixels(d.place(n))) }

// NodeAt returns the cell under a pixel position, or the nearest place within
// reach pixels of it. It returns maze.NoNode if there is none. On streets it
// returns the nearest place, however far, on a road that may be travelled.
func (d *Drawing) NodeAt(v View, pixel Point, reach float64) maze.Node {
	if d.streets != nil {
		return d.streets.nearest(v.inCells(paint.Point(pixel)), d.roads.places)
	} else if d.roads != nil {
		return d.roads.nearest(v.inCells(paint.Point(pixel)), reach/v.Scale)
	}
	if cell := v.CellAt(pixel); d.maze.Grid.Contains(cell) {
		return d.maze.Grid.Node(cell)
	}
	return maze.NoNode
}
