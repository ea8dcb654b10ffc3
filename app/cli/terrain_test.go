package cli

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

func TestARealTileGivesItsTimes(t *testing.T) {
	for _, row := range corpus.Table(t, "mazes/world/expected.tsv") {
		if strings.Contains(row["file"], ".hgt") {
			args := append([]string{"solve", filepath.Join(corpus.Path(t, "mazes/world"), row["file"]), "--json"}, strings.Fields(row["flags"])...)
			checkCost(t, decodeSolution(t, run(t, "", args...).stdout).Cost, row["want"])
		}
	}
}

// overARidge has one way through its voids: 1 km up at 1 in 5, which takes 1,439 s, and 1 km down at 1 in 20, which takes 600.
const overARidge = "ncols 3\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1000\n100 300 250\n-9999 -9999 -9999\n"

func TestSolveGivesTheTimeTheClimbAndAProfile(t *testing.T) {
	ends := []string{"solve", "-", "--from", "0,0", "--to", "2,0"}
	got := run(t, overARidge, ends...)
	for _, want := range []string{"3 voids walled off", ">>E\n###\n34 min, 2.00 km, 200 m up and 50 m down, expanded 3\n300 m  ", "\n100 m ▁", " 2.00 km\n"} {
		if got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%q is not in %+v", want, got)
		}
	}
	var answer struct {
		Format string
		Cost   float64
		Walk   map[string]any
	}
	if err := json.Unmarshal([]byte(run(t, overARidge, append(ends, "--json")...).stdout), &answer); err != nil {
		t.Fatal(err)
	}
	checkCost(t, answer.Cost, "2039.3..2039.4")
	if answer.Format != "terrain" || fmt.Sprint(answer.Walk) != "map[climb:200 descent:50 distance:2000 profile:[[0 100] [1000 300] [2000 250]]]" {
		t.Errorf("got %+v", answer)
	}
}

func TestWhatDoesNotSuitTerrainSaysWhy(t *testing.T) {
	for _, c := range []struct{ stdin, flags, want string }{
		{overARidge, "--algo jps", "jump point search needs a grid whose cells are plain floor or wall"},
		{overARidge, "--estimate height", "the automatic one counts the climb"},
		{overARidge, "--to 1,1", "--to: 1,1 is in a void"},
		{overARidge, "--units degrees", "cannot be in degrees"},
		{strings.Replace(overARidge, "1000", "0.25", 1), "", "in metres or in degrees? Give --units metres or --units degrees"},
		{"S..\n..E", "--units feet", "--units applies to an ESRI grid"},
	} {
		args := append([]string{"solve", "-", "--from", "0,0", "--to", "2,0"}, strings.Fields(c.flags)...)
		if got := run(t, c.stdin, args...); got.code != exitBadInput || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%s gave %+v, want %q", c.flags, got, c.want)
		}
	}
}
