package mazeimage

import (
	"encoding/xml"
	"fmt"
	"image/png"
	"os/exec"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

type svgFile struct {
	Paths []struct {
		Fill      string `xml:"fill,attr"`
		Stroke    string `xml:"stroke,attr"`
		Transform string `xml:"transform,attr"`
		Data      string `xml:"d,attr"`
	} `xml:"path"`
	Texts  []string   `xml:"text"`
	Images []struct{} `xml:"image"`
}

func exportedSVG(t *testing.T, m maze.Maze, options ExportOptions) (file svgFile) {
	t.Helper()
	options.Format = SVG
	if err := xml.NewDecoder(exported(t, m, raced(t, m, search.AStar), options)).Decode(&file); err != nil {
		t.Fatal(err)
	}
	return file
}

func TestSVGHasEveryWallAndThePathAsVectors(t *testing.T) {
	m := corridors(21)
	file := exportedSVG(t, m, ExportOptions{Scale: 10})
	tiles, route := make([]maze.Tile, m.Len()), ""
	for _, path := range file.Paths {
		if path.Stroke == "#db1f48" {
			route = path.Data
		}
		if path.Fill != "#232b38" || path.Transform != "translate(12 12) scale(10)" {
			continue
		}
		for run := range strings.SplitSeq(strings.TrimSuffix(path.Data, "z"), "z") {
			var x, y, length int
			must(fmt.Sscanf(run, "M%d %dh%dv1", &x, &y, &length))
			copy(tiles[y*21+x:], slices.Repeat([]maze.Tile{maze.Wall}, length))
		}
	}
	if !slices.Equal(tiles, m.Grid.Tiles()) || len(file.Images) > 0 {
		t.Error("the walls differ from the maze's")
	}
	if !strings.HasPrefix(route, "M17 17L") || !strings.HasSuffix(route, "L217 217") {
		t.Errorf("the path is %q", route)
	}
}

func TestSVGKeepsNamesAsText(t *testing.T) {
	names := []string{"Zürich", `<b>"A&B"</b>`, "東京", "]]>"}
	arcs := []maze.Arc{{From: 0, To: 1, Cost: 12.5}, {From: 1, To: 2, Cost: 14}, {From: 2, To: 3, Cost: 11}}
	m := maze.Maze{Graph: must(maze.NewGraph(maze.Places{Count: 4, Names: names}, arcs)), Starts: []maze.Node{0}, Goals: []maze.Node{3}}
	file := exportedSVG(t, m, ExportOptions{Caption: true})
	for _, want := range append(names, "12.5", "A*", "Cost 37.5, 4 places explored") {
		if !slices.Contains(file.Texts, want) {
			t.Errorf("%q is not among %q", want, file.Texts)
		}
	}
}

func TestZoomedInCellsShowTheirFigures(t *testing.T) {
	m := gridMaze(3, 2, maze.Costs, func(x, y int) maze.Tile { return [2][3]maze.Tile{{1, 9, 7}, {2, 1, 1}}[y][x] })
	file := exportedSVG(t, m, ExportOptions{Scale: 100, Explored: true})
	want := "7|g 0|h 3|f 3|g 9|h 2|f 11|g 2|h 2|f 4|g 3|h 1|f 4|g 4|h 0|f 4"
	if got := strings.Join(file.Texts, "|"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestSVGLooksLikeThePNG(t *testing.T) {
	renderer, err := exec.LookPath("rsvg-convert")
	if err != nil {
		t.Skip("skipped: rsvg-convert is not installed")
	}
	for name, m := range everyKind() {
		entries := raced(t, m, search.Dijkstra, search.AStar)
		options := ExportOptions{Format: PNG, Scale: smallScale(m), Explored: true}
		want := toRGBA(must(png.Decode(exported(t, m, entries, options))))
		options.Format = SVG
		command := exec.CommandContext(t.Context(), renderer)
		command.Stdin = exported(t, m, entries, options)
		got := toRGBA(must(png.Decode(strings.NewReader(string(must(command.Output()))))))
		if d := meanDifference(got, want); d > 4 {
			t.Errorf("%s: they differ by %.1f", name, d)
		}
	}
}
