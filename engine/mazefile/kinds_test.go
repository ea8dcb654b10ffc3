package mazefile

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"edgewise/engine"
)

const (
	fourByFive = "3,1,4,2,5\n1,4,2,8,1\n2,9,1,3,4\n6,2,7,1,2"
	hexRows    = "D53\nD52\nD56"
)

// ring returns a small maze in two tiles.
func ring(wall, floor string) string {
	return strings.NewReplacer("#", wall+",", ".", floor+",").Replace("#######\n#.....#\n#.###.#\n#...#.#\n#######")
}

func tmx(layer, data string) string {
	return `<?xml version="1.0" encoding="ISO-8859-1"?>` + "\n" + `<map width="3" height="2"><tileset><tile id="1"/></tileset>` +
		`<group><layer name="` + layer + `">` + data + "</layer></group></map>"
}

func packed(text string, packer func(io.Writer) io.WriteCloser) []byte {
	var data bytes.Buffer
	w := packer(&data)
	_, _ = io.WriteString(w, text) // to memory
	w.Close()
	return data.Bytes()
}

func asGzip(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) }
func asZlib(w io.Writer) io.WriteCloser { return zlib.NewWriter(w) }

func asZstd(w io.Writer) io.WriteCloser {
	encoder, _ := zstd.NewWriter(w, zstd.WithEncoderConcurrency(1))
	return encoder
}

// base64Layer has one tile, turned over, in the middle of the top row.
func base64Layer(compression string, packer func(io.Writer) io.WriteCloser) string {
	tiles := []byte("\x00\x00\x00\x00\x05\x00\x00\x80" + strings.Repeat("\x00", 16))
	if packer != nil {
		tiles = packed(string(tiles), packer)
	}
	return `<data encoding="base64" compression="` + compression + `">` + base64.StdEncoding.EncodeToString(tiles) + "</data>"
}

// kinds is files that are easily misread. Ends is "FROM TO". Want is the cost,
// perhaps with part of a note after "; ", or else part of the error.
var kinds = []struct {
	text, ends, want string
	options          Options
}{
	// Directions.
	{text: "from,to,km,direction\nA,B,1,forward\nB,C,1,both\nA,C,9,<->", ends: "C A", want: `9; from column "direction"`},
	{text: "from,to,km,direction\nA,B,1,N\nB,C,1,E\nA,C,9,NE", ends: "C A", want: `2; left out column "direction"`},
	{text: "from,to,km,bidirectional\nA,B,1,FALSE\nB,C,1,TRUE\nA,C,9,TRUE", ends: "C A", want: "9"},
	{text: "from,to,km,oneway\nA,B,1,F\nB,C,1,B\nA,C,9,T", ends: "C A", want: "9"},
	{text: "A -- B 5\nB -> C 3\nA -- C 30", ends: "C A", want: `30; the directions are from column "2"`},
	{text: "from,type,to,km\nB,<-,A,5\nB,-,C,3\nA,↔,C,30", ends: "C A", want: "30"},
	{text: "A,B,1,oneway\nB,C,1\nA,C,9", ends: "C A", want: "9"},
	{text: "A,B,1,yes\nB,C,1,no", want: "maze:1: column 4 holds yes or no"},
	{text: "Source,Target,Type\nA,B,Directed\nB,C,Mixed", want: `maze:3: "Mixed" in column "Type" does not say`},
	{text: "source;target;Cost;ReverseCost\nA;B;1,5;-1\nB;C;1;1\nA;C;9;8", ends: "C A", want: "8; the way back"},
	{text: "source,target,length,cost,reverse_cost\nA,B,10,1,-1\nB,C,10,1,1\nA,C,90,9,8", ends: "C A", want: "90", options: Options{Cost: "length"}},

	// Costs.
	{text: "from,to,max_weight,length_m\nA,B,50,1\nB,C,50,1", ends: "A C", want: `2; left out column "max_weight"`},
	{text: "from,to,distance,time\nA,B,2,1\nB,C,2,1", ends: "A C", want: `4; left out column "time"`},
	{text: "from,to,distance,time\nA,B,2,7\nB,C,2,1", ends: "A C", want: "8", options: Options{Cost: "Time"}},
	{text: "from,to,distance,time\nA,B,2,7\nB,C,2,1", ends: "A C", want: "2", options: Options{Cost: "none"}},
	{text: "from,to,slope,toll\nA,B,2,1\nB,C,2,1", want: `which of the columns "slope", "toll" is the cost? --cost`},
	{text: "from,to,m\nA,B,\"1,250\"\nB,C,980", ends: "A C", want: "2230; as 1250"},
	{text: "from,to,km\nA,B,1.250\nB,C,2.500", ends: "A C", want: "3.75; with decimals"},
	{text: "from,to,km\nA,B,1 2", want: `maze:2: the cost "1 2" is not a number`},

	// Rows and headers.
	{text: "from,to,km\n#1,#2,5\n#2,#3,4", ends: "#1 #3", want: "9; not for a comment"},
	{text: "from,to,km\nA,B,5\nB,C,4\n#A,C,1", ends: "A C", want: "9; skipped line 4 as a comment"},
	{text: "from,to,km,note\nA,B,5,\"oops\nB,C,4,x", want: "maze:2: a quote that opens on this line is never closed"},
	{text: "from,to,km,note\nA,B,5,5\" pipe\nB,C,4,x", ends: "A C", want: "9"},
	{text: "from,to,km\n\"A\" , \"B\" ,5\nB,C,4", ends: "A C", want: "9"},
	{text: "from,to,km\nA,B,5\nB;C;4\nA,C,20", want: "maze:3: a road needs"},
	{text: "Roads of Kent, 2024\nfrom,to\nA,B\nB,C", ends: "A C", want: "2; skipped line 1"},
	{text: "1,A,B,5\n2,B,C,4\n3,A,C,30", ends: "A C", want: "9"},
	{text: "id,a,b,length\n1,10,20,5\n2,20,30,4\n3,10,30,30", ends: "10 30", want: `9; took the columns "a", "b"`},
	{text: "from,to,km\nZürich,B,5\nZurich,C,4", ends: "B C", want: "+Inf; as two places"},

	// Tables of distances.
	{text: ",A,B,C\nA,0,5,1e9\nB,5,0,1e9\nC,1e9,1e9,0", ends: "A C", want: "+Inf; took 1000000000 for no road"},
	{text: ",A,B,C\nA,0,5,1000\nB,5,0,1000\nC,1000,1000,0", ends: "A C", want: "1000; not for no road"},
	{text: ",A,B,C,D\nA,0,5,-,30\nB,,0,4,-\nC,,,0,1\nD,,,,0", ends: "D A", want: "10; both ways"},
	{text: ",A,B,C,D\nA,0,0,0,0\nB,5,0,0,0\nC,20,4,0,0\nD,30,20,1,0", ends: "A D", want: "10"},
	{text: ",A,B,C\nA,0,5,-1\nB,-1,0,4\nC,-1,-1,0", ends: "C A", want: "+Inf; one way"},
	{text: "  A B C D\nA 0 5 20 30\nB   0 4 20\nC     0 1\nD       0", ends: "D A", want: "10"},
	{text: ",A,B,C\nB,5\nC,20,4\nD,30,20,1", ends: "A D", want: "10"},
	{text: ",B,C,D\nA,5,20,30\nB,,4,20\nC,,,1", ends: "D A", want: "10"},
	{text: "Mileage\n\nAston\n5 Brill\n20 4 New Chard\n30 20 1 Deal", ends: "Aston Deal", want: "10"},
	{text: "Aston,5,20,30\nBrill,4,20\nChard,1\nDeal", ends: "Deal Aston", want: "10"},
	{text: "Aston,,,\nBrill,5,,\nChard,20,4,\nDeal,30,20,1", ends: "Deal Aston", want: "10"},
	{text: "0\n5,0\n20,4,0\n30,20,1,0", ends: "0 3", want: "10"},
	{text: "Aston\nBrill,5\nChard,20,4\nDeal,30,1\nEton,1,2,3,4", want: "maze:4: this row is not as long"},

	// DIMACS.
	{text: "p edge 3 4\ne 1 2\ne 2 3", ends: "1 3", want: "2; the p line states 4"},
	{text: "p edge 3 3\ne 1 2\ne 2 3", want: "maze:3: the file is truncated"},
	{text: "p aux sp co 2\nv 1 0 0", want: "open the .gr file"},

	// Lists of neighbours, and graphs.
	{text: "A -> B(5), C(20)\nB -> C(4)", ends: "A C", want: "9; one way, as listed"},
	{text: "Graph:\nA: B 5 km, C 20 km\nB: C 4 km", ends: "A C", want: "9"},
	{text: "A:B,5 C,20\nB:C,4", ends: "A C", want: "9"},
	{text: "A: B C\nB: D\nD: C", ends: "A D", want: "2; cost 1"},
	{text: "0: 1 2\n1: 3\n2: 3\n3:", ends: "0 3", want: "2"},
	{text: "0: 1 5, 2 20\n1: 2 4", ends: "0 2", want: "9"},
	{text: "New York: Old Town 5, Far Away 20\nOld Town: Far Away 4", ends: "New_York Far_Away", want: "9"},
	{text: "A: B -5, C 20\nB: C 4", want: "maze:1: the cost -5 is negative"},
	{text: "graph = {\n 'A': [('B', 5), ('C', 20)],  # far\n 'B': [('C', 4)],\n}\nh = 3", ends: "A C", want: "9; skipped line 5"},
	{text: "{'A': set(['B']), 'B': {'C', 'A'}, 'C': set()}", ends: "A C", want: "2"},
	{text: "{0: {1: {'weight': 5}, 2: {'weight': 20}}, 1: {2: {'weight': 4}}}", ends: "0 2", want: "9"},
	{text: `{"graph":{"A":[{"to":"B","cost":5}],"B":[{"to":"C","cost":4}]},"start":"A","goal":"C"}`, want: "9"},
	{text: "{\"A\":{\"B\":5},\n\"B\":{\"C\":4}", want: "maze:2: the JSON is truncated"},
	{text: "digraph { edge[weight=5]; A->B; B->C[weight=4]; A->{C D}[weight=20] /* -> */ }", ends: "A C", want: "9"},
	{text: "digraph {\nA->B [label=2, dir=both]\nB->C [label=3, weight=100]\n}", ends: "B A", want: `2; "label"`},
	{text: "digraph {\nA->B [label=1]\nB->C [label=\"4 km\"]}", want: `maze:3: the cost "4 km" is not a number`},
	{text: "graph {\nA--B\nB->C}", want: "maze:3: the edges of this graph are written --"},
	{text: `<graphml><key id="w" for="edge" attr.name="weight"><default>7</default></key><graph edgedefault="undirected">` +
		`<edge source="B" target="A"/><edge source="B" target="C" directed="true"><data key="w">2</data></edge></graph></graphml>`, ends: "A C", want: "9"},

	// Grids.
	{text: strings.Replace(fourByFive, "3,1,4,", "3,1,", 1), want: "maze:1: the rows differ"},
	{text: strings.Replace(fourByFive, "3,1,4,2", "3,1,#N/A,#REF!", 1), want: `maze:1: in column 3, the cost "#N/A"`},
	{text: strings.Replace(fourByFive, "7,1,2", "five,1,2", 1), want: "maze:4: in column 3"},
	{text: strings.Replace(fourByFive, "2,9,1", "2,-9999,1", 1), want: "maze:3: ambiguous: the cost -9999 is negative"},
	{text: "3??25\n14281\n29134", want: `maze:1: "?" in column 2`},
	{text: "col1,col2,col3,col4,col5\n" + fourByFive, want: "14; a header"},
	{text: ",0,1,2,3,4\n0,1,0,1,1,1\n1,1,0,0,0,1\n2,1,1,1,0,1", want: "4; as labels"},
	{text: "12;40,5;7\n5;61;9\n8,25;11;52", want: "76.25"},
	{text: "111 222 inf 444\n555 666 777 888", want: "2553"},
	{text: "10,50,0,20\n20,0,30,10\n70,20,40,10", want: "160; as costs", options: Options{Walls: "0"}},
	{text: ring("12", "45"), ends: "1,1 5,3", want: "6; for tiles"},
	{text: ring("0", "-1"), ends: "1,1 5,3", want: "6; an empty cell"},
	{text: ring("-1", "5"), ends: "1,1 5,3", want: "6; -1 for a wall"},
	{text: ring("3", "1"), want: "tiles, some of them walls, or costs? --wall [Walls are 3] [As a grid of costs]"},
	{text: "(1, 1)\n(2, 1)\n(3, 1)\n(3, 2)\n(3, 3)", want: "a list of coordinates"},
	{text: "ncols 2\nnrows 2\ncellsize 1\n1 -9999 30 4", want: "34; NODATA", options: Options{Format: Costs}},
	{text: "ncols 2\nnrows 2\ncellsize 1\n1 2 3", want: "maze:4: there are 3 values", options: Options{Format: Costs}},
	{text: "#######\n#S.G..#\n#.###.#\n#....X#\n#######\nS = start, X = exit, G = gold", want: `6; took "G" for floor`},
	{text: "+--+--+--+\n|S  F   E|\n+--+--+--+", want: "maze:2: there is more than one goal"},
	{text: "S#   \n #  E\n     ", want: "7"},
	{text: "##########\n#S       #\n######## #\n#E   door#", want: "16"},
	{text: "```S..\n.#.\n..E```", want: "4"},

	// JSON, bits and Tiled.
	{text: `{"maze":{"rows":["#####","#...#","#.#.#","#####"]},"start":{"x":1,"y":2},"goal":{"row":2,"col":3}}`, want: "4"},
	{text: `{"grid":[[0,0,0],[0,1,0],[0,0,0]],"start":[0,1],"goal":[2,2]}`, want: "x and y, or row and column"},
	{text: "[[1,1,1],\n[0,\nnull,0]]", want: `maze:3: "null" is not a cell`},
	{text: `{"walls":[[1,1],[1,2]]}`, want: "a list of coordinates"},
	{text: `{"nodes":["A"],"links":[{"source":"A","target":"A"}]}`, want: "a list of edges in JSON"},
	{text: hexRows, ends: "0,0 0,2", want: "6"},
	{text: "2AC\n2AD\n2A9", ends: "0,0 0,2", want: "6; a passage"},
	{text: "[[13,5,3],[9,1,2],[14,12,6]]", ends: "0,0 0,2", want: "6"},
	{text: tmx("Walls", base64Layer("", nil)), ends: "0,0 2,0", want: "4"},
	{text: tmx("solid", base64Layer("zlib", asZlib)), ends: "0,0 2,0", want: "4"},
	{text: tmx("collisionLayer", base64Layer("zstd", asZstd)), ends: "0,0 2,0", want: "4"},
	{text: tmx("Layer 1", base64Layer("gzip", asGzip)), want: "which one blocks? --wall [Walls are Layer 1]"},
	{text: tmx("Layer 1", base64Layer("gzip", asGzip)), ends: "0,0 2,0", want: "4", options: Options{Walls: "5"}},
	{text: tmx("walls", `<data><tile/><tile gid="2"/><tile/><tile/><tile/><tile/></data>`), ends: "0,0 2,0", want: "4"},

	// As a spreadsheet or a data frame saves it again.
	{text: ",A,B,C,\nA,0,\nB,8,0,\nC,-,5,0,", ends: "A C", want: "13"},
	{text: "Miles\nPlace,Street,1 Elm St,2 OAK RD,3 Ash Way\nInn,1 Elm St,0\nMill,2 Oak Rd,4,0\nDock,3 Ash Way,9,2,0", want: "6; as a title", ends: "1 Elm St>3 Ash Way"},
	{text: ",S,N,W,E,cell\n0,0,0,0,1,\"(1, 1)\"\n1,0,0,1,0,\"(1, 2)\"", ends: "0,0 1,0", want: "1; left out column 1"},
	{text: `{"grid": [[0.0, 1.0], [0.0, 0.0]], "start": [0.0, 0.0], "goal": ["1", "1"]}`, want: "2"},

	// Limits, and formats that are known but not read.
	{text: strings.Repeat("[", 101), want: "maze:1: this is nested deeper"},
	{text: "digraph " + strings.Repeat("{", 101), want: "maze:1: this is nested deeper"},
	{text: "<graphml>" + strings.Repeat("<desc>", 100), want: "maze:1: this is nested deeper"},
	{text: strings.Replace(tmx("walls", base64Layer("zlib", asZlib)), `"3" height="2"`, `"16000" height="16000"`, 1), want: "unpacks to more than"},
	{text: string(packed("S.E", asGzip)[:20]), want: "maze: the gzip file is truncated"},
	{text: "\x00\x00\x00\x18ftypheic\x00\x00\x00\x00mif1heic", want: "a HEIC picture, which Edgewise does not read; save it as PNG"},
	{text: "\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + strings.Repeat("\x00", 600), want: "save a spreadsheet as CSV"},
	{text: "<?xml version='1.0'?>\n<!-- a -->\n<osmChange version='0.6'>", want: "a list of changes to OpenStreetMap"},
	{text: "NAME: t\nNODE_COORD_SECTION\n1 37 52\n2 49 49\n3 52 64", want: "a TSPLIB list"},
	{text: "north: 30\nsouth: 0\neast: 30\nwest: 0\nrows: 2\ncols: 3\n10 11 12\n11 12 14", want: "a GRASS ASCII grid"},
}

func TestEachKindOfFile(t *testing.T) {
	for _, c := range kinds {
		from, to, found := strings.Cut(c.ends, ">")
		if !found {
			from, to, _ = strings.Cut(c.ends, " ")
		}
		file, err := Read(t.Context(), "maze", []byte(c.text), c.options, nil)
		if err == nil {
			file.Maze, err = file.WithEnds(from, to)
		}
		cost, note, _ := strings.Cut(c.want, "; ")
		_, isFault := errors.AsType[*engine.FileError](err)
		switch _, notCost := strconv.ParseFloat(cost, 64); {
		case notCost != nil:
			if !strings.Contains(questionOf(err), c.want) || !isFault || strings.Contains(err.Error(), " --f") {
				t.Errorf("%q\n gave %s\n want %s", c.text, questionOf(err), c.want)
			}
		case err != nil:
			t.Errorf("%q\n gave %v\n want %s", c.text, err, c.want)
		case fmt.Sprint(shortest(file.Maze)) != cost || !strings.Contains(strings.Join(file.Notes, "; "), note):
			t.Errorf("%q\n gave %v, %s\n want %s", c.text, shortest(file.Maze), file.Understood(), c.want)
		}
	}
}

func TestTheChallengesOwnFileNames(t *testing.T) {
	folder := writeFiles(t, map[string]string{
		"USA-road-t.NY.gr.gz": string(packed("p sp 2 1\na 1 2 9\n", asGzip)),
		"USA-road-d.NY.co.gz": string(packed("p aux sp co 2\nv 1 -73530767 41085396\nv 2 -73530538 41086098\n", asGzip)),
	})
	file, err := Load(t.Context(), filepath.Join(folder, "USA-road-t.NY.gr.gz"), Options{}, nil)
	if err != nil || len(file.Maze.Graph.Points()) != 2 {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestABombIsRefusedBeforeItIsKept(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bomb.gz")
	megabyte := packed(strings.Repeat("#", 1<<20), asGzip)
	if err := os.WriteFile(path, bytes.Repeat(megabyte, 65), 0o600); err != nil {
		t.Fatal(err)
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := Load(t.Context(), path, Options{}, nil)
	runtime.ReadMemStats(&after)
	if spent := after.TotalAlloc - before.TotalAlloc; !strings.Contains(fmt.Sprint(err), "limit of 64 MiB") || spent > 10<<20 {
		t.Errorf("got %v after taking %d bytes", err, spent)
	}
}

func TestJSONWithRowsWiderThanASample(t *testing.T) {
	row := "[" + strings.Repeat("0, ", 999) + "1]"
	for _, between := range []string{", ", ",\n"} {
		file, err := Read(t.Context(), "maze", []byte("["+strings.Repeat(row+between, 4)+row+"]"), Options{Walls: "1"}, nil)
		if err != nil || file.Maze.Grid.Width() != 1000 || file.Maze.Grid.Height() != 5 {
			t.Errorf("with %q between the rows, got %+v, %v", between, file, err)
		}
	}
}

func TestWhatWouldSwellInMemoryHasALimit(t *testing.T) {
	for want, text := range map[string]string{
		"maze:3: this line is longer than the limit of 4 MiB": "from,to,cost\nA,B,1\n" + strings.Repeat("1,", 1<<21+1),
		"maze:2: this is past the limit of a million names":   "graph {\n" + strings.Repeat("a;", 1e6) + "}",
	} {
		if _, err := Read(t.Context(), "maze", []byte(text), Options{}, nil); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}
