package mazefile

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/assets"
	"edgewise/engine/maze"
)

// readable is the files that are read, each with the cost of its shortest path
// (-1 if it has no ends) and how it is understood.
var readable = []struct {
	text    string
	cost    float64
	summary string
}{
	{"Sabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi", 31, "height map, from S to E"},
	{"Example\nSabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi", 31, "height map, from S to E"},
	{"hills\n\nSabqponm\nabcryxxl\naccszExk\nacctuvwj\nabdefghi", 31, "height map, from S to E"},
	{"SbcdefghijklmnopqrstuvwxyE", 25, "height map, from S to E"},
	{"aaa\nbbb\nccc", -1, "height map, no ends marked"},

	{"SE", 1, "open grid, from S to E"},
	{"S #\n\n# E", 4, "wall maze, walls #, from S to E"},
	{"#####\n#S  #\n### #\n#E\n#####", 6, "wall maze, walls #, from S to E"},
	{"#####\n\n#S E#\n\n#####", 2, "wall maze, walls #, from S to E"},
	{"#####\n#S   \n#####", 3, "wall maze, walls #, from S to the gap at 4,1"},
	{"%%%%%%\n%P G.%\n%%%%%%", 3, "wall maze, walls %, from P to ."},
	{"#####\n#@.$#\n#####", 2, "wall maze, walls #, from @ to $"},
	{"#####\n#S-X#\n#####", 2, "wall maze, walls #, from S to X"},
	{"3 5\n#####\n#S.E#\n#####", 2, "wall maze, walls #, from S to E"},
	{"5x3* o12\n*1***\n*   *\n***2*", 4, "wall maze, walls *, from 1 to 2"},
	{"⬛⬛⬛⬛\n🟩⬜⬜🟥\n⬛⬛⬛⬛", 3, "wall maze, walls ⬛, from 🟩 to 🟥"},
	{"+-----+\n|S | E|\n|     |\n+-----+", 6, "wall maze, walls -|+, from S to E"},
	{"xxxxx\nxsoex\nxxxxx", 2, "wall maze, walls x, from s to e"},
	{"00000\n01110\n01010\n02030\n00000", 6, "wall maze, walls 0, from 2 to 3"},
	{"S...\n..\n##.E", 5, "wall maze, walls #, from S to E"},
	{"Q1\n#####\n#S E#\n#####\n\n#: wall", 2, "wall maze, walls #, from S to E"},
	{"1091\n1101\n1111", 3, "grid of costs, from top left to bottom right"},
	{"S\nb\nc\nE", -1, "height map, from S to E"},
	{"A B 1\nB C 2\nEND OF INPUT", -1, "road network, 3 places, 2 two-way roads"},
	{"S01\n001\n10E", 4, "wall maze, walls 1, from S to E"},
	{"001\n100\n110", -1, "wall maze, walls 1, no ends marked"},
	{"#####\n#S#S#\n#E..#\n#####", -1, "wall maze, walls #, to E, there is more than one start (S at 1,1 and S at 3,1)"},

	{"# # # # #\n# S #   #\n#     E #\n# # # # #", 3, "matrix, walls #, from S to E"},
	{"X,X,X,X\nS,,,E\nX,X,X,X", 3, "matrix, walls X, from S to E"},
	{"maze = [\n  [1, 0, 1, 1],\n  [1, 0, 0, 1],\n  [1, 1, 0, 1],\n]", 3, "matrix, walls 1, from the gap at 1,0 to the gap at 2,2"},
	{"[['#','S','#'],\n ['#','E','#']]", 1, "matrix, walls #, from S to E"},
	{"3 4\n1 0\n1 3\n1 1 1 1\n0 0 0 0\n1 1 1 1", 3, "matrix, walls 1, from 0,1 to 3,1"},

	{"131\n191\n521", 6, "grid of costs, from top left to bottom right"},
	{"12\n31", 3, "grid of costs, from top left to bottom right"},
	{"9S9\n9#2\n9E3", 15, "grid of costs, from S to E"},

	{"+-+-+\n|S|G|\n+ + +\n|   |\n+-+-+", 3, "box-drawn maze, from S to G"},
	{"+---+---+\n| S | E |\n|   |   |\n+   +   +\n|       |\n|       |\n+---+---+", 3, "box-drawn maze, from S to E"},
	{"╷ ┌─────┐\n│ │ ┌─╴ │\n│ ╵ │ ╶─┤\n└───┴─╴ ╵", 11, "box-drawn maze, from the gap at 0,0 to the gap at 3,2"},
	{"   ____\n| |_  |\n|___| |", -1, "box-drawn maze, from the gap at 0,0 to the gap at 2,1"},

	{"type octile\nheight 2\nwidth 3\nmap\n.S@\nGTW", -1, "Moving AI map, 8 moves, no ends marked"},
	{"edgewise-maze 1 format=heightmap size=3x2 moves=8 goal=2,1\nSbb\naac", 1 + math.Sqrt2, "height map saved by Edgewise, 8 moves, from 0,0 to 2,1"},

	{"a 5 40000000 1", -1, "road network, 2 places, 1 one-way road"},
	{"p edge 2 1\ne 1 2\nv 1 0 0\nv 2 3 4", -1, "road network, 2 places, 2 one-way roads, with positions"},
	{"A,B,1", -1, "road network, 2 places, 1 two-way road"},
	{"1,2,5\n2,3,4\n1,3,9", -1, "road network, 3 places, 3 two-way roads"},
	{"S,1,4\n1,2,3\n2,E,5\nS,E,20", -1, "road network, 4 places, 4 two-way roads"},
	{"Arad,Sibiu,1\nSIBIU,Iași,2\nIas\u0326i,arad.,3", -1, "road network, 3 places, 3 two-way roads"},
	{"km,B,A\nA,−1,0\nB,0,5.0", -1, "road network, 2 places, a table of 1 distance"},
	{"A,B,C,D\n0,1,2,3\n1,0,1,2\n2,1,0,1\n3,2,1,0", -1, "road network, 4 places, a table of 12 distances"},
	{"from,to\nA,B\nB,C", -1, "road network, 3 places, 2 two-way roads"},
	{"id,to,from,km,oneway\n1,B,A,2,yes\n2,C,B,3,no", -1, "road network, 3 places, 2 roads (1 one-way)"},
	{"A,0,0\nB,3,4\nA,B,5", -1, "road network, 2 places, 1 two-way road, with positions"},
	{"from,to,cost\nA,B,5\n\nname,x,y\nA,0,0", -1, "road network, 2 places, 1 two-way road"},
	{",A,B,C\nA,0,4,9\nB,,0,2\nC,,,0", -1, "road network, 3 places, a table of 3 distances"},
	{"0 12 0 7\n12 0 3 0\n0 3 0 1\n7 0 1 0", -1, "road network, 4 places, a table of 8 distances"},
}

func TestWhatIsUnderstood(t *testing.T) {
	for _, c := range readable {
		file, err := Read(t.Context(), "maze", []byte(c.text), Options{}, nil)
		if err != nil {
			t.Errorf("%v, in:\n%s", err, c.text)
		} else if cost := shortest(file.Maze); file.Summary != c.summary || c.cost >= 0 && math.Abs(cost-c.cost) > 1e-9 {
			t.Errorf("got %v, %q\nwant %v, %q, in:\n%s", cost, file.Summary, c.cost, c.summary, c.text)
		}
	}
}

func TestRegressions(t *testing.T) {
	for _, c := range [][3]string{
		{"goal-seen-early.csv", "--from S --to E", "5"},
		{"decrease-key.csv", "--from S --to E", "5"},
		{"diagonal-squeeze.txt", "--moves 8", "none"},
		{"jps-corner.txt", "--moves 8", "4.41421"},
		{"walled-goal.txt", "", "none"},
		{"walled-goal.txt", "--from 3,0 --to 0,0", "refuse"},
		{"rerun.txt", "--from 2,0 --to 2,0", "0"},
		{"side-entrances.png", "", "8"},
	} {
		t.Run(c[0], func(t *testing.T) { checkAnswer(t, filepath.Join("testdata", "regress", c[0]), c[1], c[2]) })
	}
}

func TestSamplesAreSolvable(t *testing.T) {
	for name, c := range map[string]struct {
		format   Format
		from, to string
	}{
		"hills.txt": {HeightMap, "", ""}, "hill.txt": {HeightMap, "a", ""}, "labyrinth.txt": {Walls, "", ""},
		"rooms.txt": {Walls, "", ""}, "costs.txt": {Costs, "", ""}, "mouse.txt": {Boxes, "", ""}, "scan.jpg": {Picture, "", ""},
		"city.map": {MovingAI, "1,7", "126,94"}, "cities.csv": {Roads, "Lisboa", "krakow"},
	} {
		file := read(t, sampleFile(t, name))
		if m, err := file.WithEnds(c.from, c.to); err != nil || file.Format != c.format || math.IsInf(shortest(m), 0) {
			t.Errorf("%s (%s) has no solution: %v", name, file.Summary, err)
		}
	}
}

func sampleFile(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := fs.ReadFile(assets.Samples, "samples/"+name)
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

func TestEachReadingOfAnAmbiguityLoads(t *testing.T) {
	for text, want := range map[string]string{
		"S111\n1001\n1001\n111E":             "maze:1: ambiguous: are the walls 1 or 0? --wall [Walls are 1] [Walls are 0]",
		"01000\n01100\n00100\n00110\n00010":  "maze:1: ambiguous: are the walls 1 or 0? --wall [Walls are 1] [Walls are 0]",
		"101\n111\n001":                      "maze:1: ambiguous: are the walls 1 or 0? --wall [Walls are 1] [Walls are 0]",
		"#####\n#S~~#\n#..E#\n#####":         `maze:2: ambiguous: is "~" a wall or floor? --wall [Walls are #] [Walls are #~]`,
		"0,1,0,1\n1,0,1,0\n0,1,0,0\n1,0,0,0": "maze:1: ambiguous: is this a maze of walls or a table of which places are joined? --format [As a matrix] [As a road network]",
	} {
		_, err := Read(t.Context(), "maze", []byte(text), Options{}, nil)
		ambiguity, ok := errors.AsType[*AmbiguityError](err)
		if !ok || questionOf(err) != want {
			t.Errorf("got %v\nwant %s", questionOf(err), want)
			continue
		}
		var mazes []maze.Maze
		for _, reading := range ambiguity.Readings {
			file, err := Read(t.Context(), "maze", []byte(text), reading.Options, nil)
			if err != nil {
				t.Fatalf("%s: %v", reading.Label, err)
			}
			mazes = append(mazes, file.Maze)
		}
		if isSameMaze(mazes[0], mazes[1]) {
			t.Errorf("both readings of %q are the same", text)
		}
	}
}

func TestOptionsCorrectTheReading(t *testing.T) {
	for _, c := range []struct {
		text    string
		options Options
		want    string
	}{
		{"011\n001", Options{Format: Costs}, "grid of costs, from top left to bottom right"},
		{"191\n121", Options{Walls: "9"}, "wall maze, walls 9, no ends marked"},
		{"S,-1,E\n0,9,0", Options{Walls: "-1,9"}, "matrix, walls 9,-1, from S to E"},
		{"S,1,E\n0,-1,0", Options{Walls: "-1"}, "matrix, walls -1, from S to E"},
		{"+-+-+\n|S E|\n+-+-+", Options{Format: Walls}, "wall maze, walls +-|, from S to E"},
		{"A,B,1\nB,C,2", Options{OneWay: true}, "road network, 3 places, 2 one-way roads"},
	} {
		if file, err := Read(t.Context(), "maze", []byte(c.text), c.options, nil); err != nil || file.Summary != c.want {
			t.Errorf("%q with %+v gave %+v, %v", c.text, c.options, file, err)
		}
	}
}

func TestNumbersAsPeopleWriteThem(t *testing.T) {
	for row, want := range map[string]float64{
		"A;B;1,5": 1.5, "A;B;1,234": 1.234, "A;B;1.234,5": 1234.5, `A,B,"1,234.5"`: 1234.5, "A;B;1 234": 1234,
		`A,B,"1,234,567"`: 1234567, "A,B,1e3": 1000, "A,B,+2": 2, "A,B,\"1,234\"\nB,C,0.5": 1234,
	} {
		if got := read(t, row).Maze.Graph.Arcs()[0].Cost; got != want {
			t.Errorf("%s costs %v, want %v", row, got, want)
		}
	}
}

func writeFiles(t *testing.T, files map[string]string) (folder string) {
	t.Helper()
	folder = t.TempDir()
	for name, content := range files {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return folder
}

func TestDIMACSPositionsAreBesideIt(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"a.gr": "a 1 2 9", "a.co": "c x y\np aux sp co 2\nv 2 3 4\nv 1 -1 0\n", "b.gr": "a 1 2 9", "b.co": "v 1 0 0\nv 2 3",
	})
	file, err := Load(t.Context(), filepath.Join(folder, "a.gr"), Options{}, nil)
	if err != nil || !slices.Equal(file.Maze.Graph.Points(), []maze.Point{{X: -1}, {X: 3, Y: 4}}) {
		t.Errorf("got %+v, %v", file, err)
	}
	if _, err = Load(t.Context(), filepath.Join(folder, "b.gr"), Options{}, nil); !strings.Contains(fmt.Sprint(err), "b.co:2: ") {
		t.Errorf("a damaged .co gave %v", err)
	}
}

func TestLatitudeAndLongitudeBecomeKilometres(t *testing.T) {
	for _, places := range []string{"city,lon,lat\nA,10,60\nB,12,60\nC,10,61\n", "A,60.0,10.0\nB,60.0,12.0\nC,61.0,10.0\n"} {
		p := read(t, places+"A,B,1\nA,C,1").Maze.Graph.Points()
		if east, north := p[1].X-p[0].X, p[2].Y-p[0].Y; math.Abs(east-110) > 2 || math.Abs(north-111) > 1 {
			t.Errorf("B is %v km east of A, and C %v km north", east, north)
		}
	}
}

// questionOf returns an error's text, with the flag and the answers of an ambiguity.
func questionOf(err error) string {
	text := fmt.Sprint(err)
	if ambiguity, ok := errors.AsType[*AmbiguityError](err); ok {
		text += " " + ambiguity.Flag
		for _, reading := range ambiguity.Readings {
			text += " [" + reading.Label + "]"
		}
	}
	return text
}
