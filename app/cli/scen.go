package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"time"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
)

func newScenCommand() *cobra.Command {
	var (
		mapPath, algorithm string
		asJSON             bool
	)
	cmd := &cobra.Command{
		Use:   "scen FILE.scen",
		Short: "Run a Moving AI benchmark and check every length",
		Long: "Scen runs every query of a Moving AI scenario on one thread, with eight moves, and\n" +
			"compares each path's cost with the file's. It exits with 1 if any is wrong: off by\n" +
			"more than 0.0001 and more than one unit in its sixth digit. Where the file rounds all\n" +
			"its lengths to one, two or three decimals, that rounding is allowed for too.",
		Example: "  edgewise scen arena.map.scen\n  edgewise scen queries.scen --map city.map --algo jps --json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			run := scenarioRun{path: args[0], mapPath: mapPath, stdin: cmd.InOrStdin()}
			var err error
			if run.options.Algorithm, err = search.ParseAlgorithm(algorithm); err != nil {
				return err
			}
			report, err := runJob(cmd, run.all)
			if err != nil {
				return err
			}
			return report.print(cmd, asJSON)
		},
	}
	cmd.Flags().StringVar(&mapPath, "map", "", "the map `FILE` (default: the one named in the scenario, beside it)")
	cmd.Flags().StringVar(&algorithm, "algo", search.AStar.String(), fmt.Sprintf("the algorithm, one of %v", search.Algorithms()))
	addJSONFlag(cmd, &asJSON)
	return cmd
}

// A scenarioRun answers the queries of one .scen file.
type scenarioRun struct {
	path, mapPath string
	stdin         io.Reader
	options       search.Options
}

func (r scenarioRun) all(ctx context.Context, report func(engine.Progress)) (*scenarioReport, error) {
	queries, err := r.readQueries(ctx)
	if err != nil {
		return nil, err
	}
	outcome := newScenarioReport(r.options.Algorithm, queries)
	counter := progress.New(ctx, report).Counter("Searching", len(queries), 1)
	for _, group := range r.groupByMap(queries) {
		grid, err := r.readMap(ctx, queries, group, report)
		if err != nil {
			return nil, err
		}
		began := time.Now()
		solver, err := search.Prepare(ctx, maze.Maze{Grid: grid, Moves: maze.EightMoves}, r.options, report)
		if err != nil {
			return nil, err
		}
		outcome.PrepareSeconds += time.Since(began).Seconds()
		for _, i := range group {
			result, err := solver.Solve(ctx, []maze.Node{grid.Node(queries[i].Start)}, []maze.Node{grid.Node(queries[i].Goal)}, nil)
			if err != nil {
				return nil, err
			}
			outcome.add(i, result)
			if err := counter.Add(1); err != nil {
				return nil, err
			}
		}
	}
	return outcome, nil
}

func (r scenarioRun) readQueries(ctx context.Context) ([]mazefile.Query, error) {
	if r.path != "-" {
		return mazefile.LoadScenario(ctx, r.path)
	}
	data, err := inputfile.ReadAll(ctx, r.stdin, 0, nil)
	if err != nil {
		return nil, inputfile.Named(sourceName(r.path), err)
	}
	return mazefile.ReadScenario(sourceName(r.path), data)
}

// groupByMap returns the queries' indexes, a list for each map, so that a
// scenario of several maps needs only one in memory at a time.
func (r scenarioRun) groupByMap(queries []mazefile.Query) [][]int {
	var groups [][]int
	groupOf := map[string]int{}
	for i, q := range queries {
		name := q.Map
		if r.mapPath != "" {
			name = r.mapPath
		}
		if _, seen := groupOf[name]; !seen {
			groupOf[name], groups = len(groups), append(groups, nil)
		}
		groups[groupOf[name]] = append(groups[groupOf[name]], i)
	}
	return groups
}

// readMap returns the map of a group of queries, having checked that they fit it.
func (r scenarioRun) readMap(ctx context.Context, queries []mazefile.Query, group []int, report func(engine.Progress)) (*maze.Grid, error) {
	var file *mazefile.File
	var err error
	switch first := queries[group[0]]; r.mapPath {
	case "":
		if file, err = mazefile.Load(ctx, first.MapPath(r.path), mazefile.Options{}, report); errors.Is(err, fs.ErrNotExist) {
			cause := fmt.Errorf("the map %s is not beside the scenario: name it with --map", first.Map)
			err = &engine.FileError{File: sourceName(r.path), Line: first.Line, Cause: cause}
		}
	case "-":
		file, err = mazefile.ReadStream(ctx, sourceName(r.mapPath), r.stdin, mazefile.Options{}, report)
	default:
		file, err = mazefile.Load(ctx, r.mapPath, mazefile.Options{}, report)
	}
	if err != nil {
		return nil, err
	}
	if file.Maze.Grid == nil {
		return nil, inputfile.Named(file.Name, errors.New("a scenario needs a grid, and this is a road network"))
	}
	for _, i := range group {
		if err := queries[i].Check(file.Maze.Grid); err != nil {
			return nil, inputfile.Named(sourceName(r.path), err)
		}
	}
	return file.Maze.Grid, nil
}
