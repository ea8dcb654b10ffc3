package mazeimage

import (
	"iter"
	"math"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// The zooms from which cells show more.
const (
	dotsFrom    = 8
	lettersFrom = 22 // and arrows to parents
	figuresFrom = 60
)

// floorCells yields each visible cell that is not blocked, with its colour.
func (s *scene) floorCells() iter.Seq2[maze.Node, paint.Colour] {
	return func(yield func(maze.Node, paint.Colour) bool) {
		cells, read := s.visibleCells(), s.rows(0)
		colours := make([]paint.Colour, cells.Dx())
		for y := cells.Min.Y; y < cells.Max.Y; y++ {
			read(colours, cells.Min.X, y)
			for i, colour := range colours {
				cell := maze.Cell{X: cells.Min.X + i, Y: y}
				if !s.maze.Grid.At(cell).Blocked() && !yield(s.maze.Grid.Node(cell), colour) {
					return
				}
			}
		}
	}
}

// underPath reports whether the path is drawn over the middle of a cell.
func (s *scene) underPath(n maze.Node) bool {
	return s.Path && s.passage() == 1 && s.Frame.Trace.onPath.bit(n) == 1
}

// drawLetters writes the height or cost of each cell that the search has not
// reached. On the path they move to a corner, if there is room.
func (s *scene) drawLetters() {
	grid := s.maze.Grid
	if s.ground.walls != nil || s.zoom() < lettersFrom {
		return
	}
	for n, colour := range s.floorCells() {
		if s.state(n) == search.Unseen {
			at, style := s.locate(n), paint.TextStyle{Size: s.measure(0.42, 10, 26), Colour: inkOn(colour).Faded(0.7)}
			if s.underPath(n) {
				if s.zoom() < 1.6*lettersFrom {
					continue
				}
				at, style.Size = at.Sub(paint.Pt(0.31, 0.31).Mul(s.View.Scale)), 0.7*style.Size
			}
			text, room := string('a'+rune(grid.Tiles()[n])), 0.8*s.View.Scale
			if grid.Terrain() == maze.Costs {
				text = strconv.FormatFloat(grid.Cost(n), 'g', 4, 64)
			} else if s.isHillshade() {
				text, style.Size = figure(float64(grid.Elevations()[n])), 0.75*style.Size
			}
			if s.underPath(n) {
				room /= 2.4
			}
			if len(text) > 1 {
				style.Size = min(style.Size, math.Floor(style.Size*room/style.Width(text)))
			}
			s.canvas.Text(at, text, style)
		}
	}
}

// drawDots marks each explored cell of terrain, where a tint alone could be
// taken for a kind of land. Closer in, arrows take their place.
func (s *scene) drawDots() {
	if s.record == nil || s.ground.walls != nil || s.zoom() < dotsFrom || s.zoom() >= lettersFrom {
		return
	}
	side := math.Round(s.measure(0.17, 2, 3))
	s.boxes = s.boxes[:0]
	for n := range s.floorCells() {
		if s.state(n) == search.Closed {
			s.boxes = append(s.boxes, paint.BoxAround(s.locate(n), paint.Pt(side, side)).Snapped())
		}
	}
	s.canvas.Fill(dotColour, s.boxes...)
}

// drawParents points from each cell that the search has reached to its parent.
func (s *scene) drawParents() {
	if s.record == nil || s.zoom() < lettersFrom {
		return
	}
	onLight, onDark := s.segments[0][:0], s.segments[1][:0]
	for n, colour := range s.floorCells() {
		switch parent := s.record.Visit(n, s.Step).Parent; {
		case parent == maze.NoNode, s.underPath(n) && !s.crowded():
		case colour.IsLight():
			onLight = s.appendPointer(onLight, n, parent)
		default:
			onDark = s.appendPointer(onDark, n, parent)
		}
	}
	width := s.measure(0.04, 1.3, 2.2)
	s.canvas.Stroke(onLight, width, inkOn(paint.White).Faded(0.5))
	s.canvas.Stroke(onDark, width, inkOn(paint.Black).Faded(0.55))
	s.segments[0], s.segments[1] = onLight, onDark
}

// appendPointer adds an arrow, which takes the corner that figures leave free.
func (s *scene) appendPointer(segments []paint.Segment, n, parent maze.Node) []paint.Segment {
	centre, half := s.locate(n), 0.19*s.View.Scale
	towards := s.locate(parent).Sub(centre).Unit()
	if s.crowded() {
		centre, half = centre.Add(paint.Pt(0.26, 0.26).Mul(s.View.Scale)), 0.1*s.View.Scale
	}
	tip := centre.Add(towards.Mul(half))
	return appendChevron(append(segments, paint.Segment{A: centre.Sub(towards.Mul(half)), B: tip}), tip, towards, 0.7*half)
}

func appendChevron(segments []paint.Segment, tip, towards paint.Point, size float64) []paint.Segment {
	base, wing := tip.Sub(towards.Mul(size)), towards.Across().Mul(size)
	return append(segments, paint.Segment{A: base.Add(wing), B: tip}, paint.Segment{A: tip, B: base.Sub(wing)})
}

// crowded reports whether cells are filled with figures.
func (s *scene) crowded() bool { return s.ground != nil && s.record != nil && s.zoom() >= figuresFrom }

// drawFigures writes g, h and f in each cell that the search has reached, or g
// alone if it uses no estimate. They keep to the corners, clear of the path.
func (s *scene) drawFigures() {
	if !s.crowded() {
		return
	}
	estimated := s.estimated()
	for n, colour := range s.floorCells() {
		visit := s.record.Visit(n, s.Step)
		if visit.State == search.Unseen {
			continue
		}
		s.drawFigure(n, paint.Pt(-1, -1), "g", visit.G, !estimated, colour)
		if estimated {
			s.drawFigure(n, paint.Pt(1, -1), "h", visit.H, false, colour)
			s.drawFigure(n, paint.Pt(-1, 1), "f", visit.F, true, colour)
		}
	}
}

func (s *scene) drawFigure(n maze.Node, corner paint.Point, name string, value float64, bold bool, ground paint.Colour) {
	style := paint.TextStyle{Size: s.measure(0.18, 0, 24), Bold: bold, Colour: inkOn(ground), Align: paint.Right}
	if corner.X < 0 {
		style.Align = paint.Left
	}
	if s.Path {
		style.Halo = ground
	}
	at := s.locate(n).Add(paint.Pt(corner.X*0.43, corner.Y*0.33).Mul(s.View.Scale))
	text, room := name+" "+figure(value), 0.39*s.View.Scale
	if style.Width(text) > 1.2*room {
		// A long number goes under its name.
		text = figure(value)
		at.Y -= (corner.Y + 1) / 2 * style.Size * 0.9
		s.canvas.Text(at, name, style)
		at.Y += style.Size * 0.95
	}
	style.Size = math.Floor(style.Size * min(1, room/style.Width(text)))
	s.canvas.Text(at, text, style)
}

// estimated reports whether the search has an estimate, which it shows at its start.
func (s *scene) estimated() bool {
	first := s.record.Expanded(1)
	return first != maze.NoNode && s.record.Visit(first, 1).H > 0
}

// figure writes a cost briefly.
func figure(cost float64) string {
	switch {
	case cost >= 1e9, cost > 0 && cost < 1:
		return strconv.FormatFloat(cost, 'g', 3, 64)
	case cost >= 1000:
		cost = math.Round(cost)
	}
	return strconv.FormatFloat(math.Round(cost*10)/10, 'f', -1, 64)
}
