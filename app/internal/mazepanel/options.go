package mazepanel

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

const wallsPlaceHolder = "such as # or 1,9"

// options is the drawer of the choices that apply to the open maze and its searches.
func options(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	ifUsed := func(uses func(search.Algorithm) bool, build func(*host.View) fyne.CanvasObject) fyne.CanvasObject {
		return v.When(func() bool {
			return slices.ContainsFunc(m.Solver.Searches(), func(o search.Options) bool { return uses(o.Algorithm) })
		}, build)
	}
	return container.NewVBox(look.Snug(look.NewHeading("Search")),
		ifUsed(search.Algorithm.UsesEstimate, func(v *host.View) fyne.CanvasObject {
			return labelled(widget.NewLabel("Estimate"), v.Chooser(func() []*host.Action { return a.estimates }))
		}),
		ifUsed(search.Algorithm.UsesWeight, func(v *host.View) fyne.CanvasObject {
			slider := v.Slider(1, func() (float64, float64) { return m.Settings.Weight, mazemodel.MostWeight }, func(weight float64) {
				m.Solver.Configure(func(s *mazemodel.Settings) { s.Weight = math.Round(weight*10) / 10 })
			})
			slider.Step = 0.1
			return labelled(v.Text(widget.NewLabel(""), func() string { return fmt.Sprintf("Weight %.1f", m.Settings.Weight) }), slider)
		}),
		ifUsed(search.Algorithm.UsesBeamWidth, func(v *host.View) fyne.CanvasObject {
			return labelled(widget.NewLabel("Beam width"), v.Field(func() string { return strconv.Itoa(m.Settings.BeamWidth) }, m.Solver.SetBeamWidth))
		}),
		look.Column(0, checkIfEnabled(v, a.diagonals, "Diagonal moves"), v.Check(a.explored, "Show what was explored")),
		v.When(func() bool { return m.Document.File != nil }, func(v *host.View) fyne.CanvasObject { return reading(v, m, a) }))
}

func checkIfEnabled(v *host.View, action *host.Action, label string) fyne.CanvasObject {
	return v.When(action.IsEnabled, func(v *host.View) fyne.CanvasObject { return v.Check(action, label) })
}

// reading says how the file was understood, and lets the user correct it.
func reading(v *host.View, m *mazemodel.Model, a *actions) fyne.CanvasObject {
	file, reread := func() *mazefile.File { return m.Document.Understood() }, m.Files.Reread
	understood := v.Text(look.NewParagraph(look.Small), func() string {
		text := words.Sentence(file().Summary)
		for _, note := range file().Notes {
			text += "\n" + words.Sentence(note)
		}
		return text
	})
	formats := host.Choices(mazefile.Formats(), nameOf, func() mazefile.Format { return file().Format },
		func(format mazefile.Format) {
			reread(func(o *mazefile.Options) { *o = mazefile.Options{Format: format} })
		})
	costs := func() []*host.Action {
		return host.Choices(file().Costs, nameOf, func() string { return file().Cost },
			func(name string) { reread(func(o *mazefile.Options) { o.Cost = name }) })
	}
	oneWay := &host.Action{
		Enabled: func() bool { return file().Format == mazefile.Roads }, Checked: func() bool { return m.Document.Reading.OneWay },
		Do: func() { reread(func(o *mazefile.Options) { o.OneWay = !o.OneWay }) },
	}
	return container.NewVBox(widget.NewSeparator(), look.Snug(look.NewHeading("How the file was read")), look.Snug(understood),
		labelled(widget.NewLabel("Format"), v.Chooser(func() []*host.Action { return formats })),
		v.When(func() bool { return file().Walls != "" }, func(v *host.View) fyne.CanvasObject {
			walls := v.Field(func() string { return file().Walls }, func(text string) { reread(func(o *mazefile.Options) { o.Walls = text }) })
			walls.PlaceHolder = wallsPlaceHolder
			return labelled(widget.NewLabel("Walls"), walls)
		}),
		v.When(func() bool { return len(file().Costs) > 1 }, func(v *host.View) fyne.CanvasObject {
			return labelled(widget.NewLabel("Cost"), v.Chooser(costs))
		}),
		v.When(func() bool { return file().Units != "" }, func(v *host.View) fyne.CanvasObject {
			units := host.Choices([]mazefile.Units{mazefile.Metres, mazefile.Feet, mazefile.Degrees}, nameOf, func() mazefile.Units { return file().Units },
				func(units mazefile.Units) { reread(func(o *mazefile.Options) { o.Units = units }) })
			return labelled(widget.NewLabel("Units"), v.Chooser(func() []*host.Action { return units }))
		}),
		checkIfEnabled(v, a.walls, "Show what is wall"), checkIfEnabled(v, oneWay, "Roads are one-way"))
}
