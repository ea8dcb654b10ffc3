package mazeimage

import (
	"image"
	"sync"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// A Frame says what to show. Its zero value is the whole maze, bare and light.
type Frame struct {
	View    View // the zero value fits the maze to the viewport
	Theme   Theme
	Density float64 // pixels to a point: 2 on a 200% screen; zero means 1

	Starts, Goals []maze.Node

	Trace    *Trace // of the search to show; or nil
	Step     int    // the moment of its record; any past the last means the last
	Explored bool   // whether to show the open and closed nodes
	Path     bool   // whether to show the path, or else the area reached and where it came closest

	Highlights []maze.Node // are outlined, such as the one under the pointer
	Ranked     []maze.Node // are outlined and numbered from 1, such as the best open ones
	Guide      []Point     // a spot or a line to mark on a road network, in cells, such as a road being drawn
	Walls      bool        // whether to mark what is taken for wall in a picture

	Crop image.Rectangle // the cells of a grid to outline, dimming the rest; or empty
}

// Draw paints every pixel of dst. The same frame always gives the same pixels.
func (d *Drawing) Draw(dst *image.RGBA, frame Frame) {
	if dst.Rect.Empty() {
		return
	}
	if !(frame.View.Scale > 0) {
		frame.View = d.Fit(dst.Rect.Size())
	}
	memory := scratches.Get().(*scratch)
	s := d.scene(frame, dst.Rect, memory)
	behind := s.palette.backdrop
	if d.roads != nil {
		behind = s.palette.paper
	}
	memory.raster.On(dst).Fill(behind, paint.BoxOf(dst.Rect))
	s.draw(&memory.raster)
	memory.raster.On(nil)
	scratches.Put(memory)
}

// A scene is a frame being drawn.
type scene struct {
	*Drawing
	Frame
	*scratch
	viewport image.Rectangle
	palette  *palette
	record   *search.Record
	reach    *search.Reach
	canvas   paint.Canvas // may cover only a band of the viewport
	// onPaper marks an export, which keeps a picture's path off its walls, and
	// marks within the viewport.
	onPaper bool
	still   bool // whether it is drawn only once, and so spares no detail to save time
}

// scratch is the working memory of a frame, kept so that animation makes no garbage.
type scratch struct {
	raster   paint.Raster
	boxes    []paint.Box
	inView   []paint.Segment // the roads within the viewport, if they are few
	segments [len(byState{})][]paint.Segment
}

var scratches = sync.Pool{New: func() any { return new(scratch) }}

// scene returns the frame with its view moved to the viewport's place.
func (d *Drawing) scene(frame Frame, viewport image.Rectangle, memory *scratch) *scene {
	frame.View = frame.View.Pan(Point(paint.BoxOf(viewport).Min))
	if !(frame.Density > 0) {
		frame.Density = 1
	}
	if frame.Trace == nil || frame.Trace.shape != d.shape() {
		frame.Trace = &Trace{}
	}
	s := &scene{Drawing: d, Frame: frame, scratch: memory, viewport: viewport, palette: d.paletteFor(frame.Theme)}
	s.Path, s.reach = frame.Path && frame.Trace.found, frame.shownReach()
	if record := frame.Trace.record; record != nil && frame.Explored {
		s.record, s.Step = record, min(max(frame.Step, 0), record.Steps())
	}
	return s
}

// paletteFor returns a theme's colours. A scan stays light in the dark, and
// terrain nearly so, so their marks are always those that suit a light ground.
func (d *Drawing) paletteFor(theme Theme) *palette {
	if d.isHillshade() {
		return hillshadePalette(theme)
	}
	if theme != Dark || d.ground == nil || d.ground.colours == nil {
		return theme.palette()
	}
	colours, dark := palettes[Light], &palettes[Dark]
	colours.backdrop, colours.paper = dark.backdrop, dark.paper
	if !d.isScan() {
		colours.dusk = dusk
	}
	return &colours
}

// draw draws the part of the scene that falls on a canvas, from the bottom up.
func (s *scene) draw(canvas paint.Canvas) {
	s.canvas = canvas
	if s.streets != nil {
		s.drawStreets()
		return
	} else if s.roads != nil {
		s.drawNetwork()
		return
	}
	grid := s.grid()
	canvas.Grid(grid)
	s.drawBorder(grid)
	s.drawRules()
	s.drawBarriers()
	s.drawDots()
	s.drawParents()
	s.drawLetters()
	s.drawCrop()
	s.drawPath()
	s.drawFigures()
	s.drawGap()
	s.drawEnds()
	s.drawClosest()
	s.drawHighlights()
}

// zoom returns the width of a cell in points, which decides what detail shows.
func (s *scene) zoom() float64 { return s.View.Scale / s.Density }

// measure returns a share of a passage's width in pixels, held between two sizes in points.
func (s *scene) measure(share, least, most float64) float64 {
	return min(max(share*s.passage()*s.View.Scale, least*s.Density), most*s.Density)
}

func (s *scene) locate(n maze.Node) paint.Point { return s.View.inPixels(s.place(n)) }

func (s *scene) state(n maze.Node) search.State {
	if s.record == nil {
		return search.Unseen
	}
	return s.record.State(n, s.Step)
}
