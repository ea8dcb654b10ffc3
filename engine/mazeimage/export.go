package mazeimage

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/internal/lists"
	"edgewise/internal/progress"
	"edgewise/internal/words"
)

// A Format is a kind of exported file, named by its usual extension.
type Format string

// The formats.
const (
	PNG  Format = "png"
	JPEG Format = "jpg"
	SVG  Format = "svg"
	PDF  Format = "pdf"
	GIF  Format = "gif"
	Text Format = "txt"
	JSON Format = "json"

	// These are tables of a search's steps.
	CSV      Format = "csv"
	Markdown Format = "md"

	// These are routes on streets.
	GeoJSON Format = "geojson"
	GPX     Format = "gpx"
)

// An exporter writes one format.
type exporter struct {
	format     Format
	title      string
	mostPixels float64 // 0 if it is no picture
	write      func(*export) error
}

var exporters = []exporter{
	{PNG, "PNG picture", 300e6, onSheet((*sheet).writePNG)},
	{JPEG, "JPEG picture", 64e6, onSheet((*sheet).writeJPEG)},
	{SVG, "SVG drawing", 4e9, onSheet((*sheet).writeSVG)},
	{PDF, "PDF page", 4e9, onSheet((*sheet).writePDF)},
	{GIF, "Animated GIF", 5e6, onSheet((*sheet).writeGIF)},
	{Text, "Arrow text", 0, (*export).writeText},
	{JSON, "JSON", 0, (*export).writeJSON},
	{CSV, "Steps as CSV", 0, (*export).writeCSV},
	{Markdown, "Steps as Markdown", 0, (*export).writeMarkdown},
	{GeoJSON, "Route as GeoJSON", 0, (*export).writeGeoJSON},
	{GPX, "Route as GPX", 0, (*export).writeGPX},
}

// Formats returns the formats that suit every maze, in the order to offer them.
// A street map can also be exported as [GeoJSON] or [GPX].
func Formats() []Format { return lists.Without(allFormats(), Format.isRoute) }

func allFormats() []Format { return lists.Map(exporters, func(e exporter) Format { return e.format }) }

func (f Format) isRoute() bool { return f == GeoJSON || f == GPX }

// FormatOf returns the format that a file's name asks for.
func FormatOf(path string) (Format, error) {
	format := Format(strings.TrimPrefix(strings.ToLower(filepath.Ext(path)), "."))
	if format == "jpeg" {
		format = JPEG
	}
	if format.exporter().write == nil {
		return "", fmt.Errorf("%s: the name must end in one of %s", path, extensions())
	}
	return format, nil
}

func extensions() string {
	return words.List(lists.Map(allFormats(), func(f Format) Format { return "." + f }))
}

// Title returns the name to show to people, such as "Animated GIF".
func (f Format) Title() string { return f.exporter().title }

// IsPicture reports whether the format has a scale and a theme.
func (f Format) IsPicture() bool { return f.exporter().mostPixels > 0 }

func (f Format) exporter() exporter {
	if i := slices.IndexFunc(exporters, func(e exporter) bool { return e.format == f }); i >= 0 {
		return exporters[i]
	}
	return exporter{}
}

// ExportOptions say what to export, and how.
type ExportOptions struct {
	Format   Format
	Theme    Theme
	Scale    float64 // pixels to a cell, or to a typical road; zero chooses one
	Explored bool    // whether to show the open and closed nodes, as a GIF always does
	Caption  bool    // whether to add the outcome and a legend
	Trace    bool    // whether JSON has every step too, and text has them in place of its arrows

	Source  string   // the name of the maze file's format, for JSON
	Notes   string   // on how it was read, a line each, for JSON
	Drawing *Drawing // of the maze, if there is one already; or nil
}

// NeedsRecord reports whether the searches must have been recorded.
func (o ExportOptions) NeedsRecord() bool {
	return o.Format == GIF || o.hasSteps() || o.Explored && o.Format != JSON && !o.Format.isRoute()
}

// Check returns why a number of searches of a maze cannot be exported so, or
// nil. It is quick. Without a Drawing it cannot know a road network's size, or
// whether a picture is a photograph, so Export may still refuse.
func (o ExportOptions) Check(m maze.Maze, searches int) error {
	e := o.Format.exporter()
	switch {
	case e.write == nil:
		return fmt.Errorf("the format %q is none of %s", o.Format, extensions())
	case searches < 1 || m.Grid == nil && m.Graph == nil:
		return errors.New("there is no search to export")
	case o.Format.isRoute() && m.Streets() == nil:
		return fmt.Errorf("a .%s holds a route on streets, and this is not a street map", o.Format)
	case !o.Format.IsPicture():
		return nil
	case !(o.Scale >= 0):
		return fmt.Errorf("the scale must be above 0, not %v", o.Scale)
	}
	switch err := e.checkShapes(m, searches); {
	case err != nil && m.Picture == nil:
		return err
	case o.Scale == 0:
		return nil
	case m.Grid != nil:
		return e.checkSize(sizeInPixels(sizeOf(m.Grid)).Mul(o.Scale), searches)
	case o.Drawing != nil && o.Drawing.Shows(m):
		return e.checkSize(o.Drawing.size.Mul(o.Scale), searches)
	}
	return nil
}

// An export is one file being written.
type export struct {
	ExportOptions
	exporter
	work    progress.Tracker
	out     io.Writer
	maze    maze.Maze
	entries []race.Entry
}

// Export writes one search of a maze, or several side by side. Report may be nil.
func Export(ctx context.Context, w io.Writer, m maze.Maze, entries []race.Entry, options ExportOptions, report func(engine.Progress)) error {
	if err := options.Check(m, len(entries)); err != nil {
		return err
	}
	for _, entry := range entries {
		if !options.hasSteps() {
			break
		} else if err := entry.CheckSteps(); err != nil {
			return err
		}
	}
	if options.NeedsRecord() && slices.ContainsFunc(entries, func(e race.Entry) bool { return e.Result.Record == nil }) {
		return errors.New("the search was not recorded, so what it explored cannot be shown")
	}
	options.Explored = options.NeedsRecord()
	e := &export{options, options.Format.exporter(), progress.New(ctx, report), progress.Writer(ctx, w), m, entries}
	if err := e.checkpoint(0, 0); err != nil {
		return err
	}
	return e.write(e)
}

// checkpoint reports progress, and returns an error if the export is to stop.
func (e *export) checkpoint(done, total int) error { return e.work.Report("Exporting", done, total) }
