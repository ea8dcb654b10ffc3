package mazepanel

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/prefs"
	"edgewise/engine"
	"edgewise/engine/maze"
)

const (
	recipeKey   = "maze.recipe"
	emptyStyle  = "empty"
	dialogWidth = 420
)

// A recipe is what a new maze is made from.
type recipe struct {
	Style  string `json:"style"`
	Width  int    `json:"width"`
	Height int    `json:"height"`
	Seed   uint64 `json:"seed"`
}

func (p *Panel) askForNewMaze(generated bool) {
	styles := []string{emptyStyle}
	for _, style := range maze.Styles() {
		styles = append(styles, string(style))
	}
	last := prefs.Get(p.host.Prefs, recipeKey, recipe{Width: 41, Height: 31, Seed: 1})
	style := widget.NewSelect(styles, nil)
	width, height, seed := widget.NewEntry(), widget.NewEntry(), widget.NewEntry()
	width.Text, height.Text, seed.Text = strconv.Itoa(last.Width), strconv.Itoa(last.Height), strconv.FormatUint(last.Seed, 10)
	shuffle := widget.NewButtonWithIcon("", theme.ViewRefreshIcon(), func() { seed.SetText(strconv.Itoa(rand.IntN(100_000))) })
	problem := look.NewLine(look.Small)
	problem.Importance = widget.DangerImportance
	form := widget.NewForm(
		widget.NewFormItem("Style", style), widget.NewFormItem("Width", width), widget.NewFormItem("Height", height),
		widget.NewFormItem("Seed", container.NewBorder(nil, nil, nil, shuffle, seed)))

	var chosen recipe
	dialog := p.host.Ask("New maze", sized(dialogWidth, 0, container.NewVBox(form, problem)),
		host.Choice{Label: "Cancel"},
		host.Choice{Label: "Create", Do: func() { p.ConfirmDiscard(func() { p.create(chosen) }) }})
	validate := func(string) {
		var err error
		chosen, err = parseRecipe(style.Selected, width.Text, height.Text, seed.Text)
		showProblem(dialog, problem, err)
		setEnabled(seed, style.Selected != emptyStyle)
		setEnabled(shuffle, style.Selected != emptyStyle)
	}
	style.OnChanged = func(string) { validate(""); p.host.Window.Canvas().Unfocus() }
	for _, entry := range []*widget.Entry{width, height, seed} {
		entry.OnChanged = validate
		entry.OnSubmitted = func(string) { dialog.Confirm.Tapped(nil) }
	}
	style.SetSelected(emptyStyle)
	if generated {
		style.SetSelectedIndex(max(1, slices.Index(styles, last.Style)))
	}
}

// showProblem says why a dialog cannot be confirmed, if there is a reason.
func showProblem(dialog *host.Dialog, label *widget.Label, err error) {
	setEnabled(dialog.Confirm, err == nil)
	if err != nil {
		look.SetText(label, sentence(err.Error()))
	} else {
		look.SetText(label, "")
	}
}

func parseRecipe(style, width, height, seed string) (r recipe, err error) {
	var widthErr, heightErr error
	r.Style = style
	r.Width, widthErr = strconv.Atoi(strings.TrimSpace(width))
	r.Height, heightErr = strconv.Atoi(strings.TrimSpace(height))
	if widthErr != nil || heightErr != nil {
		return r, errors.New("the width and the height are whole numbers")
	}
	if r.Seed, err = strconv.ParseUint(strings.TrimSpace(seed), 10, 64); err != nil {
		return r, errors.New("the seed is a whole number, 0 or more")
	}
	return r, maze.CheckSize(r.Width, r.Height)
}

func (p *Panel) create(r recipe) {
	prefs.Set(p.host.Prefs, recipeKey, r)
	var request loadRequest
	if r.Style == emptyStyle {
		request.then = func() { p.editor.setOpen(true) }
	}
	p.replaceDocument(request, func(ctx context.Context, report func(engine.Progress)) (*document, error) {
		m, err := r.build(ctx, report)
		if err != nil {
			return nil, err
		}
		doc := &document{name: "New maze", revision: revision{maze: m}}
		if r.Style != emptyStyle {
			doc.name = fmt.Sprintf("%s-%d", r.Style, r.Seed)
		}
		return doc, nil
	})
}

func (r recipe) build(ctx context.Context, report func(engine.Progress)) (maze.Maze, error) {
	if r.Style != emptyStyle {
		return maze.Generate(ctx, maze.Style(r.Style), r.Width, r.Height, r.Seed, report)
	}
	grid, err := maze.NewGrid(r.Width, r.Height, maze.Flat, make([]maze.Tile, r.Width*r.Height))
	if err != nil {
		return maze.Maze{}, err
	}
	start := maze.Cell{X: r.Width / 5, Y: r.Height / 2}
	goal := maze.Cell{X: r.Width - 1 - start.X, Y: start.Y}
	return maze.Maze{Grid: grid, Starts: []maze.Node{grid.Node(start)}, Goals: []maze.Node{grid.Node(goal)}}, nil
}
