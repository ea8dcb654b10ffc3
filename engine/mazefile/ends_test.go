package mazefile

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

func TestWithEnds(t *testing.T) {
	const (
		twoStarts = "Two ways in\n#####\n#S.S#\n#.E.#\n#####"
		hill      = "Sbc\naEa"
		cities    = "from,to,km\nZürich,São Paulo,9\nŁódź,Paris,3\nParis,Parma,1\nbar,Bar,1"
	)
	for _, c := range [][4]string{
		{twoStarts, "", "", "maze:3: there is more than one start (S at 1,1 and S at 3,1)"},
		{twoStarts, "3,1", "", "3,1 > 2,2"},
		{twoStarts, " (1, 2) ", "1,1", "1,2 > 1,1"},
		{twoStarts, "0,1", "", "maze:3: the start: 0,1 is on a wall"},
		{twoStarts, "1,1", "5,0", "maze: the goal: 5,0 is outside the maze, whose cells run from 0,0 to 4,3"},
		{twoStarts, "a", "", `maze: the start: "a" is not a cell; write it as X,Y, from 0,0 at the top left`},
		{"S..", "", "", "maze: the maze has no goal"},
		{hill, "a", "", "0,0 0,1 2,1 > 1,1"},
		{hill, "E", "S", "1,1 > 0,0"},
		{hill, "", "q", "maze: the goal: no cell of the map is q"},
		{cities, "", "", "maze: the maze has no start or goal"},
		{cities, "ZURICH", "sao  paulo", "Zürich > São Paulo"},
		{cities, "lodz", "Zu\u0308rich", "Łódź > Zürich"},
		{cities, "bar", "Bar", "bar > Bar"},
		{cities, "BAR", "Bar", `maze: the start: unknown place "BAR"; did you mean "bar" or "Bar"?`},
		{cities, "Pari", "Bar", `maze: the start: unknown place "Pari"; did you mean "Paris"?`},
		{cities, "Paris", "Wellington", `maze: the goal: unknown place "Wellington"; the network has 7 places, such as "Zürich"`},
		{"a 0 2 1", "0", "2", "0 > 2"},
		{"a 1 2 1", "0", "2", `maze: the start: unknown place "0"; the places are numbered 1 to 2`},
	} {
		m, err := read(t, c[0]).WithEnds(c[1], c[2])
		got := fmt.Sprint(err)
		if err == nil {
			got = namesOf(m, m.Starts) + " > " + namesOf(m, m.Goals)
		}
		if got != c[3] {
			t.Errorf("from %q to %q\n gave %s\n want %s", c[1], c[2], got, c[3])
		}
	}
}

func namesOf(m maze.Maze, nodes []maze.Node) string {
	names := make([]string, len(nodes))
	for i, n := range nodes {
		names[i] = m.Name(n)
	}
	return strings.Join(names, " ")
}

func TestScenario(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"a.scen": "version 1.0\r\n\r\n7\tmaps/dao/my map.map\t3\t2\t0\t1\t2\t0\t2.41421\r\n0 a.map 3 2 1 1 0 0 1\r\n0 a.map 4 2 0 0 0 0 0",
	})
	path := filepath.Join(folder, "a.scen")
	queries, err := LoadScenario(t.Context(), path)
	want := Query{3, 7, "maps/dao/my map.map", 3, 2, maze.Cell{Y: 1}, maze.Cell{X: 2}, 2.41421, 0}
	if err != nil || len(queries) != 3 || queries[0] != want || want.MapPath(path) != filepath.Join(folder, "my map.map") {
		t.Fatalf("got %+v, %v", queries, err)
	}
	grid := read(t, "...\n.#.").Maze.Grid
	for i, want := range []string{"<nil>", "line 4: the start 1,1 is on a wall", "line 5: the query is for a map of 4×2, but the map is 3×2"} {
		if got := fmt.Sprint(queries[i].Check(grid)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestBadScenarios(t *testing.T) {
	for text, want := range map[string]string{
		"version 1":                      "s:1: there are no queries",
		"version 1\n0 a.map 3 2 0 0 1":   "s:2: a query has 9 fields",
		"0 a.map 3 2 0 -1 1 1 2":         `s:1: "-1" is not a whole number`,
		"version 1\n0 a 3 2 0 0 1 1 NaN": `s:2: "NaN" is not a length`,
	} {
		if _, err := ReadScenario("s", []byte(text)); !strings.HasPrefix(fmt.Sprint(err), want) {
			t.Errorf("%q gave %v, want %s", text, err, want)
		}
	}
}
