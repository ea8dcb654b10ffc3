package mazeimage

import (
	"edgewise/internal/heightprofile"
	"edgewise/internal/paint"
)

// profileHeight returns the room below each panel of a captioned walk.
func (s *sheet) profileHeight() int {
	for _, p := range s.panels {
		if s.Caption && p.Result.Walk != nil {
			return int(8.5 * s.em)
		}
	}
	return 0
}

// drawProfile charts a panel's walk, once its search is over.
func (s *sheet) drawProfile(canvas paint.Canvas, p panel, step int) {
	margin := s.frame.View.Origin.X
	box := paint.Rect(float64(p.viewport.Min.X)+margin, float64(p.viewport.Max.Y), float64(p.viewport.Dx())-2*margin, float64(s.profileHeight())-s.em)
	if s.Caption && p.Result.Walk != nil && step >= p.Result.Expanded && canvas.Bounds().Overlaps(box.Grow(s.em)) {
		heightprofile.Of(p.Result.Walk.Profile).Draw(canvas, box, heightprofile.Style{Line: s.colours.path, Label: s.noteStyle()})
	}
}
