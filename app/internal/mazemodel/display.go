package mazemodel

import (
	"cmp"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
)

// A Drawer stands beside the maze. One at most is open.
type Drawer int

// The drawers.
const (
	NoDrawer Drawer = iota
	StepsDrawer
	EditDrawer
	OptionsDrawer
)

// A Display is what the user has chosen to look at.
type Display struct {
	IsAlone   bool // the half has the whole window
	Drawer    Drawer
	View      mazeimage.View // shared by the panes; zero fits the maze
	Hovered   maze.Node
	ShowWalls bool // what is taken for wall in a picture

	m              *Model
	triedThreshold uint8          // while its slider is held
	fixed          mazeimage.View // by FixView, not by the user
}

// SetAlone shows or hides the half's depth, which includes a race.
func (d *Display) SetAlone(alone bool) {
	if d.IsAlone == alone {
		return
	}
	d.IsAlone, d.Drawer, d.View = alone, NoDrawer, mazeimage.View{}
	if d.offerRescue(); d.m.Settings.Compare {
		d.m.Solver.update()
	} else {
		d.m.redraw()
	}
}

// offerRescue opens the tools for a picture that needs them, ready to take its ends.
func (d *Display) offerRescue() {
	if d.m.Document.NeedsRescue() || d.Drawer == NoDrawer && d.NeedsWalls() {
		d.m.Editor.Use(EndsTool)
	}
}

// Toggle opens a drawer, or closes it.
func (d *Display) Toggle(drawer Drawer) {
	if d.Drawer == drawer {
		drawer = NoDrawer
	}
	d.open(drawer)
}

// open opens a drawer in place of any other. The path follows the editor's every change.
func (d *Display) open(drawer Drawer) {
	if !d.IsAlone {
		return
	}
	isNew := d.Drawer != drawer
	if isNew {
		d.Refit()
	}
	if d.Drawer = drawer; isNew && drawer == EditDrawer {
		d.m.Solver.wantsPath = true
		d.m.Solver.update()
	} else {
		d.m.redraw()
	}
}

// SetView zooms or pans.
func (d *Display) SetView(view mazeimage.View) {
	d.View = view
	d.m.redraw()
}

// FixView calls fix, which must set the view to what it shows now, if the view
// still fits a graph that is being edited: a new fit would move it under the hand.
func (d *Display) FixView(fix func()) {
	if d.m.Graph.IsOpen() && d.View == (mazeimage.View{}) {
		fix()
		d.fixed = d.View
	}
}

// Refit undoes FixView, unless the user has chosen a view since.
func (d *Display) Refit() {
	if d.View == d.fixed && d.View.Scale > 0 {
		d.SetView(mazeimage.View{})
	}
}

// Hover says which node the pointer is on, or NoNode.
func (d *Display) Hover(node maze.Node) {
	d.Hovered = node
	d.m.redraw()
}

// Threshold returns the one that the user is trying, or else the one in force.
func (d *Display) Threshold() uint8 {
	return cmp.Or(d.triedThreshold, d.m.Document.Understood().Threshold)
}

// TryThreshold names a threshold, without reading the picture again.
func (d *Display) TryThreshold(level uint8) {
	d.triedThreshold = level
	d.m.redraw()
}

// NeedsWalls reports whether what is taken for wall is shown unasked: while a
// picture is being corrected, and wherever it explains why there is no path.
func (d *Display) NeedsWalls() bool {
	doc := d.m.Document
	return doc.NeedsRescue() || doc.IsPicture() && (d.Drawer == EditDrawer || d.m.Solver.scene.hasNoPath())
}

// ToggleWalls switches ShowWalls.
func (d *Display) ToggleWalls() {
	d.ShowWalls = !d.ShowWalls
	d.m.redraw()
}

// ToggleExplored shows or hides the cells that a search has seen.
func (d *Display) ToggleExplored() {
	d.m.Settings.ShowExplored = !d.m.Settings.ShowExplored
	d.m.Settings.save(d.m.env.Prefs)
	d.m.redraw()
}
