package mazefile

import (
	"context"
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"
	"image/png"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/bmp"

	"edgewise/engine"
	"edgewise/engine/maze"
)

// refused is the files that are not read, each with how its message begins.
var refused = [][2]string{
	{" \n", "maze:1: the file is empty"},
	{"#S\n\x00\x01", "maze:2: this is binary data"},
	{"1. f5 d6 2. c3 d3 3. c4 f4\n10. e1 g8 11. h7 1-0", "maze:1: this is not a maze"},
	{"Dear Sir,\nthis is no labyrinth at all.", "maze:1: this is not a maze"},
	{"{\n \"width\": 3,\n \"name\": \"mine\"\n}", "maze:1: this is not a maze"},

	{"Sabc\nabc\nabcE", "maze:2: the rows differ in length: this one has 3 cells where the others have 4"},
	{`{"maze": [[0, 1], [0], [1, 0, 0]]}`, "maze:1: the rows differ in length: this one has 1 cell where the others have 2"},
	{"Sab\nabcd\nabcE", "maze:1: the rows differ"},
	{"Sabc\nabcE\nab", "maze:3: the rows differ"},
	{"Sabcd\nab?cd\nabcdE", `maze:2: "?" in column 3 is not a height`},
	{"Sab?d\nabbcd\nabcdE", `maze:1: "?" in column 4 is not a height`},
	{"1234\n567\n8912", "maze:2: the rows differ"},
	{"1,1,1,1\n1,0,0\n1,1,1,1", "maze:2: the rows differ"},
	{"1,1,1,1\n0,0,0,0\n1,1,1,1\n1,1", "maze:4: the rows differ"},
	{"5 4\n#####\n#S E#\n#   #", "maze:1: this line states a size of 5 by 4, but below it are 3 rows of 5 cells"},
	{"#####\n#S E#\n#####\n\n#####\n#S E#\n#####", "maze:4: a blank line divides the rows"},
	{"+--+--+\n|S    |\n+  +--+\n|    G|", "maze:4: the drawing is truncated"},
	{"+--+--+\n|S    |\n+  +--+\n|   |G|\n+--+--+", "maze:4: a wall on this line is out of line"},

	{"type octile\nheight 3\nwidth 2\nmap\n..\n..", "maze:6: the file is truncated: it ends after 2 of the 3 rows"},
	{"type octile\nheight 2\nwidth 2\nmap\n..\n.", "maze:6: the rows differ"},
	{"type octile\nheight 1\nwidth 2\nmap\n..\n..", "maze:6: there are more rows"},
	{"type octile\nheight 1\nwidth 3\nmap\n..", "maze:5: the rows have 2 cells"},
	{"type octile\nheight 1\nwidth 2\nmap\n.?", `maze:5: "?" in column 2`},
	{"type octile\nheight -1\nwidth 2\nmap", "maze:2: the height must be"},
	{"type octile\nheight 1\n", "maze:1: the header is incomplete"},
	{"type octile\nheight 16384\nwidth 16384\nmap\n", "maze:4: the file is truncated"},
	{"type octile\nheight 16385\nwidth 16384\nmap\n", "maze:3: 16384×16385 is more than the limit"},

	{"a 1 2 3\na 2 1 -3", "maze:2: the cost -3 is negative"},
	{"a 1 2 3\na 2 1 NaN", `maze:2: the cost "NaN" is not a number`},
	{"a 1 2 3\na 1 2 3\na 2 1", "maze:3: an arc reads"},
	{"p sp 2 1\na 1 3 1", "maze:2: unknown place 3"},
	{"p sp 2 200000000\na 1 2 1", "maze:2: the file is truncated"},
	{"p sp 50000000 1\na 1 2 1", "maze:1: the p line states 50,000,000 places"},
	{"p sp 50000001 1\na 1 2 1", "maze:1: 50000001 places and 1 arcs are more than the limit"},
	{"a 1 4000000000 1", "maze:1: place 4000000000"},

	{"A,B,1\nB,C,-2", "maze:2: the cost -2 is negative"},
	{"from,to,cost\nA,B,7 km", `maze:2: the cost "7 km" is not a number`},
	{",A,B,C\nA,0,1,?\nB,1,0,-1\nC,2,-1,0", `maze:2: the cost "?" is not a number`},
	{"XOOA\n\nXOXX\nXOOB", "maze:2: a blank line divides the rows"},
	{"A,B,-2", "maze:1: the cost -2 is negative"},
	{"A,B,1\nB,C,far\nC,D,1", `maze:2: the cost "far" is not a number`},
	{"A,B,far\nB,C,1\nC,D,1", `maze:1: the cost "far" is not a number`},
	{"from,to,cost\nA,B,1\nB,C", "maze:3: a road needs two places and a cost"},
	{"from,to,cost\nA,B,1,5", "maze:2: this row has 4 fields"},
	{"from,to,cost\nA,B,\"1,500\"", "maze:2: the cost 1,500 is ambiguous"},
	{"name,lat,lon\nParis,48.9,2.4\nLyon,45.8,4.8\nParis,Lyons,465", `maze:4: unknown place "Lyons"; did you mean "Lyon"?`},
	{"name,lat,lon\nParis,148.9,2.4\nParis,Lyon,465", "maze:2: latitude 148.9"},
	{",A,B,C\nA,0,1,-2\nB,1,0,-1\nC,2,-1,0", "maze:2: the cost -2 is negative"},
	{",A,B,C\nA,0,1,2\nB,1,0,-1", "maze:3: the table is truncated"},

	{"edgewise-maze 99 format=walls\n..", "maze:1: this maze was saved by a later release"},
	{"edgewise-maze 1 format=walls size=2x2\n..", "maze:1: the size 2x2 needs 2 rows"},
	{"edgewise-maze 1 format=walls size=2x1 goal=5,5\n..", "maze:1: the goal 5,5 is outside the maze"},

	{pngHeader(20000, 20000), "maze: 20000×20000 is more than the limit"},
	{pngHeader(16384, 16384), "maze: the PNG picture is truncated"},
	{"GIF89a\xff\xff\xff\xff\x00\x00\x00", "maze: 65535×65535 is more than the limit"},
	{"\xff\xd8\xff\xc0\x00\x0b\x08\xff\xff\xff\xff\x01\x01\x11\x00\xff\xda\x00\x08", "maze: 65535×65535 is more than the limit"},
	{bmpHeader(100000, 100000), "maze: 100000×100000 is more than the limit"},
	{bmpHeader(16000, 16000), "maze: the BMP picture is truncated"},
}

func pngHeader(width, height uint32) string {
	size := binary.BigEndian.AppendUint32(binary.BigEndian.AppendUint32(nil, width), height)
	return "\x89PNG\r\n\x1a\n\x00\x00\x00\x0dIHDR" + string(size) + "\x08\x06\x00\x00\x00"
}

func bmpHeader(width, height uint32) string {
	size := binary.LittleEndian.AppendUint32(binary.LittleEndian.AppendUint32(nil, width), height)
	return "BM\x00\x00\x00\x00\x00\x00\x00\x00\x36\x00\x00\x00\x28\x00\x00\x00" + string(size) + "\x01\x00\x18\x00" + strings.Repeat("\x00", 24)
}

func TestBadFilesAreRefusedCheaply(t *testing.T) {
	for _, c := range refused {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		file, err := Read(t.Context(), "maze", []byte(c[0]), Options{}, nil)
		runtime.ReadMemStats(&after)
		if !strings.HasPrefix(fmt.Sprint(err), c[1]) {
			t.Errorf("%q\n gave %v, %+v\n want %s", c[0], err, file, c[1])
		}
		if spent := after.TotalAlloc - before.TotalAlloc; spent > 10<<20 {
			t.Errorf("refusing %q took %d bytes", c[0], spent)
		}
	}
}

// endless repeats a line for ever, and counts what it has given.
type endless struct {
	line  string
	given int
}

func (e *endless) Read(buffer []byte) (int, error) {
	for i := range buffer {
		buffer[i] = e.line[(e.given+i)%len(e.line)]
	}
	e.given += len(buffer)
	return len(buffer), nil
}

func TestAHeaderPastALimitEndsTheReading(t *testing.T) {
	for header, body := range map[string]string{
		"type octile\nheight 99999\nwidth 99999\nmap\n": ".", "c big\np sp 9 300000000\n": "a 1 2 3\n",
		pngHeader(1<<31-1, 1<<31-1): "x", "": "\x00",
	} {
		rest := &endless{line: body}
		_, err := ReadStream(t.Context(), "maze", io.MultiReader(strings.NewReader(header), io.LimitReader(rest, 8<<20)), Options{}, nil)
		if err == nil || rest.given > headBytes {
			t.Errorf("%q gave %v after %d bytes", header, err, rest.given)
		}
	}
}

func TestCellsAreCountedAsTheyAreRead(t *testing.T) {
	counter := &cellCounter{}
	if fmt.Fprint(counter, "  █ #  \r\n\n#"); counter.cells != 4 || counter.lines != 2 {
		t.Errorf("counted %+v", counter)
	}
	counter.cells = 2 * maze.MaxCells
	if _, err := fmt.Fprint(counter, "#"); !strings.HasPrefix(fmt.Sprint(err), "line 3: the rows so far are more than the limit") {
		t.Errorf("got %v", err)
	}
}

func TestTruncatedPicturesAreRefused(t *testing.T) {
	p := newPage(generate(t, maze.Prim, 9, 9, 1), 5, color.Black, color.White)
	for _, encode := range []encoder{png.Encode, asJPEG, asGIF, bmp.Encode} {
		data := encoded(t, encode, p)
		for _, length := range []int{20, 40, len(data) / 2, len(data) - 20} {
			if _, err := Read(t.Context(), "maze", data[:length], Options{}, nil); !strings.Contains(fmt.Sprint(err), "truncated") {
				t.Errorf("%d bytes of %q gave %v", length, data[:4], err)
			}
		}
	}
}

func TestReadingStopsAtAnyPoint(t *testing.T) {
	m := generate(t, maze.Prim, 15, 15, 1)
	scan := newPage(m, 30, color.Black, color.White)
	scan.paint(scan.area(maze.Cell{X: 1, Y: 1}), green)
	scan.rotate(3, color.Gray{40})
	for _, data := range [][]byte{encoded(t, asJPEG, scan), written(t, WritePNG, m), written(t, WriteText, m),
		sampleFile(t, "mouse.txt"), sampleFile(t, "city.map"), sampleFile(t, "cities.csv"), []byte("a 1 2 3")} {
		original := slices.Clone(data)
		for patience, finished := 1, false; !finished; patience++ {
			ctx, cancel := context.WithCancel(t.Context())
			reports := 0
			_, err := Read(ctx, "maze", data, Options{}, func(engine.Progress) {
				if reports++; reports == patience {
					cancel()
				}
			})
			cancel()
			if finished = reports < patience; reports == 0 || reports > patience+1 || finished != (err == nil) || !finished && !errors.Is(err, context.Canceled) {
				t.Fatalf("%.10q, cancelled at report %d, made %d and gave %v", data, patience, reports, err)
			}
		}
		if !slices.Equal(data, original) {
			t.Errorf("reading changed %.10q", original)
		}
	}
}
