package paint

import (
	"context"
	"image"
	"maps"
	"math"
	"runtime"
	"slices"

	"edgewise/internal/parallel"
)

// CrispFrom is the scale from which cells' edges are put on pixels' edges.
const CrispFrom = 6

// A Grid is a rectangle of square, opaque cells, which are asked for only as
// they are needed, and only in as much detail as can be seen.
type Grid struct {
	Size   image.Point // in cells
	Origin Point       // where its top left corner falls
	Scale  float64     // the width of a cell

	// Rows returns a reader of the grid halved level times, for one goroutine.
	Rows func(level int) RowReader

	Usual Colour // a common colour, which need not be written cell by cell
	Photo bool   // whether the cells are pixels of a photograph
	// Sparse grids have lines far apart, and look sharper with texels a little
	// under a pixel wide. Lines a cell apart would beat against the pixels.
	Sparse bool
}

// A RowReader colours a row of texels from x,y rightwards.
type RowReader func(dst []Colour, x, y int)

// Halved returns the size of a grid at a level, which halves it that many times.
func Halved(size image.Point, level int) image.Point {
	return image.Pt((size.X-1)>>level+1, (size.Y-1)>>level+1)
}

// Pixels returns the pixels that the grid covers.
func (g Grid) Pixels() image.Rectangle {
	edge := func(origin float64, cells int) int { return int(math.Floor(origin + float64(cells)*g.Scale + 0.5)) }
	return image.Rect(edge(g.Origin.X, 0), edge(g.Origin.Y, 0), edge(g.Origin.X, g.Size.X), edge(g.Origin.Y, g.Size.Y))
}

// runs hands over the whole grid in its usual colour, then each run of other
// like cells as a box, in cells, gathered by colour.
func (g Grid) runs(report func(done, total int) error, fill func(Colour, []Box)) error {
	const mostGathered = 50_000
	size, read := g.Size, g.Rows(0)
	fill(g.Usual, []Box{BoxOf(image.Rectangle{Max: size})})
	colours, runs, gathered := make([]Colour, size.X), map[Colour][]Box{}, 0
	for y := range size.Y {
		if err := report(y, size.Y); err != nil {
			return err
		}
		read(colours, 0, y)
		for from, to := 0, 1; to <= size.X; to++ {
			if colour := colours[from]; to == size.X || colours[to] != colour {
				if colour != g.Usual {
					runs[colour] = append(runs[colour], BoxOf(image.Rect(from, y, to, y+1)))
				}
				from, gathered = to, gathered+1
			}
		}
		if gathered >= mostGathered || y == size.Y-1 {
			for _, colour := range slices.Sorted(maps.Keys(runs)) {
				fill(colour, runs[colour])
				runs[colour] = runs[colour][:0]
			}
			gathered = 0
		}
	}
	return nil
}

// Grid implements Canvas. A few cores draw a band each, as a grid is most of a
// frame's work. A panic in any of them is raised again here.
func (r *Raster) Grid(grid Grid) {
	const leastPixels = 100_000
	area := r.image.Rect.Intersect(grid.Pixels())
	bands := max(1, min(runtime.GOMAXPROCS(0), len(r.scalers), area.Dx()*area.Dy()/leastPixels))
	err := parallel.Each(context.Background(), bands, func(_ context.Context, i int) error {
		band := image.Rect(area.Min.X, area.Min.Y+area.Dy()*i/bands, area.Max.X, area.Min.Y+area.Dy()*(i+1)/bands)
		r.scalers[i].draw(r.image, band, grid)
		return nil
	})
	if err != nil {
		panic(err)
	}
}
