package mazepanel

import (
	"context"
	"errors"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/internal/words"
	"edgewise/widgets"
)

// A preview is what one answer to a question would open.
type preview struct {
	mazefile.Reading
	summary string
	ends    mazeimage.Frame
	drawing *mazeimage.Drawing // nil if that answer opens nothing yet
}

// askWhichReading reads a source in each of the ways that it can be, and lets
// the user choose by their look.
func (p *Panel) askWhichReading(request loadRequest, doubt *mazefile.AmbiguityError) {
	model.RunTask(p.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) ([]preview, error) {
		previews := make([]preview, len(doubt.Readings))
		for i, reading := range doubt.Readings {
			previews[i] = previewOf(ctx, request, reading, report)
		}
		return previews, ctx.Err()
	}, func(previews []preview, err error) {
		if err == nil {
			p.showReadings(request, doubt.Question, previews)
		}
	})
}

func previewOf(ctx context.Context, request loadRequest, reading mazefile.Reading, report func(engine.Progress)) preview {
	request.reading = reading.Options
	file, err := read(ctx, request, report)
	var drawing *mazeimage.Drawing
	if err == nil {
		drawing, err = mazeimage.Prepare(ctx, file.Maze, report)
	}
	if next, ok := errors.AsType[*mazefile.AmbiguityError](err); ok {
		return preview{Reading: reading, summary: "Then: " + next.Question}
	} else if err != nil {
		return preview{Reading: reading, summary: err.Error()}
	}
	summary := sentence(file.Summary)
	// A large network looks much the same whichever column is its cost.
	if g := file.Maze.Graph; g != nil && reading.Options.Cost != "" && len(g.Arcs()) > 0 {
		road := g.Arcs()[0]
		summary = fmt.Sprintf("From %s to %s costs %s.", words.Excerpt(g.Name(road.From)), words.Excerpt(g.Name(road.To)), race.Cost(road.Cost))
	}
	return preview{reading, summary, mazeimage.Frame{Starts: file.Maze.Starts, Goals: file.Maze.Goals}, drawing}
}

func (p *Panel) showReadings(request loadRequest, question string, previews []preview) {
	const mostAcross, side = 4, 250
	var dialog *host.Dialog
	var first *widget.Button
	cards := container.NewGridWithColumns(min(len(previews), mostAcross))
	for _, shown := range previews {
		choose := widget.NewButton(words.Excerpt(shown.Label), func() {
			dialog.Hide()
			request.reading = shown.Options
			p.load(request)
		})
		if first == nil {
			first, choose.Importance = choose, widget.HighImportance
		}
		view := widgets.NewMazeView()
		view.SetFrame(shown.drawing, shown.ends)
		summary := look.NewParagraph(look.Small)
		summary.SetText(shown.summary)
		cards.Add(container.NewBorder(sized(side, 0.75*side, view), choose, nil, nil, sized(side, 64, summary)))
	}
	body := fyne.CanvasObject(cards)
	if len(previews) > mostAcross {
		body = sized(cards.MinSize().Width, 1.6*side, container.NewVScroll(cards))
	}
	dialog = p.host.Ask("How should "+words.Excerpt(request.source.Name)+" be read?",
		container.NewVBox(host.Paragraph(words.Capitalised(question)), body), host.Choice{Label: "Cancel"})
	dialog.Prefer(-1)
	dialog.Confirm = first
}
