package mazeimage

import (
	"cmp"
	"image"
	"math"

	"edgewise/engine/race"
	"edgewise/internal/paint"
)

// theEnd is a step at which every search is over.
const theEnd = math.MaxInt32

// A sheet is an exported picture: a panel for each search, and any captions.
type sheet struct {
	*export
	frame   Frame // what the panels share
	panels  []panel
	size    image.Point
	colours *palette // of the paper and the captions
	em      float64  // the size of the captions' text
	legend  []legendItem
	note    footnote
	memory  scratch
}

type panel struct {
	race.Entry
	trace    *Trace
	viewport image.Rectangle // the maze and a margin
	heading  paint.Point     // the top left of the lines above it
}

func (e *export) newSheet() (s *sheet, err error) {
	if e.Drawing == nil || !e.Drawing.Shows(e.maze) || e.Drawing.isEdited() {
		if e.Drawing, err = prepare(e.work, e.maze); err != nil {
			return nil, err
		}
	}
	if err := e.checkShapes(e.maze, len(e.entries)); err != nil && !e.Drawing.isScan() { // a photograph is one shape
		return nil, err
	}
	if e.Drawing.streets != nil && e.Scale == 0 {
		e.Drawing = e.aroundRoutes()
	}
	s = &sheet{export: e, colours: e.Theme.palette()}
	scale := cmp.Or(e.Scale, e.chooseScale(s.Drawing, len(e.entries)))
	if err := e.checkSize(s.Drawing.size.Mul(scale), len(e.entries)); err != nil {
		return nil, err
	}
	for _, entry := range e.entries {
		result := entry.Result
		if !e.Explored {
			result.Record = nil
		}
		trace, err := s.Drawing.Trace(e.work, e.maze, result)
		if err != nil {
			return nil, err
		}
		s.panels = append(s.panels, panel{Entry: entry, trace: trace})
	}
	s.layOut(scale)
	return s, nil
}

func (s *sheet) layOut(scale float64) {
	extent := s.Drawing.size.Mul(scale)
	// A large picture is seen reduced, so its lines and marks grow with it,
	// but not so as to crowd out figures that the scale has room for.
	density := min(max(1, max(extent.X, extent.Y)/1100), 8)
	switch {
	case s.Drawing.streets != nil:
		density = min(max(1, max(extent.X, extent.Y)/850), 8) // for the sake of the names and the credit
	case s.Drawing.roads != nil && s.maze.Len() <= mostNames:
		density = max(1, min(scale/labelledRoad, 2*density)) // names are read from afar
	case scale >= figuresFrom:
		density = min(density, math.Floor(scale/figuresFrom))
	}
	columns, rows := arrange(len(s.panels))
	s.em = math.Round(min(max(extent.X*float64(columns)/75, extent.Y/60, 14), 200))
	margin := int(max(12*density, 0.9*s.em))
	if s.maze.Picture != nil && s.headingHeight() == 0 {
		margin = 0 // the export of a picture lies exactly over the original
	}
	s.frame = Frame{
		View:  View{scale, Point{X: float64(margin), Y: float64(margin)}},
		Theme: s.Theme, Density: density, Starts: s.maze.Starts, Goals: s.maze.Goals, Explored: s.Explored,
	}
	mazeSize := image.Pt(max(1, int(extent.X+0.5)), max(1, int(extent.Y+0.5)))
	slot := image.Pt(max(mazeSize.X, s.headingWidth())+2*margin, s.headingHeight()+mazeSize.Y+2*margin+s.profileHeight())
	for i := range s.panels {
		corner := image.Pt(i%columns*slot.X, i/columns*slot.Y)
		s.panels[i].heading = paint.Pt(float64(corner.X+margin), float64(corner.Y+margin))
		s.panels[i].viewport = image.Rectangle{Max: mazeSize}.Inset(-margin).Add(corner).Add(image.Pt(margin, margin+s.headingHeight()))
	}
	s.size = image.Pt(columns*slot.X, rows*slot.Y)
	s.layOutFootnote(float64(margin))
	if s.Caption {
		s.layOutLegend(float64(margin))
	}
}

// draw draws the part of the sheet that falls on a canvas, as it is when the
// clock has counted some expansions.
func (s *sheet) draw(canvas paint.Canvas, step int) {
	canvas.Fill(s.colours.paper, canvas.Bounds())
	for _, p := range s.panels {
		if canvas.Bounds().Overlaps(paint.BoxOf(p.viewport)) {
			s.frame.Trace, s.frame.Step, s.frame.Path = p.trace, step, step >= p.Result.Expanded
			scene := s.Drawing.scene(s.frame, p.viewport, &s.memory)
			scene.onPaper, scene.still = true, s.Format != GIF
			scene.draw(canvas)
		}
		s.drawProfile(canvas, p, step)
	}
	s.drawCaptions(canvas, step)
}

// picture returns the sheet when every search is over.
func (s *sheet) picture() paint.Picture {
	draw := func(canvas paint.Canvas) { s.draw(canvas, theEnd) }
	return paint.Picture{Size: s.size, Photo: s.Drawing.isScan() || s.Drawing.isHillshade(), Draw: draw, Progress: s.checkpoint}
}
