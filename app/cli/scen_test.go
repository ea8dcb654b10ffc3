package cli

import (
	"encoding/json"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

const yardMap = "type octile\nheight 3\nwidth 5\nmap\n...@.\n...@.\n...@.\n"

// writeScenario saves some queries beside two maps, and returns their file.
func writeScenario(t *testing.T, queries ...string) string {
	t.Helper()
	folder := t.TempDir()
	for name, text := range map[string]string{
		"yard.map":  yardMap,
		"lane.map":  "type octile\nheight 1\nwidth 4\nmap\n....\n",
		"test.scen": "version 1\n" + strings.Join(queries, "\n"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(folder, "test.scen")
}

func runScen(t *testing.T, stdin string, args ...string) (scenarioReport, int) {
	t.Helper()
	got := run(t, stdin, append([]string{"scen", "--json"}, args...)...)
	var report scenarioReport
	if err := json.Unmarshal([]byte(got.stdout), &report); err != nil {
		t.Fatalf("%+v: %v", got, err)
	}
	return report, got.code
}

func TestScenKeepsTheOrderOfQueriesOnSeveralMaps(t *testing.T) {
	path := writeScenario(t, "0 maps/yard.map 5 3 0 0 2 2 2.82843", "0 lane.map 4 1 0 0 3 0 3", "0 maps/yard.map 5 3 1 1 1 1 0")
	for _, algorithm := range []string{"astar", "dijkstra", "jps"} {
		r, code := runScen(t, "", path, "--algo", algorithm)
		if code != 0 || r.Queries != 3 || r.Wrong != 0 || *r.Costs[0] != 2*math.Sqrt2 || *r.Costs[1] != 3 || *r.Costs[2] != 0 ||
			r.Expanded < 5 || r.Algorithm != algorithm {
			t.Errorf("%s: exit %d, %+v", algorithm, code, r)
		}
	}
}

func TestScenReportsWrongLengths(t *testing.T) {
	path := writeScenario(t, "0 yard.map 5 3 0 0 2 0 2.00009", "0 yard.map 5 3 0 0 2 0 2.00011", "0 yard.map 5 3 0 0 4 0 4")
	if r, code := runScen(t, "", path); code != exitNo || r.Wrong != 2 || *r.Costs[1] != 2 || r.Costs[2] != nil {
		t.Errorf("exit %d, %+v", code, r)
	}
	got := run(t, "", "scen", path)
	for _, want := range []string{"line 3: from 0,0 to 2,0 the file says 2.00011, but found 2.00000\n", "found no path\n", "wrong      2\n"} {
		if got.code != exitNo || !strings.Contains(got.stdout, want) {
			t.Errorf("got %+v, want %q", got, want)
		}
	}
}

func TestScenAllowsOneUnitInTheSixthDigit(t *testing.T) {
	longMap := "type octile\nheight 1\nwidth 2000\nmap\n" + strings.Repeat(".", 2000)
	path := writeScenario(t, "0 x 2000 1 0 0 1500 0 1500.009", "0 x 2000 1 0 0 1500 0 1500.011", "0 y 2000 1 0 0 500 0 500.009")
	if r, _ := runScen(t, longMap, path, "--map", "-"); r.Wrong != 2 {
		t.Errorf("got %+v, want the last two wrong", r)
	}
}

func TestScenReadsStandardInput(t *testing.T) {
	yard := filepath.Join(filepath.Dir(writeScenario(t)), "yard.map")
	if r, code := runScen(t, "version 1\n0 other.map 5 3 0 0 2 0 2\n", "-", "--map", yard); code != 0 || r.Queries != 1 {
		t.Errorf("exit %d, %+v", code, r)
	}
}

func TestScenRefusesBadInput(t *testing.T) {
	for query, want := range map[string]string{
		"0 gone.map 5 3 0 0 2 0 2": "test.scen:2: the map gone.map is not beside the scenario",
		"0 yard.map 6 3 0 0 2 0 2": "test.scen:2: the query is for a map of 6×3",
		"0 yard.map 5 3 3 0 2 0 2": "test.scen:2: the start",
		"0 yard.map 5 3 0 0 2 9 2": "test.scen:2: the goal",
		"0 yard.map 5 3 0 0":       "test.scen:2: a query has 9 fields",
	} {
		if got := run(t, "", "scen", writeScenario(t, query)); got.code != exitBadInput || got.stdout != "" || !strings.Contains(got.stderr, want) {
			t.Errorf("%q gave %+v, want %q", query, got, want)
		}
	}
	if got := run(t, "", "scen", writeScenario(t), "--algo", "quick"); got.code != exitBadInput || !strings.Contains(got.stderr, "jps") {
		t.Errorf("an unknown algorithm gave %+v", got)
	}
}

func TestScenOnAPublishedScenario(t *testing.T) {
	if r, code := runScen(t, "", corpus.Path(t, "mazes/movingai/arena.map.scen")); code != 0 || r.Queries != 160 || len(r.Costs) != 160 {
		t.Errorf("exit %d with %d queries, %d wrong", code, r.Queries, r.Wrong)
	}
}
