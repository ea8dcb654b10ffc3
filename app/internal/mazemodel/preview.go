package mazemodel

import (
	"context"
	"errors"
	"fmt"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/internal/words"
)

// A Preview is what one answer to a question about a file would open.
type Preview struct {
	Label, Summary string
	Drawing        *mazeimage.Drawing // nil if that answer opens nothing yet
	Frame          mazeimage.Frame
	Choose         func()
}

// askWhichReading reads a source in each of the ways that it can be, so that the
// user can choose by their look.
func (f *Files) askWhichReading(r request, doubt *mazefile.AmbiguityError, choose func(mazefile.Options)) {
	model.RunTask(f.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) (previews []Preview, err error) {
		for _, reading := range doubt.Readings {
			preview := request{source: r.source, reading: reading.Options}.preview(ctx, report)
			preview.Label, preview.Choose = reading.Label, func() { choose(reading.Options) }
			previews = append(previews, preview)
		}
		return previews, ctx.Err()
	}, func(previews []Preview, err error) {
		if f.ensureMaze(); !f.m.env.Failed("Cannot open the maze", err) {
			f.m.listener.AskWhichReading(r.source.Name, doubt.Question, previews)
		}
	})
}

func (r request) preview(ctx context.Context, report func(engine.Progress)) (p Preview) {
	doc, err := r.read(ctx, report)
	if err == nil {
		p.Drawing, err = mazeimage.Prepare(ctx, doc.Maze(), report)
	}
	if next, ok := errors.AsType[*mazefile.AmbiguityError](err); ok {
		return Preview{Summary: "Then: " + next.Question}
	} else if err != nil {
		return Preview{Summary: err.Error()}
	}
	p.Summary, p.Frame = words.Sentence(doc.File.Summary), mazeimage.Frame{Starts: doc.Maze().Starts, Goals: doc.Maze().Goals}
	// A large network looks much the same whichever column is its cost.
	if g := doc.Maze().Graph; g != nil && r.reading.Cost != "" && len(g.Arcs()) > 0 {
		road := g.Arcs()[0]
		p.Summary = fmt.Sprintf("From %s to %s costs %s.", words.Excerpt(g.Name(road.From)), words.Excerpt(g.Name(road.To)), race.Cost(road.Cost))
	}
	return p
}
