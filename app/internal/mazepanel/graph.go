package mazepanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
)

// graphActions edit a graph.
type graphActions struct {
	create                  *host.Action
	tools                   []*host.Action
	start, goal             *host.Action
	oneWay, reverse, delete *host.Action
	menu                    []*host.Action

	fields map[mazemodel.Value]*host.Field // the views that have them fill these in
}

func newGraphActions(m *mazemodel.Model) *graphActions {
	g, a := m.Graph, &graphActions{fields: map[mazemodel.Value]*host.Field{}}
	edit := func(value mazemodel.Value) {
		if g.Has(value) {
			a.fields[value].Edit()
		}
	}
	g.OnAdded = edit
	a.create = host.InDepth(&host.Action{Label: "New Graph", Key: fyne.KeyN, Modifier: host.Command | fyne.KeyModifierShift, Do: m.Files.CreateGraph})
	a.tools = []*host.Action{
		toolAction(m.Editor, mazemodel.TwoWayTool, "Two-way", fyne.Key5, "Add places, and roads that lead both ways"),
		toolAction(m.Editor, mazemodel.OneWayTool, "One-way", fyne.Key6, "Add places, and roads that lead the way that they are drawn"),
		toolAction(m.Editor, mazemodel.MoveTool, "Move", fyne.Key7, "Move places"),
	}
	end := func(label string, which mazemodel.End) *host.Action {
		return &host.Action{Label: label, Enabled: g.HasPlace, Checked: func() bool { return g.IsEnd(which) }, Do: func() { g.MakeEnd(which) }}
	}
	a.start, a.goal = end("Make It the Start", mazemodel.Start), end("Make It the Goal", mazemodel.Goal)
	a.oneWay = &host.Action{Label: "One Way Only", Enabled: g.HasRoad, Checked: g.IsOneWay, Do: g.ToggleOneWay}
	a.reverse = &host.Action{Label: "Reverse the Road", Enabled: g.IsOneWay, Do: g.Reverse}
	a.delete = &host.Action{Label: "Delete the Selection", Icon: theme.DeleteIcon(), Key: fyne.KeyBackspace, Enabled: g.CanDelete, Do: g.Delete}

	// A letter would not do for its key, since it would be typed into the field too.
	typeIn := &host.Action{Label: "Type the Name or Cost", Key: fyne.KeyReturn, Enabled: func() bool { return g.HasPlace() || g.HasRoad() },
		Do: func() {
			edit(mazemodel.PlaceName)
			edit(mazemodel.RoadCost)
		}}
	nudge := func(label string, x, y float64) *host.Action {
		return &host.Action{Label: label, Enabled: g.HasPlace, Do: func() { g.Nudge(x, y) }}
	}
	a.menu = []*host.Action{
		a.tools[0], a.tools[1], a.tools[2], nil,
		{Label: "Add a Place", Key: fyne.KeyP, Enabled: g.IsOpen, Do: g.AddPlace},
		{Label: "Select the Next Place", Key: fyne.KeyN, Enabled: g.IsOpen, Do: g.SelectNext},
		{Label: "Add or Select a Road", Key: fyne.KeyF5, Enabled: g.HasPlace, Do: func() { edit(mazemodel.RoadTo) }}, nil,
		typeIn, a.delete, a.start, a.goal,
		{Label: "Nudge It", Submenu: []*host.Action{nudge("Left", -1, 0), nudge("Right", 1, 0), nudge("Up", 0, -1), nudge("Down", 0, 1)}},
		a.oneWay, a.reverse,
	}
	return a
}

func graphTools(v *host.View, e *mazemodel.Editor, a *graphActions) fyne.CanvasObject {
	hint := v.Text(look.NewParagraph(look.Small), func() string {
		if e.Brush.Tool == mazemodel.MoveTool {
			return "Drag a place to move it; its roads keep their costs. Click a place or a road to change it."
		}
		return "Click to add a place, and drag from one to draw a road. Click a place or a road to change it."
	})
	return container.NewVBox(look.Snug(look.NewHeading("Draw")), toolRow(v, a.tools...), look.Snug(hint))
}

// selection has the values of the selected place or road.
func selection(v *host.View, g *mazemodel.GraphEditor, a *graphActions) fyne.CanvasObject {
	field := func(v *host.View, label string, value mazemodel.Value) fyne.CanvasObject {
		a.fields[value] = v.Field(func() string { return g.Text(value) }, func(text string) { g.Type(value, text) })
		return labelled(widget.NewLabel(label), a.fields[value])
	}
	place := v.When(g.HasPlace, func(v *host.View) fyne.CanvasObject {
		rows := container.NewVBox(widget.NewSeparator(), look.Snug(look.NewHeading("Place")),
			field(v, "Name", mazemodel.PlaceName), field(v, "h", mazemodel.PlaceH), field(v, "Road to", mazemodel.RoadTo),
			container.NewHBox(v.Button(a.start, "Start"), v.Button(a.goal, "Goal"), layout.NewSpacer(), v.Button(a.delete, "")))
		a.fields[mazemodel.PlaceH].PlaceHolder, a.fields[mazemodel.RoadTo].PlaceHolder = "none", "a place's name"
		return rows
	})
	road := v.When(g.HasRoad, func(v *host.View) fyne.CanvasObject {
		name := v.Text(look.NewLine(look.Normal), g.RoadName)
		name.TextStyle.Bold = true
		back := v.When(func() bool { return g.Has(mazemodel.CostBack) }, func(v *host.View) fyne.CanvasObject {
			return field(v, "Cost back", mazemodel.CostBack)
		})
		return container.NewVBox(widget.NewSeparator(), look.Snug(name), field(v, "Cost", mazemodel.RoadCost), back,
			container.NewHBox(v.Check(a.oneWay, "One-way"), v.Button(a.reverse, "Reverse"), layout.NewSpacer(), v.Button(a.delete, "")))
	})
	return container.NewStack(place, road)
}
