package reversipanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/stability"
	"edgewise/widgets"
)

type tab int

const (
	whyTab tab = iota
	scannerTab
	valueTab
	gameTab
)

// An edgePage is a tab about the chosen edge.
type edgePage interface {
	// paint adds the page's marks and captions to the strip.
	paint(view *widgets.EdgeView)
	// draw brings the page's own content, under the strip, up to date.
	draw()
}

// An inspector shows the verdict on the chosen edge, above the tabs.
type inspector struct {
	panel  *Panel
	header *fyne.Container
	page   *fyne.Container

	heading, marked *widget.Label
	field           *edgeField
	tabBar          *fyne.Container
	underlines      []fyne.CanvasObject
	export, games   fyne.CanvasObject
	strip           *widgets.EdgeStrip
	motion          motion[stability.Edge]

	why     *whyPage
	scanner *scannerPage
	value   *valuePage
	pages   []edgePage // by tab
	bodies  *fyne.Container
}

func newInspector(p *Panel) *inspector {
	in := &inspector{
		panel: p, heading: look.NewLine(look.Normal), marked: widget.NewLabel("--------"), field: newEdgeField(p), strip: widgets.NewEdgeStrip(),
		why: newWhyPage(p), scanner: newScannerPage(p), value: newValuePage(p),
	}
	in.motion = motion[stability.Edge]{clock: p.host.Runner.NewSlot(), redraw: in.drawStrip}
	in.heading.SizeName, in.heading.TextStyle.Bold = theme.SizeNameSubHeadingText, true
	in.marked.TextStyle, in.marked.Importance = fyne.TextStyle{Monospace: true}, widget.HighImportance
	in.strip.OnTapped = func(i int) {
		p.do(func() { p.query.disc, p.query.replayWanted, p.options.tab = i, true, whyTab })
	}

	field := container.NewGridWrap(fyne.NewSize(84, in.field.MinSize().Height), in.field)
	typed := container.NewCenter(row(field, widget.NewIcon(theme.NavigateNextIcon()), in.marked))
	in.header = look.Column(0, container.NewBorder(nil, nil, nil, typed, in.heading), in.newTabBar(), widget.NewSeparator())

	in.pages = []edgePage{whyTab: in.why, scannerTab: in.scanner, valueTab: in.value}
	in.bodies = container.NewStack(in.why.content, in.scanner.content, in.value.content)
	strip := look.Padded(gap, -2, in.strip)
	in.page = container.NewBorder(strip, nil, nil, nil, in.bodies)
	return in
}

func (in *inspector) newTabBar() fyne.CanvasObject {
	in.tabBar = row()
	for _, action := range in.panel.actions.tabs {
		underline := look.NewSwatch(theme.ColorNamePrimary, fyne.NewSize(0, 2))
		in.underlines = append(in.underlines, underline)
		button := in.panel.flatButton(action, "  "+strings.TrimSuffix(action.Label, " Tab")+"  ")
		in.tabBar.Add(container.NewStack(button, container.NewBorder(nil, underline, nil, nil)))
	}
	in.export = in.panel.flatButton(in.panel.actions.exportTable, "Export table…")
	in.games = in.panel.flatButton(in.panel.actions.games, "Games…")
	in.tabBar.Objects = append(in.tabBar.Objects, layout.NewSpacer(), in.games, in.export)
	return in.tabBar
}

// shownTab returns the tab on show. A wide panel always shows the game, so has no tab for it.
func (p *Panel) shownTab() tab {
	if p.arrangement.wide && p.options.tab == gameTab {
		return whyTab
	}
	return p.options.tab
}

func (in *inspector) draw() {
	p, shown := in.panel, in.panel.shownTab()
	v := &p.query.verdict
	look.SetText(in.heading, v.heading())
	look.SetText(in.marked, v.edge.Marked(v.stable))
	in.field.show(p.query.subject().edge)

	setVisible(in.tabBar, in.tabBar.Objects[gameTab], !p.arrangement.wide)
	for i, underline := range in.underlines {
		setVisible(in.tabBar, underline, tab(i) == shown)
	}
	setVisible(in.tabBar, in.export, shown == valueTab)
	setVisible(in.tabBar, in.games, p.library != nil && (shown != valueTab || p.arrangement.wide))
	setVisible(p.content, in.page, shown != gameTab)
	if shown == gameTab {
		return
	}
	in.pages[shown].draw()
	for i, body := range in.bodies.Objects {
		setVisible(in.bodies, body, tab(i) == shown)
	}
	in.drawStrip()
	in.page.Layout.Layout(in.page.Objects, in.page.Size()) // the strip's height follows the tab
}

func (in *inspector) drawStrip() {
	p, shown := in.panel, in.panel.shownTab()
	if shown == gameTab {
		return
	}
	v := &p.query.verdict
	view := widgets.EdgeView{Edge: v.edge, Stable: v.stable}
	for i := range view.Names {
		view.Names[i] = v.side.Square(i).String()
	}
	in.pages[shown].paint(&view)
	view.Before, view.Remaining = in.motion.show(view.Edge, p.animated() && p.replay.active())
	in.strip.SetView(view)
}
