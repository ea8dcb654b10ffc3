package mazeimage

import (
	"context"
	"math"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

func (t *Trace) addReach(ctx context.Context, grid *maze.Grid, reach *search.Reach) (err error) {
	t.reach = reach
	t.reached, err = pyramid.New(ctx, sizeOf(grid), byNode(grid, func(n maze.Node) uint8 {
		if reach.Contains(n) {
			return 1
		}
		return 0
	}), mergeCovers)
	return err
}

// shownReach returns what the frame shows in place of a path, or nil.
func (f Frame) shownReach() *search.Reach {
	if !f.Path || f.Trace == nil {
		return nil
	}
	return f.Trace.reach
}

// readReach tints the area reached as explored, though jump point search may have skipped most of it.
func (r *texelReader) readReach(x, y int) {
	r.Frame.Trace.reached.Read(r.covers, r.level, x, y)
	for i, reached := range r.covers {
		r.states[i] = search.Closed * search.State(reached)
	}
}

// drawGap dots the line from where the search came closest to the goal.
func (s *scene) drawGap() {
	if s.reach == nil {
		return
	}
	gap := paint.Segment{A: s.locate(s.maze.Grid.Node(s.reach.Closest)), B: s.locate(s.maze.Grid.Node(s.reach.Goal))}
	// The dots are laid out for the whole viewport, so that they match from band to band.
	gap, isVisible := gap.Clip(paint.BoxOf(s.viewport))
	if !isVisible {
		return
	}
	radius := s.markRadius() / 5
	for dot, dots := 1.0, math.Round(gap.Len()/(4*max(radius, 1))); dot < dots; dot++ {
		paint.Disc(s.canvas, gap.At(dot/dots), 1.5*radius, s.palette.casing)
		paint.Disc(s.canvas, gap.At(dot/dots), radius, s.palette.closest)
	}
}

func (s *scene) drawClosest() {
	if s.reach != nil {
		s.drawMark(markClosest, s.place(s.maze.Grid.Node(s.reach.Closest)))
	}
}

// markClosest draws a cross, which leaves an end that is under it in sight.
func markClosest(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	down, up := paint.Pt(0.62, 0.62).Mul(radius), paint.Pt(0.62, -0.62).Mul(radius)
	cross := []paint.Segment{{A: centre.Sub(down), B: centre.Add(down)}, {A: centre.Sub(up), B: centre.Add(up)}}
	canvas.Stroke(cross, 0.74*radius, colours.casing)
	canvas.Stroke(cross, 0.42*radius, colours.closest)
}

// A footnote says that there is no path. A sheet has it with or without captions,
// and below the maze, which so keeps its place over a picture's original.
type footnote struct {
	lines []string
	at    paint.Point // of the first line
	from  int         // the step at which it is known
}

func (s *sheet) footnoteStyle() paint.TextStyle {
	return paint.TextStyle{Size: s.em, Align: paint.Left, Colour: s.colours.text}
}

// layOutFootnote breaks the sentence into lines, and makes room for them.
func (s *sheet) layOutFootnote(margin float64) {
	i := slices.IndexFunc(s.panels, func(p panel) bool { return p.Result.Reach != nil })
	if i < 0 {
		return
	}
	const leastWidth = 18 // ems
	inset, result := max(margin, 0.9*s.em), s.panels[i].Result
	s.size.X = max(s.size.X, int(leastWidth*s.em))
	var lines []string
	for word := range strings.FieldsSeq("No path: " + result.Reach.String() + ".") {
		if last := len(lines) - 1; last >= 0 && s.footnoteStyle().Width(lines[last]+" "+word) <= float64(s.size.X)-2*inset {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	top := float64(s.size.Y) - margin + inset
	s.note = footnote{lines, paint.Pt(inset, top+s.em/2), result.Expanded}
	s.size.Y = int(top + (float64(len(lines)-1)*outcomeLine+1)*s.em + inset)
}

func (s *sheet) drawFootnote(canvas paint.Canvas, step int) {
	for i := 0; i < len(s.note.lines) && step >= s.note.from; i++ {
		canvas.Text(s.note.at.Add(paint.Pt(0, float64(i)*outcomeLine*s.em)), s.note.lines[i], s.footnoteStyle())
	}
}
