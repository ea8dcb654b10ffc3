package cli

import (
	"encoding/json"
	"image"
	_ "image/gif"
	_ "image/jpeg"
	_ "image/png"
	"math"
	"os"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

const (
	smallHills = "Sabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi\n"
	// In deadEnd, the way that looks best at first is shut.
	deadEnd    = "#######\n#S  #E#\n# ### #\n#     #\n#######\n"
	walledOff  = "#####\n#S#E#\n#####\n"
	threeTowns = "from,to,cost\nAvon,Bath,2\nBath,Crewe,3\nCrewe,Avon,1\n"
)

type solution struct {
	Format, Algorithm string
	Width, Height     int
	Found, Shortest   bool
	Cost              float64
	Path              []any
	Expanded          int
}

func decodeSolution(t *testing.T, line string) (s solution) {
	t.Helper()
	if err := json.Unmarshal([]byte(line), &s); err != nil {
		t.Fatalf("%v in %.200q", err, line)
	}
	return s
}

func TestSolvePrintsWhatItReadAndArrows(t *testing.T) {
	got := run(t, deadEnd, "solve", "-", "--algo", "dijkstra")
	want := regexp.MustCompile(`^standard input: wall maze.*\n#######\n#v\.\.#E#\n#v###\^#\n#>>>>\^#\n#######\nCost 8, expanded 11\n$`)
	if got.code != 0 || got.stderr != "" || !want.MatchString(got.stdout) {
		t.Errorf("got %+v", got)
	}
}

func TestSolveFlags(t *testing.T) {
	for _, c := range []struct {
		maze, flags string
		cost        float64
	}{
		{smallHills, "", 31},
		{smallHills, "--from a", 29},
		{smallHills, "--estimate height", 31},
		{smallHills, "--from 2,2 --to 2,2", 0},
		{"#####\n#S  #\n#  E#\n#####\n", "--moves 8 --algo jps", 1 + math.Sqrt2},
		{"S#.\n.%.\n..E\n", "--format walls --wall % --to 2,0", 2},
		{threeTowns, "--from avon --to Crewe", 1},
		{threeTowns, "--from Avon --to Crewe --one-way", 5},
	} {
		got := run(t, c.maze, strings.Fields("solve - --json "+c.flags)...)
		if got.code != 0 {
			t.Fatalf("%s: got %+v", c.flags, got)
		}
		if s := decodeSolution(t, got.stdout); !s.Found || math.Abs(s.Cost-c.cost) > 1e-12 || s.Format == "" || len(s.Path) == 0 {
			t.Errorf("%s: got %+v, want cost %v", c.flags, s, c.cost)
		}
	}
}

func TestSolveSaysPlainlyThatItFoundNothing(t *testing.T) {
	const reach = "search reached 1 cell, and came closest to the goal at 1,1 (2 cells away)"
	if got := run(t, walledOff, "solve", "-"); got.code != exitNo || !strings.Contains(got.stdout, "No path") || !strings.Contains(got.stdout, reach) {
		t.Errorf("got %+v", got)
	}
	if got := run(t, walledOff, "solve", "-", "--json"); got.code != exitNo || decodeSolution(t, got.stdout).Found || !strings.Contains(got.stdout, reach+`"]`) {
		t.Errorf("got %+v", got)
	}
	got := run(t, deadEnd, "solve", "-", "--algo", "beam", "--beam-width", "1")
	if got.code != exitNo || !strings.Contains(got.stdout, "there may be a path") || !strings.HasPrefix(got.stderr, "edgewise: warning: ") {
		t.Errorf("got %+v", got)
	}
}

func TestSolveRefusesWithTheReason(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, c := range []struct{ maze, args, want string }{
		{"", "", "one maze file"},
		{"", "absent.txt", "absent.txt: "},
		{"", "absent.txt -o solved.bmp", "must end in one of .png"},
		{deadEnd, "- --algo best", "astar"},
		{deadEnd, "- --moves 6", "4 or 8"},
		{deadEnd, "- --from 0,0", "wall"},
		{deadEnd, "- --algo bfs --weight 2", "--weight does not apply to bfs"},
		{deadEnd, "- --weight 0", "above 0"},
		{deadEnd, "- --weight -1", "above 0"},
		{deadEnd, "- --beam-width 3", "only to beam"},
		{deadEnd, "- --algo dijkstra --estimate octile", "does not apply"},
		{deadEnd, "- --threshold 100", "applies to pictures"},
		{deadEnd, "- --one-way", "applies to roads"},
		{deadEnd, "- --scale 2", "applies to a picture"},
		{deadEnd, "- --scale 0 -o a.png", "above 0"},
		{deadEnd, "- --scale 9000 -o a.png", "smaller scale"},
		{deadEnd, "- -o absent/a.png", "cannot be saved"},
		{smallHills, "- --algo jps", "standard input: "},
		{threeTowns, "-", "--from"},
		{threeTowns, "- --from Avon --to Bath --moves 8", "applies to grids"},
	} {
		got := run(t, c.maze, strings.Fields("solve "+c.args)...)
		if got.code != exitBadInput || got.stdout != "" || !strings.HasPrefix(got.stderr, "edgewise: ") || !strings.Contains(got.stderr, c.want) {
			t.Errorf("%s: got %+v, want %q", c.args, got, c.want)
		}
	}
	if left, _ := os.ReadDir("."); len(left) > 0 {
		t.Errorf("%v was left behind", left)
	}
}

func TestSolveSavesEachKindOfFile(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, begins := range map[string]string{
		"a.png": "\x89PNG", "a.JPG": "\xff\xd8", "a.gif": "GIF89a", "a.svg": "<svg", "a.txt": "#######\n#v", "a.json": `{"format":"walls"`,
	} {
		got := run(t, deadEnd, "solve", "-", "-o", name)
		if saved, err := os.ReadFile(name); got.code != 0 || err != nil || !strings.HasPrefix(string(saved), begins) {
			t.Errorf("%s: got %+v, %.20q, %v", name, got, saved, err)
		}
	}
}

func TestCompare(t *testing.T) {
	got := run(t, smallHills, "compare", "-")
	want := regexp.MustCompile(`\nAlgorithm +Cost +Expanded +Largest open +Time +Shortest\nDijkstra +31 .* yes\nA\* +31 .* yes\n$`)
	if got.code != 0 || !want.MatchString(got.stdout) {
		t.Errorf("got %+v", got)
	}
	got = run(t, threeTowns+"Avon,Dover,9\nCrewe,Dover,1\n", "compare", "-", "--from", "Avon", "--to", "Dover", "--algo", "bfs,astar", "--json")
	first, second, _ := strings.Cut(got.stdout, "\n")
	if a, b := decodeSolution(t, first), decodeSolution(t, second); a.Algorithm != "bfs" || a.Cost != 9 || a.Shortest || b.Cost != 2 || !b.Shortest {
		t.Errorf("got %+v", got)
	}
	if got := run(t, walledOff, "compare", "-"); got.code != exitNo || !strings.Contains(got.stdout, "no path") {
		t.Errorf("got %+v", got)
	}
}

func TestComparedPicturesStandSideBySide(t *testing.T) {
	t.Chdir(t.TempDir())
	width := func(command, name string) int {
		run(t, deadEnd, command, "-", "--scale", "40", "-o", name)
		saved, _ := os.ReadFile(name)
		config, _, err := image.DecodeConfig(strings.NewReader(string(saved)))
		if err != nil {
			t.Fatal(name, err)
		}
		return config.Width
	}
	for _, name := range []string{"a.png", "a.jpg", "a.gif"} {
		if one, two := width("solve", name), width("compare", name); two != 2*one {
			t.Errorf("%s is %d wide for one search and %d for two", name, one, two)
		}
	}
}

func TestSolveAnswersTheCorpus(t *testing.T) {
	for _, row := range corpus.Table(t, "mazes/expected.tsv") {
		t.Run(row["file"]+" "+row["flags"], func(t *testing.T) {
			got := run(t, "", append([]string{"solve", corpus.Path(t, "mazes/"+row["file"]), "--json"}, strings.Fields(row["flags"])...)...)
			switch want := row["want"]; {
			case want == "refuse" || row["may_ask"] != "" && got.code == exitBadInput:
				if got.code != exitBadInput || !strings.Contains(got.stderr, row["file"]) || want != "refuse" && !strings.Contains(got.stderr, "--") {
					t.Errorf("got %+v", got)
				}
			case want == "none":
				if got.code != exitNo || decodeSolution(t, got.stdout).Found {
					t.Errorf("got %+v", got)
				}
			case got.code != 0:
				t.Errorf("got %+v", got)
			default:
				checkCost(t, decodeSolution(t, got.stdout).Cost, want)
			}
		})
	}
}

// checkCost compares a cost with a number, or a range written low..high.
func checkCost(t *testing.T, cost float64, want string) {
	t.Helper()
	limits := strings.Split(want, "..")
	low, errLow := strconv.ParseFloat(limits[0], 64)
	high, errHigh := strconv.ParseFloat(limits[len(limits)-1], 64)
	if errLow != nil || errHigh != nil || cost < low-1e-5 || cost > high+1e-5 {
		t.Errorf("the cost is %v, want %s", cost, want)
	}
}
