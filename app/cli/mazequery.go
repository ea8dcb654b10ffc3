package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/inputfile"
	"edgewise/internal/safefile"
	"edgewise/internal/words"
)

// A mazeQuery is what solve and compare have in common: they read a maze, run
// searches on it, save them if asked, and print them.
type mazeQuery struct {
	reading mazeFlags
	tuning  searchFlags
	output  string
	export  mazeimage.ExportOptions
	dark    bool
	asJSON  bool

	estimateNotes []string // on the places' own h

	// What the two do differently.
	search func(context.Context, maze.Maze, []search.Options, func(engine.Progress)) ([]race.Entry, error)
	print  func(*cobra.Command, *mazefile.File, []race.Entry) error
}

// addFlags adds the flags, with those of the export defaulting to its present values.
func (q *mazeQuery) addFlags(cmd *cobra.Command) {
	q.reading.addTo(cmd)
	q.tuning.addTo(cmd)
	flags := cmd.Flags()
	flags.SortFlags = false
	flags.StringVarP(&q.output, "output", "o", "", "save the answer in a `file`, of the kind that its name ends in: "+words.List(mazeimage.Formats())+"; on streets also geojson, gpx")
	flags.Float64Var(&q.export.Scale, "scale", 0, "`pixels` to a cell in the saved picture (default: automatic)")
	flags.BoolVar(&q.export.Explored, "explored", q.export.Explored, "show the open and closed cells")
	flags.BoolVar(&q.export.Caption, "caption", q.export.Caption, "add the outcome and a legend to the saved file")
	flags.BoolVar(&q.dark, "dark", false, "save the picture in dark colours")
	flags.BoolVar(&q.export.Trace, "trace", false, "list every step with its open list, as -o steps.csv and -o steps.md do")
	addJSONFlag(cmd, &q.asJSON)
}

func (q *mazeQuery) run(cmd *cobra.Command, path string, algorithms []string, printsExplored bool) error {
	if err := q.settleExport(cmd); err != nil {
		return err
	}
	options, err := q.tuning.options(cmd, algorithms, printsExplored || q.export.Trace || q.output != "" && q.export.NeedsRecord())
	if err != nil {
		return err
	}
	file, err := q.reading.load(cmd, path)
	if err != nil {
		return err
	}
	if err := q.check(cmd, file, options); err != nil {
		return inputfile.Named(file.Name, err)
	}
	entries, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) ([]race.Entry, error) {
		q.estimateNotes = estimateNotes(ctx, file.Maze, options)
		return q.search(ctx, file.Maze, options, report)
	})
	if err == nil {
		err = q.checkTrace(entries)
	}
	if err != nil {
		return inputfile.Named(file.Name, err)
	}
	q.export.Source, q.export.Notes = string(file.Format), strings.Join(slices.Concat(file.Notes, q.estimateNotes, warnings(file.Maze, options), reachNotes(file.Maze, entries)), "\n")
	if err := q.save(cmd, file.Maze, entries); err != nil {
		return err
	}
	if err := q.answer(cmd, file, entries); err != nil {
		return err
	}
	if !slices.ContainsFunc(entries, func(e race.Entry) bool { return e.Result.Found }) {
		return errNo
	}
	return nil
}

// settleExport reads the flags of the saved file, before any work is done.
func (q *mazeQuery) settleExport(cmd *cobra.Command) (err error) {
	if q.output != "" {
		if q.export.Format, err = mazeimage.FormatOf(q.output); err != nil {
			return err
		}
	}
	for _, flag := range []string{"scale", "dark"} {
		if cmd.Flags().Changed(flag) && !q.export.Format.IsPicture() {
			return fmt.Errorf("--%s applies to a picture, such as -o solved.png", flag)
		}
	}
	if cmd.Flags().Changed("scale") && !(q.export.Scale > 0) {
		return errors.New("--scale must be above 0")
	}
	if q.dark {
		q.export.Theme = mazeimage.Dark
	}
	return nil
}

// check refuses what does not apply to the maze, and warns of what may mislead.
func (q *mazeQuery) check(cmd *cobra.Command, file *mazefile.File, options []search.Options) error {
	for _, o := range options {
		if err := o.Check(file.Maze); err != nil {
			return err
		}
	}
	if q.output != "" {
		if err := q.export.Check(file.Maze, len(options)); err != nil {
			return err
		}
	}
	for _, warning := range warnings(file.Maze, options) {
		fmt.Fprintln(cmd.ErrOrStderr(), "edgewise: warning:", warning)
	}
	return nil
}

func warnings(m maze.Maze, options []search.Options) (list []string) {
	for _, o := range options {
		if warning := o.Warning(m); warning != "" {
			list = append(list, warning)
		}
	}
	return list
}

func estimateNotes(ctx context.Context, m maze.Maze, options []search.Options) (list []string) {
	for _, o := range options {
		if note := o.Note(ctx, m); note != "" && !slices.Contains(list, note) {
			list = append(list, note)
		}
	}
	return list
}

// checkTrace refuses a trace that is too large, before anything is printed or saved.
func (q *mazeQuery) checkTrace(entries []race.Entry) error {
	for _, entry := range entries {
		if err := entry.CheckSteps(); err != nil && q.export.Trace {
			return err
		}
	}
	return nil
}

// reachNotes says how far a grid with no path could be searched, or why streets have none, which is the same for every algorithm.
func reachNotes(m maze.Maze, entries []race.Entry) []string {
	if s, first := m.Streets(), entries[0].Result; s != nil && !first.Found && !first.GaveUp {
		return []string{"no path: " + s.WhyNoRoute(m.Starts[0], m.Goals[0])}
	}
	for _, entry := range entries {
		if reach := entry.Result.Reach; reach != nil {
			return []string{"no path: " + reach.String()}
		}
	}
	return nil
}

func (q *mazeQuery) save(cmd *cobra.Command, m maze.Maze, entries []race.Entry) error {
	if q.output == "" {
		return nil
	}
	_, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (struct{}, error) {
		return struct{}{}, safefile.Write(ctx, q.output, func(w io.Writer) error {
			return mazeimage.Export(ctx, w, m, entries, q.export, report)
		})
	})
	return err
}

func (q *mazeQuery) answer(cmd *cobra.Command, file *mazefile.File, entries []race.Entry) error {
	if q.asJSON {
		options := mazeimage.ExportOptions{Format: mazeimage.JSON, Source: q.export.Source, Notes: q.export.Notes, Trace: q.export.Trace}
		return mazeimage.Export(cmd.Context(), cmd.OutOrStdout(), file.Maze, entries, options, nil)
	}
	fmt.Fprintf(cmd.OutOrStdout(), "%s: %s\n", file.Name, file.Understood())
	for _, note := range q.estimateNotes {
		fmt.Fprintln(cmd.OutOrStdout(), note)
	}
	if q.export.Trace {
		options := mazeimage.ExportOptions{Format: mazeimage.Text, Trace: true}
		if err := mazeimage.Export(cmd.Context(), cmd.OutOrStdout(), file.Maze, entries, options, nil); err != nil {
			return err
		}
	}
	if err := q.print(cmd, file, entries); err != nil || q.output == "" {
		return err
	}
	return printf(cmd, "Saved %s\n", q.output)
}

// oneMazeFile accepts a command line that names one file.
func oneMazeFile(cmd *cobra.Command, args []string) error {
	if len(args) != 1 {
		return fmt.Errorf("%s takes one maze file, or - for standard input, and was given %d", cmd.Name(), len(args))
	}
	return nil
}
