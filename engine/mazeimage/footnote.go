package mazeimage

import (
	"strings"

	"edgewise/internal/paint"
)

// A footnote stands below the maze, which so keeps its place over a picture's original.
type footnote struct {
	lines []string
	at    paint.Point // of the first line
	from  int         // the step at which it is known
}

func (s *sheet) footnoteStyle() paint.TextStyle {
	return paint.TextStyle{Size: s.em, Align: paint.Left, Colour: s.colours.text}
}

// footnoteText says that there is no path, with or without captions, or else in a
// caption what a route on streets leaves out. It also returns the step at which that is known.
func (s *sheet) footnoteText() (text string, from int) {
	for _, p := range s.panels {
		if reach := p.Result.Reach; reach != nil {
			return "No path: " + reach.String() + ".", p.Result.Expanded
		}
	}
	if s.Caption && s.maze.Streets() != nil {
		return routeCaveat, 0
	}
	return "", 0
}

// layOutFootnote breaks the sentence into lines, and makes room for them.
func (s *sheet) layOutFootnote(margin float64) {
	text, from := s.footnoteText()
	if text == "" {
		return
	}
	const leastWidth = 18 // ems
	inset := max(margin, 0.9*s.em)
	s.size.X = max(s.size.X, int(leastWidth*s.em))
	var lines []string
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && s.footnoteStyle().Width(lines[last]+" "+word) <= float64(s.size.X)-2*inset {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	top := float64(s.size.Y) - margin + inset
	s.note = footnote{lines, paint.Pt(inset, top+s.em/2), from}
	s.size.Y = int(top + (float64(len(lines)-1)*outcomeLine+1)*s.em + inset)
}

func (s *sheet) drawFootnote(canvas paint.Canvas, step int) {
	for i := 0; i < len(s.note.lines) && step >= s.note.from; i++ {
		canvas.Text(s.note.at.Add(paint.Pt(0, float64(i)*outcomeLine*s.em)), s.note.lines[i], s.footnoteStyle())
	}
}
