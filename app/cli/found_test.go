package cli

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"edgewise/internal/corpus"
	"edgewise/internal/lists"
)

func numbersOf(text string) []float64 {
	return lists.Map(strings.Split(text, ","), func(field string) float64 {
		number, _ := strconv.ParseFloat(field, 64)
		return number
	})
}

// solvesFound reports whether a picture of the corpus is solved, and fails on a wrong path.
func solvesFound(t *testing.T, row map[string]string, flags ...string) bool {
	got := run(t, "", append([]string{"solve", corpus.Path(t, "mazes/found/"+row["file"]), "--json"}, flags...)...)
	var answer struct {
		Width, Height float64
		Path          [][2]float64
	}
	if got.code != exitAnswered || json.Unmarshal([]byte(got.stdout), &answer) != nil {
		t.Logf("%s %s: exit %d, %s", row["file"], flags, got.code, got.stderr)
		return false
	}
	if row["kind"] != "vector" { // whose points are fractions of the page
		answer.Width, answer.Height = 1, 1
	}
	for _, point := range append(strings.Split(row["via"], ";"), row["from"], row["to"]) {
		at, corridor := numbersOf(point), numbersOf(row["corridor"])[0]*answer.Width
		if !slices.ContainsFunc(answer.Path, func(p [2]float64) bool {
			return math.Hypot(p[0]-at[0]*answer.Width, p[1]-at[1]*answer.Height) <= corridor
		}) {
			t.Errorf("%s %s: the path misses %s", row["file"], flags, point)
		}
	}
	return true
}

func TestFoundPicturesAreSolvedAndNoneWrongly(t *testing.T) {
	rows := corpus.Table(t, "mazes/found/expected.tsv")
	evident, unaided, aided := 0, 0, 0
	for _, row := range rows {
		given := func(column string) string {
			if at := numbersOf(row[column]); row["kind"] == "vector" {
				return fmt.Sprintf("%g%%,%g%%", 100*at[0], 100*at[1])
			}
			return row[column]
		}
		if solvesFound(t, row, "--from", given("from"), "--to", given("to")) {
			aided++
		}
		isSolved := solvesFound(t, row)
		if row["ends_evident"] == "yes" {
			if evident++; isSolved {
				unaided++
			}
		}
	}
	t.Logf("%d of %d with evident ends are solved unaided, and %d of %d with their ends", unaided, evident, aided, len(rows))
	if 100*unaided < 90*evident || 100*aided < 95*len(rows) {
		t.Error("too few are solved")
	}
}

func TestAPicturesFlags(t *testing.T) {
	scan := corpus.ProjectRoot(t) + "/assets/samples/scan.jpg"
	for flags, want := range map[string]string{
		"--from 0%,0% --to 50%,50.5%": "moved the start from 0,0 into the corridor",
		"--crop 0,0,9999,9999":        "margin barred",
		"--crop 1,2,3":                "--crop is X,Y,W,H",
		"--crop 9999,0,5,5":           "the crop holds none of the picture",
		"--invert --threshold 100":    "choose the ends",
		"--page 0":                    "--page counts from 1",
		"--page 2":                    "page",
		"--from 101%,0% --to 50%,50%": "is outside the maze",
		"--from 1,1 --to 50%,50% --crop 20,20,9999,9999": "an end is outside the crop",
	} {
		if got := run(t, "", append([]string{"solve", scan}, strings.Fields(flags)...)...); !strings.Contains(got.stdout+got.stderr, want) {
			t.Errorf("%s: want %q, got %+v", flags, want, got)
		}
	}
	if got := run(t, "S.E", "solve", "-", "--invert"); got.code != exitBadInput || !strings.Contains(got.stderr, "apply to pictures") {
		t.Errorf("--invert on text gave %+v", got)
	}
}
