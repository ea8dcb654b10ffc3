package mazeimage

import (
	"math"
	"slices"
	"strings"

	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// Sizes in a sheet's captions, in ems.
const (
	titleSize   = 1.25
	titleLine   = 1.7
	outcomeLine = 1.5
)

type legendItem struct {
	LegendEntry
	swatch paint.Box
}

func (s *sheet) titleStyle() paint.TextStyle {
	return paint.TextStyle{Size: titleSize * s.em, Bold: true, Align: paint.Left, Colour: s.colours.text}
}

func (s *sheet) noteStyle() paint.TextStyle {
	return paint.TextStyle{Size: s.em, Align: paint.Left, Colour: s.colours.faintText}
}

// headingHeight returns the room above a maze. Compared searches always have titles.
func (s *sheet) headingHeight() int {
	switch {
	case s.Caption:
		return int((titleLine + outcomeLine + 0.3) * s.em)
	case len(s.panels) > 1:
		return int(titleLine * s.em)
	}
	return 0
}

func (s *sheet) headingWidth() int {
	width := 0.0
	for _, p := range s.panels {
		if s.headingHeight() > 0 {
			width = max(width, s.titleStyle().Width(p.Title()))
		}
		if s.Caption {
			width = max(width, s.noteStyle().Width(s.outcome(p, theEnd)))
		}
	}
	return int(math.Ceil(width))
}

// outcome says how a search stands at a step, in plainer words than "expanded".
func (s *sheet) outcome(p panel, step int) string {
	noun := "cell"
	if s.maze.Graph != nil {
		noun = "place"
	}
	explored := words.Counted(min(step, p.Result.Expanded), noun) + " explored"
	if step < p.Result.Expanded {
		return explored
	}
	return strings.Replace(p.Outcome(), "expanded "+words.Count(p.Result.Expanded), explored, 1)
}

// layOutLegend adds the legend below the panels, on as many lines as it needs.
func (s *sheet) layOutLegend(margin float64) {
	frame := s.frame
	hasOwnMarks := func(p panel) bool {
		return p.trace.drops || p.trace.reach != nil || p.trace.landmarks != nil || len(p.trace.reopened) > 0
	}
	if i := slices.IndexFunc(s.panels, hasOwnMarks); i >= 0 {
		frame.Trace, frame.Step, frame.Path = s.panels[i].trace, theEnd, true
	}
	pen, side := paint.Pt(margin, float64(s.size.Y)), math.Round(1.15*s.em)
	for _, entry := range s.Drawing.Legend(frame) {
		width := side + 0.4*s.em + s.noteStyle().Width(entry.Name)
		if pen.X > margin && pen.X+width > float64(s.size.X)-margin {
			pen = paint.Pt(margin, pen.Y+math.Round(1.7*s.em))
		}
		s.legend = append(s.legend, legendItem{entry, paint.Box{Min: pen, Max: pen.Add(paint.Pt(side, side))}})
		pen.X += math.Round(width + 1.3*s.em)
	}
	s.size.Y = int(pen.Y + side + margin)
}

func (s *sheet) drawCaptions(canvas paint.Canvas, step int) {
	for _, p := range s.panels {
		if s.headingHeight() > 0 {
			canvas.Text(p.heading.Add(paint.Pt(0, titleSize*s.em/2)), p.Title(), s.titleStyle())
		}
		if s.Caption {
			canvas.Text(p.heading.Add(paint.Pt(0, (titleLine+0.5)*s.em)), s.outcome(p, step), s.noteStyle())
		}
	}
	s.drawFootnote(canvas, step)
	for _, item := range s.legend {
		item.sample(canvas, item.swatch)
		canvas.Text(paint.Pt(item.swatch.Max.X+0.4*s.em, item.swatch.Centre().Y), item.Name, s.noteStyle())
	}
}
