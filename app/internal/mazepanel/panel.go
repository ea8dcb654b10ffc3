// Package mazepanel is the maze half of the window: opening and editing a maze,
// and watching one search or two run through it.
//
// The document is what the user has; the scene is what is on screen, made from
// the document by background jobs. After any change of either, refresh brings
// every control up to date.
package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
)

// Panel implements host.Panel.
type Panel struct {
	host     *host.Host
	doc      *document // nil until the first maze has loaded
	scene    scene
	settings settings
	actions  actions

	view      mazeimage.View // shared by the lanes; zero fits the maze
	hovered   maze.Node
	showWalls bool
	nextEnd   end // the end that a click places
	drag      drag
	awaited   []func() // what the user asked of the maze that is loading

	loading, solving, saving, exporting *model.Task
	follower                            follower
	ranking                             *background.Slot

	content    *fyne.Container
	needLayout bool
	toolbar    *toolbar
	ends       *endFields
	editor     *editor
	lanes      *lanes
	playback   *playback
	results    *resultTable
	drawer     *drawer
}

// New returns the panel, which starts loading its first sample. chooseFile is
// the window's Open.
func New(h *host.Host, chooseFile func()) *Panel {
	p := &Panel{
		host: h, settings: loadSettings(h.Prefs), hovered: maze.NoNode,
		loading: h.NewTask(), solving: h.NewTask(), saving: h.NewTask(), exporting: h.NewTask(),
		follower: follower{slot: h.Runner.NewSlot()}, ranking: h.Runner.NewSlot(),
	}
	p.actions = newActions(p, chooseFile)
	p.ends, p.editor, p.lanes = newEndFields(p), newEditor(p), newLanes(p)
	p.toolbar, p.playback, p.results, p.drawer = newToolbar(p), newPlayback(p), newResultTable(p), newDrawer(p)

	above := container.NewVBox(p.toolbar.content, p.editor.content)
	below := look.Column(0, p.lanes.footer, p.playback.content, p.results.content)
	p.content = container.NewBorder(above, nil, nil, p.drawer.content, container.NewBorder(nil, below, nil, nil, p.lanes.content))
	p.refresh()
	p.loadFirstSample()
	return p
}

// Toolbar implements host.Panel.
func (p *Panel) Toolbar() fyne.CanvasObject { return container.NewHBox() }

// SetAlone implements host.Panel.
func (p *Panel) SetAlone(bool) {}

// Content implements host.Panel.
func (p *Panel) Content() fyne.CanvasObject { return p.content }

// TypedKey implements host.Panel.
func (p *Panel) TypedKey(event *fyne.KeyEvent) {
	const stride = 60
	pans := map[fyne.KeyName]fyne.Delta{
		fyne.KeyW: {DY: stride}, fyne.KeyA: {DX: stride}, fyne.KeyS: {DY: -stride}, fyne.KeyD: {DX: -stride},
	}
	if offset, isPan := pans[event.Name]; isPan {
		p.lanes.first().Pan(offset)
	}
}

func (p *Panel) hasMaze() bool { return p.doc != nil }

func (p *Panel) hasGrid() bool { return p.hasMaze() && p.doc.maze.Grid != nil }

func (p *Panel) hasEnds() bool {
	return p.hasMaze() && len(p.doc.maze.Starts) > 0 && len(p.doc.maze.Goals) > 0
}

func (p *Panel) refresh() {
	p.toolbar.sync()
	p.ends.sync()
	p.editor.sync()
	p.drawer.sync()
	p.lanes.sync()
	p.showMoment()
	if p.needLayout {
		p.needLayout = false
		p.content.Refresh()
	}
}

// showMoment refreshes only what the clock changes.
func (p *Panel) showMoment() {
	p.lanes.showMoment()
	p.playback.sync()
	p.results.sync()
	p.host.Changed()
}

func (p *Panel) setVisible(object fyne.CanvasObject, visible bool) {
	if object.Visible() == visible {
		return
	}
	p.needLayout = true
	if visible {
		object.Show()
	} else {
		object.Hide()
	}
}

// releaseFocus gives plain keys back to the panel after a control was used.
func (p *Panel) releaseFocus() {
	p.host.Touch(p)
	p.host.Window.Canvas().Unfocus()
}
