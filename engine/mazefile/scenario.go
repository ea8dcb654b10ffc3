package mazefile

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// A Query is one row of a Moving AI scenario: a path to find, and its length.
type Query struct {
	Line          int // where it stands in its file
	Bucket        int
	Map           string // as written, perhaps with a folder
	Width, Height int
	Start, Goal   maze.Cell
	Length        float64
	// Rounding is half a unit in Length's last decimal, where the file gives all
	// its lengths to the same one, two or three decimals. Otherwise it is 0.
	Rounding float64
}

// LoadScenario reads the queries of a .scen file.
func LoadScenario(ctx context.Context, path string) ([]Query, error) {
	data, err := inputfile.Read(ctx, path, nil)
	if err != nil {
		return nil, err
	}
	return ReadScenario(path, data)
}

// ReadScenario reads the queries in data. The name is for messages.
func ReadScenario(name string, data []byte) ([]Query, error) {
	text, err := inputfile.Unpack(context.Background(), data)
	if err == nil {
		text, err = textfile.Decode(text)
	}
	if err != nil {
		return nil, inputfile.Named(name, err)
	}
	var queries []Query
	for number, line := range textfile.Whole(text).Unfence(new(inputfile.Notes)).Lines() {
		fields := strings.Fields(string(line))
		if len(fields) == 0 || fields[0][0] == '#' || len(queries) == 0 && !isQuery(fields) {
			continue // the version, or a title
		}
		query, err := parseQuery(fields)
		if err != nil {
			return nil, &engine.FileError{File: name, Line: number, Cause: err}
		}
		query.Line = number
		queries = append(queries, query)
	}
	if len(queries) == 0 {
		return nil, &engine.FileError{File: name, Line: 1, Cause: errors.New("there are no queries of a scenario here")}
	}
	if slices.ContainsFunc(queries, func(q Query) bool { return q.Rounding != queries[0].Rounding }) {
		for i := range queries {
			queries[i].Rounding = 0
		}
	}
	return queries, nil
}

// isQuery tells a first query, even a damaged one, from a title.
func isQuery(fields []string) bool {
	return lists.Count(fields, table.IsNumber) >= 6 || unicode.IsDigit(rune(fields[0][0]))
}

func parseQuery(fields []string) (Query, error) {
	if len(fields) < 9 {
		return Query{}, fmt.Errorf("a query has 9 fields (bucket, map, width, height, start x and y, goal x and y, length), not %d",
			len(fields))
	}
	afterMap := len(fields) - 7 // the map's name may have spaces in it
	q := Query{Map: strings.Join(fields[1:afterMap], " ")}
	texts := append([]string{fields[0]}, fields[afterMap:]...)
	var err error
	for i, number := range []*int{&q.Bucket, &q.Width, &q.Height, &q.Start.X, &q.Start.Y, &q.Goal.X, &q.Goal.Y} {
		if *number, err = strconv.Atoi(texts[i]); err != nil || *number < 0 {
			return Query{}, fmt.Errorf("%q is not a whole number from 0", words.Excerpt(texts[i]))
		}
	}
	q.Length, err = strconv.ParseFloat(strings.Replace(texts[7], ",", ".", 1), 64)
	if err != nil || !(q.Length >= 0) || math.IsInf(q.Length, 0) {
		return Query{}, fmt.Errorf("%q is not a length", words.Excerpt(texts[7]))
	}
	if mark := strings.IndexAny(texts[7], ".,"); mark >= 0 && !strings.ContainsAny(texts[7], "eE") {
		q.Rounding = map[int]float64{1: 0.05, 2: 0.005, 3: 0.0005}[len(texts[7])-mark-1]
	}
	return q, nil
}

// MapPath returns where the query's map is: beside its scenario, or failing
// that in the folder that its name gives.
func (q Query) MapPath(scenarioPath string) string {
	folder, name := filepath.Dir(scenarioPath), strings.ReplaceAll(q.Map, `\`, "/")
	beside := filepath.Join(folder, path.Base(name))
	for _, candidate := range []string{beside, filepath.Join(folder, filepath.FromSlash(name)), beside + ".gz"} {
		if _, err := os.Stat(candidate); err == nil {
			return candidate
		}
	}
	return beside
}

// Check returns an error, with the query's line, if it does not fit the grid.
func (q Query) Check(grid *maze.Grid) error {
	if q.Width != grid.Width() || q.Height != grid.Height() {
		return inputfile.Errorf(q.Line, "the query is for a map of %d×%d, but the map is %d×%d",
			q.Width, q.Height, grid.Width(), grid.Height())
	}
	if err := reader.CheckEnd(grid, q.Start); err != nil {
		return inputfile.Errorf(q.Line, "the start %w", err)
	}
	if err := reader.CheckEnd(grid, q.Goal); err != nil {
		return inputfile.Errorf(q.Line, "the goal %w", err)
	}
	return nil
}
