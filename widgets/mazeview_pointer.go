package widgets

import (
	"math"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"edgewise/engine/maze"
)

const (
	// clickSlip is how far the pointer may move and still click. Fyne's own
	// two pixels turn many a click into a drag.
	clickSlip   = 5
	markerReach = 9
	placeReach  = 24
	// wheelZoom is the zoom for one unit of scrolling; a notch is 10 to 25.
	wheelZoom = 1.012
)

// A MazePoint is where the pointer is on a maze.
type MazePoint struct {
	Node   maze.Node // the cell there, or the nearest place; or NoNode
	Marker maze.Node // the start or goal that is drawn there; or NoNode
	X, Y   float64   // in cells from the top left corner
	Slip   float64   // how many cells a hand may miss by at this zoom
}

type mazePointer struct {
	pressedAt fyne.Position
	gesture   gesture
	hovered   maze.Node
	onMarker  bool
}

type gesture int

const (
	noGesture gesture = iota
	clicking
	panning
	claimed
)

// pointAt takes a label for the place that it names. A click on one lands on its
// place or road too, but a drag must not leap about as it crosses them.
func (v *MazeView) pointAt(position fyne.Position, isClick bool) MazePoint {
	view, pixel, density := v.view(), v.inPixels(position), v.density()
	aim := v.drawing.Aim(v.frameIn(v.viewport()), v.viewport(), pixel)
	if isClick {
		pixel = aim
	}
	point := MazePoint{
		Node: v.drawing.NodeAt(view, aim, placeReach*density), Marker: maze.NoNode,
		X: (pixel.X - view.Origin.X) / view.Scale, Y: (pixel.Y - view.Origin.Y) / view.Scale,
		Slip: clickSlip * density / view.Scale,
	}
	nearest := markerReach * density
	for _, ends := range [][]maze.Node{v.frame.Starts, v.frame.Goals} {
		for _, end := range ends {
			at := v.drawing.Locate(view, end)
			if end == point.Node {
				point.Marker = end
				return point
			} else if distance := at.Sub(pixel).Len(); distance < nearest {
				point.Marker, nearest = end, distance
			}
		}
	}
	return point
}

// MouseDown implements desktop.Mouseable.
func (v *MazeView) MouseDown(event *desktop.MouseEvent) {
	v.DragEnd()
	if v.drawing == nil {
		return
	}
	v.pointer.pressedAt, v.pointer.gesture = event.Position, clicking
	switch {
	case event.Button == desktop.MouseButtonTertiary || event.Modifier&fyne.KeyModifierShift != 0:
		v.pointer.gesture = panning
	case event.Button == desktop.MouseButtonPrimary && v.OnGrabbed != nil && v.OnGrabbed(v.pointAt(event.Position, false)):
		v.pointer.gesture = claimed
	}
}

// MouseUp implements desktop.Mouseable.
func (v *MazeView) MouseUp(event *desktop.MouseEvent) {
	if v.pointer.gesture == clicking && v.OnTapped != nil && v.drawing != nil {
		v.OnTapped(v.pointAt(v.pointer.pressedAt, true), event.Button == desktop.MouseButtonSecondary)
	}
	v.DragEnd()
}

// Dragged implements fyne.Draggable.
func (v *MazeView) Dragged(event *fyne.DragEvent) {
	switch v.pointer.gesture {
	case clicking:
		if slip := event.Position.Subtract(v.pointer.pressedAt); math.Hypot(float64(slip.X), float64(slip.Y)) > clickSlip {
			v.pointer.gesture = panning
			v.Pan(fyne.NewDelta(slip.X, slip.Y))
		}
	case panning:
		v.Pan(event.Dragged)
	case claimed:
		if v.OnDragged != nil && v.drawing != nil {
			v.OnDragged(v.pointAt(event.Position, false))
		}
	}
}

// DragEnd implements fyne.Draggable.
func (v *MazeView) DragEnd() {
	ended := v.pointer.gesture
	v.pointer.gesture = noGesture
	if ended == claimed && v.OnReleased != nil {
		v.OnReleased()
	}
}

// Scrolled implements fyne.Scrollable.
func (v *MazeView) Scrolled(event *fyne.ScrollEvent) {
	v.zoomAbout(math.Pow(wheelZoom, float64(event.Scrolled.DY)), event.Position)
}

// MouseIn implements desktop.Hoverable.
func (v *MazeView) MouseIn(event *desktop.MouseEvent) { v.MouseMoved(event) }

// MouseMoved implements desktop.Hoverable.
func (v *MazeView) MouseMoved(event *desktop.MouseEvent) {
	if v.drawing != nil {
		point := v.pointAt(event.Position, false)
		v.pointer.onMarker = point.Marker != maze.NoNode
		v.hover(point.Node)
	}
}

// MouseOut implements desktop.Hoverable.
func (v *MazeView) MouseOut() { v.hover(maze.NoNode) }

// Cursor implements desktop.Cursorable.
func (v *MazeView) Cursor() desktop.Cursor {
	if v.pointer.onMarker {
		return desktop.PointerCursor
	}
	return desktop.CrosshairCursor
}

func (v *MazeView) hover(node maze.Node) {
	if node != v.pointer.hovered {
		v.pointer.hovered = node
		if v.OnHovered != nil {
			v.OnHovered(node)
		}
	}
}
