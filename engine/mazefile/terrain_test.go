package mazefile

import (
	"archive/zip"
	"bytes"
	"compress/gzip"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/terrain"
	"edgewise/engine/search"
)

func terrainDocuments(random *rand.Rand) []document {
	rows := tabulate(7, 6, func(_, _ int) string {
		return oneOf(random, "-9999", "12", fmt.Sprint(float64(random.IntN(9000))/4-20))
	})
	return []document{{
		format: Terrain, head: "ncols 7\nnrows 6\nxllcorner 350000\nyllcorner 5100000\ncellsize 25\nNODATA_value -9999\n", rows: rows, line: joined(" "),
		oracle: gridOracle(func(cell string) (float64, bool) {
			metres, err := strconv.ParseFloat(cell, 64)
			if metres == -9999 {
				metres = math.NaN()
			}
			return metres, err == nil
		}),
	}}
}

// tile returns the bytes of an SRTM tile.
func tile(side int, metres func(x, y int) int) []byte {
	data := make([]byte, 0, 2*side*side)
	for n := range side * side {
		data = binary.BigEndian.AppendUint16(data, uint16(metres(n%side, n/side)))
	}
	return data
}

// slopingTile falls from 800 m in the north to -400 m in the south, and has one void.
func slopingTile() []byte {
	return tile(1201, func(x, y int) int {
		if x == 5 && y == 2 {
			return -32768
		}
		return 800 - y
	})
}

type member struct {
	name string
	data []byte
}

func zipped(tb testing.TB, method uint16, members ...member) []byte {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, m := range members {
		w, err := archive.CreateHeader(&zip.FileHeader{Name: m.name, Method: method})
		if err == nil {
			_, err = w.Write(m.data)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	if err := archive.Close(); err != nil {
		tb.Fatal(err)
	}
	return data.Bytes()
}

func loadNamed(t *testing.T, options Options, files ...member) (*File, error) {
	folder := t.TempDir()
	for _, file := range files {
		if err := os.WriteFile(filepath.Join(folder, file.name), file.data, 0o600); err != nil {
			t.Fatal(err)
		}
	}
	return Load(t.Context(), filepath.Join(folder, files[0].name), options, nil)
}

func TestATileIsReadHoweverItComes(t *testing.T) {
	data := slopingTile()
	asGzip := packed(string(data), func(w io.Writer) io.WriteCloser { return gzip.NewWriter(w) })
	for _, c := range []struct {
		member
		middle float64
	}{
		{member{"N43E007.hgt", data}, 43.5},
		{member{"s34w071.HGT", data}, -33.5},
		{member{"S01E036", data}, -0.5},
		{member{"N60W150 (1).hgt.gz", asGzip}, 60.5},
		{member{"N27E086.SRTMGL3.hgt.zip", zipped(t, zip.Deflate, member{"N27E086.hgt", data})}, 27.5},
		{member{"NASADEM_HGT_n10w085.zip", zipped(t, zip.Store, member{"n10w085.num", data[:9]}, member{"dem.hgt", data})}, 10.5},
		{member{"N01E001.zip", zipped(t, zip.Store, member{"L32/", nil}, member{"L32/N46E007.hgt", data}, member{"__MACOSX/L32/._N46E007.hgt", data[:9]})}, 46.5},
	} {
		file, err := loadNamed(t, Options{}, c.member)
		if err != nil {
			t.Fatal(err)
		}
		grid := file.Maze.Grid
		across, down := grid.CellSize()
		if math.Abs(down-92.66) > 0.01 || math.Abs(across/down-math.Cos(c.middle*math.Pi/180)) > 1e-12 {
			t.Errorf("%s has cells of %v by %v m", c.name, across, down)
		}
		if e := grid.Elevations(); e[1200] != 800 || e[1201*1200] != -400 || file.Format != Terrain || file.Maze.Moves != maze.EightMoves {
			t.Errorf("%s is read as %s", c.name, file.Understood())
		}
		if _, err := file.WithEnds("5,2", "0,0"); err == nil || !strings.Contains(err.Error(), "5,2 is in a void") {
			t.Errorf("%s: a start in the void gave %v", c.name, err)
		}
	}
}

func TestBadTilesGetTheirCause(t *testing.T) {
	data := slopingTile()
	archive, swapped := zipped(t, zip.Deflate, member{"N43E007.hgt", data}), slices.Concat(data[1:], []byte{0})
	spoiled := zipped(t, zip.Store, member{"N43E007.hgt", data})
	spoiled[5000]++
	for _, c := range []struct {
		member
		want string
	}{
		{member{"N43E007.hgt", data[:len(data)-2]}, "wrong length for an SRTM tile: 2,884,800 bytes, where one of 1201×1201 cells has 2,884,802"},
		{member{"N43E007.hgt", data[:1001]}, "wrong length"},
		{member{"N43E007.hgt", make([]byte, 2*3601*3601+2)}, "wrong length"},
		{member{"N43E007.hgt.zip", zipped(t, zip.Store, member{"N43E007.hgt", data[:400]})}, "wrong length"},
		{member{"alps.hgt", data}, "latitude of this SRTM tile is unknown"},
		{member{"download", data}, "latitude of this SRTM tile is unknown"},
		{member{"N95E007.hgt", data}, "N95E007, which is off the globe"},
		{member{"N43E007.hgt", swapped}, "not in big-endian"},
		{member{"N43E007.hgt", tile(1201, func(_, _ int) int { return -32768 })}, "every cell of this SRTM tile N43E007 is a void"},
		{member{"a.zip", archive[:len(archive)/2]}, "zip archive is truncated"},
		{member{"a.zip", spoiled}, "checksum error"},
		{member{"a.zip", zipped(t, zip.Store, member{"N43E007.hgt", nil}, member{"N44E007.hgt", nil})}, `2 tiles ("N43E007.hgt", "N44E007.hgt")`},
		{member{"a.zip", zipped(t, zip.Deflate, member{"N43E007.hgt", make([]byte, 64<<20+1)})}, "unpacks to more than the limit of 64 MiB"},
		{member{"a.zip", zipped(t, zip.Store, member{"notes.txt", data})}, "this is an archive"},
	} {
		if _, err := loadNamed(t, Options{}, c.member); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s gave %v, want %q", c.name, err, c.want)
		}
	}
	if _, err := ReadStream(t.Context(), "standard input", bytes.NewReader(data), Options{}, nil); err == nil || !strings.Contains(err.Error(), "latitude") {
		t.Errorf("a tile in a pipe gave %v", err)
	}
}

func TestTextOfATilesLengthIsNoTile(t *testing.T) {
	row := strings.Repeat("#\t.\t", 600) + "#\n"
	if text := strings.Repeat(row, 1201); len(text) != 2*1201*1201 || terrain.IsTile("N43E007.txt", []byte(text), int64(len(text))) {
		t.Errorf("a matrix of %d bytes is taken for a tile", len(text))
	}
}

func TestTheUnitsOfAnESRIGrid(t *testing.T) {
	const degree = 111_195.08
	for _, c := range []struct {
		header, prj  string
		units        Units
		across, down float64
		want         string
	}{
		{header: "xllcorner 350000\nyllcorner 5100000\ncellsize 0.05", across: 0.05, down: 0.05},
		{header: "xllcorner 0\nyllcorner 0\ncellsize 30", across: 30, down: 30},
		{header: "cellsize 1", across: 1, down: 1},
		{header: "xllcorner 7\nyllcorner 59.999\ncellsize 0.001", across: degree / 2000, down: degree / 1000},
		{header: "XLLCENTER -70\nYLLCENTER -60.001\nDX 0.004\nDY 0.002", across: degree / 500, down: degree / 500},
		{header: "xllcorner 7\nyllcorner 59.5\ncellsize 0.5", want: "maze.asc:1: ambiguous: is the cell size of 0.5 in metres or in degrees?"},
		{header: "xllcorner 7\nyllcorner 59.5\ncellsize 0.5", units: Degrees, across: degree / 4, down: degree / 2},
		{header: "xllcorner 7\nyllcorner 59.5\ncellsize 0,5", prj: `PROJCS["UTM",GEOGCS["WGS 84",UNIT["degree",0.017]],UNIT["metre",1]]`, across: 0.5, down: 0.5},
		{header: "xllcorner 7\nyllcorner 59.5\ncellsize 0.5", prj: `GEOGCS["WGS 84",UNIT["degree",0.017]]`, across: degree / 4, down: degree / 2},
		{header: "xllcorner 7e5\nyllcorner 2e5\ncellsize 10", prj: `PROJCS["Oregon",UNIT["Foot_US",0.3048006]]`, across: 3.048, down: 3.048},
		{header: "xllcorner 7e5\nyllcorner 2e5\ncellsize 10", units: Degrees, want: "cannot be in degrees"},
		{header: "cellsize 10", units: "yards", want: `the units are metres, feet or degrees, not "yards"`},
		{header: "xllcorner 0\ncellsize 0", want: "maze.asc:1: the header needs a cellsize above 0"},
		{header: "cellsize ten", want: `cellsize, "ten", is not a number`},
	} {
		files := []member{{"maze.asc", []byte("ncols 2\nnrows 2\n" + c.header + "\n1 2\n3 4\n")}}
		if c.prj != "" {
			files = append(files, member{"maze.prj", []byte(c.prj)})
		}
		file, err := loadNamed(t, Options{Units: c.units}, files...)
		if err != nil || c.want != "" {
			if err == nil || c.want == "" || !strings.Contains(err.Error(), c.want) {
				t.Errorf("%q gave %v, want %q", c.header, err, c.want)
			}
			if doubt, asks := errors.AsType[*AmbiguityError](err); asks && (doubt.Flag != "--units" || doubt.Readings[1].Options.Units != Degrees) {
				t.Errorf("%q asks %+v", c.header, doubt)
			}
			continue
		}
		across, down := file.Maze.Grid.CellSize()
		if last := file.Maze.Grid.Elevations()[3]; math.Abs(across/c.across-1) > 1e-6 || math.Abs(down/c.down-1) > 1e-6 || (last == 4) == (file.Units == Feet) {
			t.Errorf("%q has cells of %v by %v m, the last %v m high", c.header, across, down, last)
		}
	}
}

func TestAPrjFileGivesTheCellsAndTheElevationsTheirOwnUnits(t *testing.T) {
	const (
		inMetres = `PROJCS["UTM",GEOGCS["WGS 84",UNIT["degree",0.017]],UNIT["metre",1]]`
		inFeet   = `PROJCS["Oregon",GEOGCS["NAD83",UNIT["degree",0.017]],UNIT["Foot_US",0.3048006]]`
		feetUp   = `VERT_CS["NAVD88",UNIT["US survey foot",0.3048006]]`
	)
	grid := []byte("ncols 1\nnrows 1\nxllcorner 0\nyllcorner -5\ncellsize 10\n100")
	for prj, want := range map[string]string{
		inFeet: "cells of 3.05×3.05 m, from 30 m",
		inFeet + `,VERTCS["NAVD_1988",UNIT["Meter",1.0]]`:   "cells of 3.05×3.05 m, from 100 m",
		`COMPD_CS["both",` + inMetres + "," + feetUp + "]":  "cells of 10×10 m, from 30 m",
		`COMPD_CS["both",GEOGCS["NAD83"],` + feetUp + "]":   "cells of 1,111,951×1,111,951 m, from 30 m",
		"Projection UTM\r\nZunits FEET\r\nUnits METERS\r\n": "cells of 10×10 m, from 30 m",
		"Projection STATEPLANE\nZunits NO\nUnits FEET\n":    "cells of 3.05×3.05 m, from 30 m",
		"Projection GEOGRAPHIC\nUnits DD\n":                 "cells of 1,111,951×1,111,951 m, from 100 m",
	} {
		files := []member{{"DEM.ASC", grid}, {"DEM.PRJ", []byte(prj)}}
		for _, files := range [][]member{files, {{"dem.zip", zipped(t, zip.Deflate, files...)}}} {
			if file, err := loadNamed(t, Options{}, files...); err != nil {
				t.Error(err)
			} else if !strings.Contains(file.Summary, want) {
				t.Errorf("%s with %q is read as %s, want %s", files[0].name, prj, file.Understood(), want)
			}
		}
	}
	for prj, want := range map[string]string{`PROJCS["UTM",UNIT["Kilometer",1000]]`: "kilometers", "Projection UTM\nUnits YARDS\n": "yards"} {
		if _, err := loadNamed(t, Options{}, member{"dem.asc", grid}, member{"dem.prj", []byte(prj)}); err == nil || !strings.Contains(err.Error(), "measures in "+want) {
			t.Errorf("with %q the error is %v", prj, err)
		}
	}
}

func TestTheVoidsOfAnESRIGrid(t *testing.T) {
	for rest, want := range map[string]string{
		"-9999 1 -2.5":                       "3 [NaN 1 -2.5]",
		"NODATA_value 0\n0.0 -9999 1,5":      "3 [NaN -9999 1.5]",
		"NODATA_value nan\nnan -nan 7":       "3 [NaN NaN 7]",
		"NODATA_value *\n1\n*\n3":            "3 [1 NaN 3]",
		"NODATA_value -1\n-32768 -3.4e+38 2": "3 [NaN NaN 2]",
	} {
		text := "ncols 3\nnrows 1\ncellsize 10\n" + rest
		for _, data := range [][]byte{[]byte(text), zipped(t, zip.Deflate, member{"dem.asc", []byte(text)})} {
			if got := meaning(read(t, data).Maze); got != want {
				t.Errorf("%q is read as %s, want %s", rest, got, want)
			}
		}
	}
}

func TestTerrainIsSavedAndOpenedWhole(t *testing.T) {
	eachSeed(t, 50, func(t *testing.T, random *rand.Rand) {
		elevations := make([]float32, 5*4)
		for n := range elevations {
			elevations[n] = oneOf(random, float32(math.NaN()), -12, 8848, 1000*random.Float32())
		}
		elevations[0], elevations[1], elevations[2] = 0, 1, 2.5
		grid, err := maze.NewElevationGrid(5, 4, elevations, 100*random.Float64()+1, 30)
		if err != nil {
			t.Fatal(err)
		}
		grid = grid.Edit(func(tiles []maze.Tile) { clear(tiles); tiles[2] = maze.Wall })
		m := maze.Maze{Grid: grid, Moves: oneOf(random, maze.FourMoves, maze.EightMoves), Starts: []maze.Node{0}, Goals: []maze.Node{1}}
		got := read(t, written(t, WriteText, m)).Maze
		if !isSameMaze(got, m) || meaning(got) != meaning(m) || fmt.Sprint(got.Grid.CellSize()) != fmt.Sprint(grid.CellSize()) {
			t.Fatalf("another maze came of:\n%s", written(t, WriteText, m))
		}
		for n, tile := range got.Grid.Tiles() {
			if tile.Blocked() != (n == 2 || math.IsNaN(float64(elevations[n]))) {
				t.Fatalf("cell %d, at %v m, is the tile %d", n, elevations[n], tile)
			}
		}
		if err := WritePNG(t.Context(), io.Discard, m); !errors.Is(err, errElevations) {
			t.Fatalf("saving as a PNG gave %v", err)
		}
	})
}

func FuzzArchive(f *testing.F) {
	f.Add(zipped(f, zip.Deflate, member{"a/dem.asc", []byte("ncols 2\nnrows 1\ncellsize 5\n1 2")}, member{"dem.prj", nil}))
	f.Add(zipped(f, zip.Store, member{"N43E007.hgt", []byte{0, 1, 0, 2}}))
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyInput(t, data, "") })
}

// BenchmarkTile reads a zipped tile of rough ground, and crosses it from corner to corner.
func BenchmarkTile(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	data := zipped(b, zip.Deflate, member{"N46E007.hgt", tile(3601, func(x, y int) int {
		across, down := float64(x), float64(y)
		return int(1500+900*math.Sin(across/310)*math.Cos(down/270)+250*math.Sin((across+down)/47)+60*math.Sin(across/9)*math.Sin(down/11)) + random.IntN(6)
	})})
	b.ReportAllocs()
	for b.Loop() {
		file, err := Read(b.Context(), "N46E007.hgt.zip", data, Options{}, nil)
		if err != nil {
			b.Fatal(err)
		}
		file.Maze.Starts, file.Maze.Goals = []maze.Node{0}, []maze.Node{maze.Node(file.Maze.Len() - 1)}
		result, err := search.Solve(b.Context(), file.Maze, search.Options{}, nil)
		if err != nil || !result.Found {
			b.Fatal(err)
		}
		b.ReportMetric(float64(result.Expanded), "expanded")
		b.ReportMetric(result.Time.Seconds(), "s/search")
	}
}
