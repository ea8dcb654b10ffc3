package mazemodel

import (
	"context"
	"io"
	"slices"
	"strings"

	"edgewise/app/internal/prefs"
	"edgewise/engine"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/safefile"
)

const exportKey = "maze.export"

// ExportChoices are remembered from one export to the next.
type ExportChoices struct {
	Format   mazeimage.Format `json:"format"`
	Scale    float64          `json:"scale"`
	Explored bool             `json:"explored"`
	Caption  bool             `json:"caption"`
	Dark     bool             `json:"dark"`
}

// An Export is the maze as it was when the user asked, and how to write it.
type Export struct {
	ExportChoices
	Searches []search.Options

	files *Files
	doc   Document
	scene scene
}

// CanExport reports whether there is a maze, and no export is running.
func (f *Files) CanExport() bool { return f.HasOrAwaitsMaze() && !f.exporting.Busy() }

// ExportSolved exports the maze and its path, plain enough to print.
func (f *Files) ExportSolved() {
	f.ExportWith(func(e *Export) {
		e.ExportChoices, e.Searches = ExportChoices{Format: mazeimage.PNG}, e.Searches[:1]
		e.write()
	})
}

// ExportWith lets the user change the last choices, and then call Confirm.
func (f *Files) ExportWith(choose func(*Export)) {
	f.onceReady(func() {
		e := &Export{prefs.Get(f.m.env.Prefs, exportKey, ExportChoices{}), f.m.Solver.Searches(), f, *f.m.Document, f.m.Solver.scene}
		if !slices.Contains(e.Formats(), e.Format) {
			e.Format = mazeimage.PNG
		}
		choose(e)
	})
}

// Formats returns those to choose from.
func (e *Export) Formats() []mazeimage.Format {
	if e.doc.IsStreets() {
		return append(mazeimage.Formats(), mazeimage.GeoJSON, mazeimage.GPX)
	}
	return mazeimage.Formats()
}

// Check returns why the choices cannot be exported, or nil.
func (e *Export) Check() error {
	for _, entry := range e.entriesOnScreen() {
		if err := entry.CheckSteps(); err != nil && e.IsOfSteps() {
			return err
		}
	}
	return e.options().Check(e.doc.Maze(), len(e.Searches))
}

// IsOfSteps reports whether the format is a table of the searches' steps.
func (e *Export) IsOfSteps() bool { return e.Format == mazeimage.CSV || e.Format == mazeimage.Markdown }

// Confirm remembers the choices, and asks for a file.
func (e *Export) Confirm() {
	prefs.Set(e.files.m.env.Prefs, exportKey, e.ExportChoices)
	e.write()
}

func (e *Export) options() mazeimage.ExportOptions {
	options := mazeimage.ExportOptions{Format: e.Format, Scale: e.Scale, Explored: e.Explored, Caption: e.Caption, Drawing: e.scene.drawing}
	if e.Dark {
		options.Theme = mazeimage.Dark
	}
	if file := e.doc.File; file != nil {
		options.Source, options.Notes = string(file.Format), strings.Join(e.doc.Understood().Notes, "\n")
	}
	return options
}

// write asks for a file. An extension that the user types decides the format.
func (e *Export) write() {
	env, extensions := e.files.m.env, []string{".jpeg"}
	for _, format := range e.Formats() {
		extensions = append(extensions, "."+string(format))
	}
	m, options, entries := e.doc.Maze(), e.options(), e.entriesOnScreen()
	write := func(ctx context.Context, path string, report func(engine.Progress)) (err error) {
		if options.Format, err = mazeimage.FormatOf(path); err == nil && entries == nil {
			entries, err = race.Run(ctx, m, recorded(m, e.Searches), report)
		}
		if err != nil {
			return err
		}
		options.Notes += "\n" + entries[0].Options.Note(ctx, m) + "\n" + entries[0].Options.Warning(m)
		if reach := entries[0].Result.Reach; reach != nil {
			options.Notes += "\nno path: " + reach.String()
		}
		return safefile.Write(ctx, path, func(w io.Writer) error { return mazeimage.Export(ctx, w, m, entries, options, report) })
	}
	suffix := "-solved."
	if e.IsOfSteps() {
		suffix = "-steps."
	}
	env.WriteFile(e.files.exporting, e.doc.fileName(suffix+string(e.Format)), extensions, write, nil)
}

// entriesOnScreen returns the results of the searches, so that an export shows
// the same times as the window; or nil if they must be run.
func (e *Export) entriesOnScreen() (entries []race.Entry) {
	for _, options := range recorded(e.doc.Maze(), e.Searches) {
		i := slices.IndexFunc(e.scene.runs, func(r run) bool { return r.Options == options })
		if i < 0 || !e.scene.isOf(e.doc.Maze()) {
			return nil
		}
		entries = append(entries, e.scene.runs[i].Entry)
	}
	return entries
}
