package mazepanel

import (
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

type streetActions struct{ car, foot, list *host.Action }

func newStreetActions(h *host.Host, m *mazemodel.Model) streetActions {
	by := func(travel mazefile.Travel, label, hint string) *host.Action {
		return &host.Action{Label: label, Hint: hint, Enabled: isStreets(m), Do: func() { m.Files.SetTravel(travel) },
			Checked: func() bool { return m.Document.IsStreets() && m.Document.Travel() == travel }}
	}
	return streetActions{
		car:  by(mazefile.Car, "By Car", "Keep to roads that are open to cars, and to their direction"),
		foot: by(mazefile.Foot, "On Foot", "Take any road or path but a motorway, in either direction"),
		list: &host.Action{Label: "List the Streets Taken…", Icon: theme.ListIcon(),
			Enabled: func() bool { return len(m.Pane(0).Legs()) > 0 }, Do: func() { showLegs(h, m.Pane(0).Legs(), m.Document.Maze().Streets().Credit()) }},
	}
}

func (a streetActions) menu() []*host.Action { return []*host.Action{a.car, a.foot, nil, a.list} }

func isStreets(m *mazemodel.Model) func() bool { return func() bool { return m.Document.IsStreets() } }

func travel(v *host.View, m *mazemodel.Model, a streetActions) fyne.CanvasObject {
	return v.When(isStreets(m), func(v *host.View) fyne.CanvasObject {
		return look.Segmented(v.Button(a.car, "Car"), v.Button(a.foot, "Foot"))
	})
}

// route has the gist of the streets taken, and the way to all of them.
func route(v *host.View, m *mazemodel.Model, a streetActions) fyne.CanvasObject {
	return v.When(isStreets(m), func(v *host.View) fyne.CanvasObject {
		via := v.Text(look.NewLine(look.Normal), m.Pane(0).Via)
		via.Alignment = fyne.TextAlignTrailing
		return container.NewBorder(nil, nil, nil, v.Button(a.list, "Streets"), via)
	})
}

func showLegs(h *host.Host, legs []maze.Leg, credit string) {
	const width, mostRows = 440, 12
	total := 0.0
	for _, leg := range legs {
		total += leg.Metres
	}
	list := widget.NewList(func() int { return len(legs) }, func() fyne.CanvasObject { return look.NewLine(look.Normal) },
		func(i widget.ListItemID, row fyne.CanvasObject) { row.(*widget.Label).SetText(legs[i].String()) })
	rowHeight := look.NewLine(look.Normal).MinSize().Height/look.TextScale() + theme.Padding()
	rows := min(len(legs), int(mostRows/look.TextScale()))
	content := container.NewBorder(nil, note("Turn restrictions and speeds are not used. "+credit), nil, nil, look.Sized(width, rowHeight*float32(rows), list))
	copyAll := func() {
		lines := append(lists.Map(legs, maze.Leg.String), words.Kilometres(total)+" in all", credit)
		h.User.Copy(strings.TrimSpace(strings.Join(lines, "\n")))
	}
	h.Ask(words.Kilometres(total), content, host.Choice{Label: "Close"}, host.Choice{Label: "Copy", Do: copyAll}).Prefer(0)
}
