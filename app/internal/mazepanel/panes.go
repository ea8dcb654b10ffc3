package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/mazeimage"
	"edgewise/widgets"
)

// panes shows the maze, or two of it in a race.
func panes(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	first, picture := pane(v, m, m.Pane(0))
	a.zoom, a.pan = picture.Zoom, picture.Pan
	return container.NewGridWithRows(1, first, v.When(m.Solver.IsRace, func(v *host.View) fyne.CanvasObject {
		second, _ := pane(v, m, m.Pane(1))
		return second
	}))
}

func pane(v *host.View, m *mazemodel.Model, l mazemodel.Pane) (fyne.CanvasObject, *widgets.MazeView) {
	picture := widgets.NewMazeView()
	picture.OnGrabbed = func(at widgets.MazePoint) bool {
		v.Touch()
		m.Display.FixView(func() { picture.Pan(fyne.Delta{}) })
		return !m.Quiz.IsOn() && m.Editor.Grab(mazemodel.Point(at))
	}
	picture.OnTapped = func(at widgets.MazePoint, secondary bool) {
		v.Touch()
		l.Tap(mazemodel.Point(at), secondary)
	}
	picture.OnDragged = func(at widgets.MazePoint) { m.Editor.Drag(mazemodel.Point(at)) }
	picture.OnReleased, picture.OnHovered, picture.OnViewChanged = m.Editor.Release, m.Display.Hover, m.Display.SetView
	v.OnDraw(func() { picture.SetFrame(l.Frame()) })
	v.OnHide(func() { picture.SetFrame(nil, mazeimage.Frame{}) })

	heading := v.When(isAlone(m), func(v *host.View) fyne.CanvasObject {
		title := v.Text(look.NewHeading(""), func() string { return l.Algorithm().Title() })
		title.SizeName = theme.SizeNameSubHeadingText
		sentence := v.Text(look.NewCounter(title.SizeName), func() string { return withWayToTools(m, l.Sentence()) })
		return look.Padded(-4, 0, container.NewBorder(nil, nil, title, nil, sentence))
	})
	detail := v.When(isAlone(m), func(v *host.View) fyne.CanvasObject { return look.Snug(v.Text(look.NewLine(look.Small), l.Detail)) })
	profile := v.When(func() bool { return m.Display.IsAlone && m.Document.HasElevations() }, func(v *host.View) fyne.CanvasObject {
		chart := widgets.NewHeightProfile()
		v.OnDraw(func() { chart.SetWalk(l.Walk()) })
		return chart
	})
	return container.NewBorder(heading, look.Column(0, profile, detail), nil, nil, container.New(&widthWatcher{changed: m.Display.Refit}, picture)), picture
}

// A widthWatcher is a stack that tells when its width changes.
type widthWatcher struct {
	width   float32
	changed func()
}

func (w *widthWatcher) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	if objects[0].Resize(size); w.width != size.Width {
		w.width = size.Width
		w.changed()
	}
}

func (w *widthWatcher) MinSize(objects []fyne.CanvasObject) fyne.Size { return objects[0].MinSize() }

// showsResults leaves the table out while a graph is stepped through, whose names and figures need the room.
func showsResults(m *mazemodel.Model) bool {
	if m.Display.Drawer == mazemodel.StepsDrawer {
		return m.Document.HasGrid()
	}
	return m.Solver.IsRace()
}

// footer has the one sentence about the maze, or in depth its legend, the
// playback and the table of results.
func footer(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	warning := v.When(func() bool { return m.Solver.Warning != "" }, func(v *host.View) fyne.CanvasObject {
		label := v.Text(look.NewParagraph(look.Small), func() string { return m.Solver.Warning })
		label.Importance = widget.WarningImportance
		return look.Snug(label)
	})
	note := v.When(func() bool { return m.Solver.Note() != "" }, func(v *host.View) fyne.CanvasObject {
		return look.Snug(v.Text(look.NewParagraph(look.Small), m.Solver.Note))
	})
	brief := v.When(func() bool { return !m.Display.IsAlone }, func(v *host.View) fyne.CanvasObject {
		sentence := v.Text(look.NewCounter(theme.SizeNameSubHeadingText), m.Pane(0).Sentence)
		sentence.TextStyle.Bold = true
		title := v.Text(look.NewLine(look.Small), func() string { return briefTitle(m) })
		return container.NewBorder(nil, nil, nil, container.NewCenter(v.Button(a.export, "Export")), look.Column(-12, sentence, title))
	})
	depth := v.When(isAlone(m), func(v *host.View) fyne.CanvasObject {
		legend := widgets.NewMazeLegend()
		v.OnDraw(func() { legend.SetFrame(m.Pane(0).Frame()) })
		v.OnHide(func() { legend.SetFrame(nil, mazeimage.Frame{}) })
		tools := container.NewHBox(v.Button(a.zoomOut, ""), v.Button(a.zoomToFit, ""), v.Button(a.zoomIn, ""), v.Button(a.exportAs, "Export"))
		table := v.When(func() bool { return showsResults(m) }, func(v *host.View) fyne.CanvasObject { return results(v, m) })
		return look.Column(0, container.NewBorder(nil, nil, look.Gap(2), tools, container.NewGridWithRows(1, legend, route(v, m, a.streets))), playback(v, m, a.playback), table)
	})
	return look.Column(0, warning, note, brief, depth)
}
