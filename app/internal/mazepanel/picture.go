package mazepanel

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/mazefile"
	"edgewise/internal/words"
)

// pictureActions correct how a picture was read.
type pictureActions struct {
	ends, crop, typeCrop, clearCrop, swap, previous, next *host.Action

	editCrop func() // the view that has the field fills this in
}

func newPictureActions(m *mazemodel.Model) *pictureActions {
	a, canRetrace := &pictureActions{}, func() bool { return m.Document.CanRetrace() }
	a.ends = toolAction(m.Editor, mazemodel.EndsTool, "Ends", fyne.KeyE, "Click the start, then the goal")
	a.crop = toolAction(m.Editor, mazemodel.CropTool, "Crop", fyne.KeyC, "Drag a rectangle round the maze")
	a.typeCrop = host.InDepth(&host.Action{Label: "Type the Crop", Key: fyne.KeyF4, Enabled: canRetrace, Do: func() {
		m.Editor.Use(mazemodel.CropTool)
		a.editCrop()
	}})
	a.clearCrop = &host.Action{Label: "Clear the Crop", Icon: theme.CancelIcon(), Do: m.Files.ClearCrop,
		Enabled: func() bool { return canRetrace() && m.Document.CropName() != "" }}
	a.swap = &host.Action{Label: "Swap Light and Dark", Hint: "Take for wall what was taken for floor", Icon: theme.ViewRefreshIcon(),
		Key: fyne.KeyI, Enabled: canRetrace, Do: m.Files.SwapLightAndDark}
	turn := func(label string, icon fyne.Resource, key fyne.KeyName, step int) *host.Action {
		return &host.Action{Label: label, Icon: icon, Key: key,
			Enabled: func() bool { page, pages := m.Document.Page(); return page+step >= 1 && page+step <= pages },
			Do:      func() { page, _ := m.Document.Page(); m.Files.TurnTo(page + step) }}
	}
	a.previous = turn("Previous Page", theme.NavigateBackIcon(), fyne.KeyPageUp, -1)
	a.next = turn("Next Page", theme.NavigateNextIcon(), fyne.KeyPageDown, 1)
	return a
}

func (a *pictureActions) menu() []*host.Action {
	return []*host.Action{a.ends, a.crop, a.typeCrop, a.clearCrop, nil, a.swap, nil, a.previous, a.next}
}

var toolNotes = map[mazemodel.Tool]string{
	mazemodel.EndsTool:  "Click the start, then the goal. Near a corridor will do, even on an arrow or a cartoon.",
	mazemodel.WallTool:  "Drag to shut a gap; the path follows. Zoom in for finer work, and Shift-drag to pan.",
	mazemodel.FloorTool: "Drag to open a false wall, or the hatched margin; the path follows. Shift-drag pans.",
	mazemodel.CropTool:  "Drag a rectangle round the maze, to leave out whatever else is in the picture.",
}

// pictureTools is the editor of a picture.
func pictureTools(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	e, p := m.Editor, a.picture
	size := brushSize(v, e, func() bool { return e.Brush.Tool != mazemodel.EndsTool && e.Brush.Tool != mazemodel.CropTool },
		func(size int) string {
			return []string{"Fine", "Thin", "Medium", "Thick", "Broad"}[slices.Index(brushSizes, size)]
		})
	crop := v.When(func() bool { return p.crop.IsChecked() || p.clearCrop.IsEnabled() }, func(v *host.View) fyne.CanvasObject {
		field := v.Field(func() string { return m.Document.CropName() }, m.Files.TypeCrop)
		field.PlaceHolder, p.editCrop = "X,Y,W,H", field.Edit
		return container.NewBorder(nil, nil, widget.NewLabel("Crop"), v.Button(p.clearCrop, ""), field)
	})
	retrace := v.When(p.swap.IsEnabled, func(v *host.View) fyne.CanvasObject {
		swap := v.Button(p.swap, "Swap light and dark")
		swap.Importance = widget.MediumImportance
		return container.NewVBox(widget.NewSeparator(), swap,
			v.When(func() bool { return m.Display.Threshold() != 0 }, func(v *host.View) fyne.CanvasObject { return threshold(v, m) }),
			v.When(func() bool { _, pages := m.Document.Page(); return pages > 1 }, func(v *host.View) fyne.CanvasObject { return pager(v, m, p) }))
	})
	return container.NewVBox(look.Snug(look.NewHeading("Correct the picture")),
		toolRow(v, p.ends, a.tools[mazemodel.WallTool], a.tools[mazemodel.FloorTool], p.crop),
		look.Snug(v.Text(look.NewParagraph(look.Small), func() string { return toolNotes[e.Brush.Tool] })), size, crop, retrace)
}

func threshold(v *host.View, m *mazemodel.Model) fyne.CanvasObject {
	display := m.Display
	slider := v.Slider(1, func() (float64, float64) { return float64(display.Threshold()), math.MaxUint8 },
		func(level float64) { display.TryThreshold(uint8(level)) })
	slider.OnChangeEnded = func(level float64) {
		v.Touch()
		m.Files.SetThreshold(uint8(level))
	}
	automatic := v.Button(&host.Action{Label: "Let Edgewise choose", Do: func() { m.Files.SetThreshold(0) }}, "Auto")
	label := v.Text(widget.NewLabel(""), func() string {
		if m.Document.Understood().Polarity == mazefile.LightWalls {
			return fmt.Sprintf("Lighter than %d is wall", display.Threshold())
		}
		return fmt.Sprintf("Darker than %d is wall", display.Threshold())
	})
	return look.Column(0, look.Snug(label), container.NewBorder(nil, nil, nil, automatic, slider))
}

// pager turns the pages of a PDF. One can be typed too, to pass a page that holds no maze.
func pager(v *host.View, m *mazemodel.Model, a *pictureActions) fyne.CanvasObject {
	field := v.Field(func() string { page, _ := m.Document.Page(); return strconv.Itoa(page) }, m.Files.TypePage)
	count := v.Text(widget.NewLabel(""), func() string { _, pages := m.Document.Page(); return fmt.Sprintf("of %d", pages) })
	return container.NewBorder(nil, nil, widget.NewLabel("Page"), container.NewHBox(count, v.Button(a.previous, ""), v.Button(a.next, "")), field)
}

// doubt stands last in the drawer, and not under the maze, so that nothing moves under the pointer as it comes and goes.
func doubt(v *host.View, m *mazemodel.Model) fyne.CanvasObject {
	return v.When(func() bool { return m.Document.Doubt() != "" }, func(v *host.View) fyne.CanvasObject {
		label := v.Text(look.NewParagraph(look.Normal), func() string { return m.Document.Doubt() })
		label.Importance = widget.WarningImportance
		return container.NewVBox(widget.NewSeparator(), look.Snug(label), note("Move an end, crop, swap light and dark, or paint a wall shut or open."))
	})
}

// withWayToTools adds to a pane's sentence where a picture's tools are, while they are needed and out of sight.
func withWayToTools(m *mazemodel.Model, sentence string) string {
	if !m.Display.NeedsWalls() || m.Editor.IsOpen() || m.Solver.IsRace() {
		return sentence
	}
	return words.Sentence(sentence) + " To correct the picture, open Edit."
}

// briefTitle is the line under the maze on the first screen, which has no such tools.
func briefTitle(m *mazemodel.Model) string {
	if m.Display.NeedsWalls() {
		return "To crop the picture or correct its walls, choose Maze at the top."
	}
	return m.Document.Title()
}
