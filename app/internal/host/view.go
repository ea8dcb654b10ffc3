package host

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
)

// A View makes a panel's controls, each with a function that reads its state from
// the model. So no widget holds state, and no view needs to know of another.
type View struct {
	host        *Host
	panel       *Panel
	draws       []func()
	hides       []func()
	needsLayout *bool // shared with the views inside this one
}

// NewView returns an empty view for a panel, or with nil for the window's own buttons.
func (h *Host) NewView(panel *Panel) *View {
	return &View{host: h, panel: panel, needsLayout: new(bool)}
}

// OnDraw adds a step to Draw.
func (v *View) OnDraw(draw func()) { v.draws = append(v.draws, draw) }

// OnHide adds a step for when the view goes out of sight. It is then no longer
// drawn, so a widget must let go of anything large that the model may replace.
func (v *View) OnHide(hide func()) { v.hides = append(v.hides, hide) }

func (v *View) hide() {
	for _, hide := range v.hides {
		hide()
	}
}

// Draw brings every control that is on show up to date, and lays the panel out
// again if any has come or gone. Fyne redraws a widget on every Set, so the
// controls change only what differs.
func (v *View) Draw() {
	if v.drawControls(); *v.needsLayout {
		*v.needsLayout = false
		for _, root := range []fyne.CanvasObject{v.panel.Content, v.panel.Toolbar} {
			layOut(root)
			canvas.Refresh(root)
		}
	}
	v.host.Changed()
}

func (v *View) drawControls() {
	for _, draw := range v.draws {
		draw()
	}
}

// layOut places everything again. Refresh would also shape every label's text anew.
func layOut(object fyne.CanvasObject) {
	switch parent := object.(type) {
	case *container.Scroll:
		parent.Refresh()
	case *fyne.Container:
		if parent.Hidden || parent.Layout == nil {
			return
		}
		parent.Layout.Layout(parent.Objects, parent.Size())
		for _, child := range parent.Objects {
			layOut(child)
		}
	}
}

// When returns a part that is on show while a condition holds. It is built when
// it first shows, and is drawn only while it does.
func (v *View) When(isShown func() bool, build func(*View) fyne.CanvasObject) fyne.CanvasObject {
	part, inner := container.NewStack(), &View{host: v.host, panel: v.panel, needsLayout: v.needsLayout}
	part.Hide()
	v.OnHide(inner.hide)
	v.OnDraw(func() {
		shown := isShown()
		if shown && len(part.Objects) == 0 {
			part.Add(build(inner))
		}
		if shown {
			inner.drawControls()
		} else if !part.Hidden {
			inner.hide()
		}
		if part.Hidden == shown {
			part.Hidden, *v.needsLayout = !shown, true
		}
	})
	return part
}

// Touch begins an act, and gives plain keys back to the panel.
func (v *View) Touch() {
	v.host.Window.Canvas().Unfocus()
	v.host.Touch(v.panel)
}

func (v *View) run(action *Action) {
	v.host.Window.Canvas().Unfocus()
	v.host.Run(v.panel, action)
}

// Text keeps a label's text up to date.
func (v *View) Text(label *widget.Label, text func() string) *widget.Label {
	v.OnDraw(func() { look.SetText(label, text()) })
	return label
}

// Check returns a box for an action that is a switch.
func (v *View) Check(action *Action, label string) *widget.Check {
	check := widget.NewCheck(label, func(bool) {
		v.run(action)
		v.Draw() // the action may have changed nothing
	})
	v.OnDraw(func() {
		if check.Checked != action.IsChecked() {
			check.Checked = !check.Checked
			check.Refresh()
		}
	})
	return check
}

// Slider returns a slider that shows a value, up to a limit, and sets it while it is dragged.
func (v *View) Slider(least float64, get func() (value, most float64), set func(float64)) *widget.Slider {
	slider := widget.NewSlider(least, least+1)
	slider.OnChanged = func(value float64) {
		v.host.Touch(v.panel)
		set(value)
	}
	slider.OnChangeEnded = func(float64) { v.host.Window.Canvas().Unfocus() }
	v.OnDraw(func() {
		if value, most := get(); slider.Value != value || slider.Max != most {
			slider.Value, slider.Max = value, most
			slider.Refresh()
		}
	})
	return slider
}
