package mazeimage

import (
	"encoding/json"
	"regexp"
	"testing"

	"github.com/google/go-cmp/cmp"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// sketched returns a maze of # and floor, from the top left to the bottom right.
func sketched(moves maze.Moves, rows ...string) maze.Maze {
	m := gridMaze(len(rows[0]), len(rows), maze.Flat, func(x, y int) maze.Tile {
		return map[byte]maze.Tile{'#': maze.Wall}[rows[y][x]]
	})
	m.Moves = moves
	return m
}

func twoTowns() maze.Maze {
	graph := must(maze.NewGraph(maze.Places{Count: 2, Names: []string{"A&B", "Århus"}}, []maze.Arc{{To: 1, Cost: 2.5}}))
	return maze.Maze{Graph: graph, Starts: []maze.Node{0}, Goals: []maze.Node{1}}
}

func TestArrowText(t *testing.T) {
	twoBoxes := gridMaze(2, 1, maze.Boxes, func(x, _ int) maze.Tile {
		return []maze.Tile{maze.WallWest | maze.WallSouth, maze.WallNorth | maze.WallEast}[x]
	})
	for _, c := range []struct {
		maze    maze.Maze
		options ExportOptions
		want    string
	}{
		{sketched(4, ".#...", ".#.#.", "...#."), ExportOptions{}, "v#>>v\nv#^#v\n>>^#E\n"},
		{sketched(4, "....", "###.", "....", ".###", "...."), ExportOptions{}, ">>>v\n###v\nv<<<\nv###\n>>>E\n"},
		{sketched(8, "..", ".."), ExportOptions{Caption: true}, "↘.\n.E\nCost 1.41421, expanded 2\n"},
		{sketched(4, "..#."), ExportOptions{Explored: true}, "So#E\nNo path; expanded 2\n"},
		{twoBoxes, ExportOptions{}, "+   +---+\n| >   E |\n+---+   +\n"},
		{twoTowns(), ExportOptions{}, "A&B -> Århus\n"},
	} {
		c.options.Format = Text
		if diff := cmp.Diff(c.want, exported(t, c.maze, raced(t, c.maze, search.AStar), c.options).String()); diff != "" {
			t.Error(diff)
		}
	}
}

func TestJSON(t *testing.T) {
	seconds := regexp.MustCompile(`"seconds":[0-9.e-]+`)
	same := sketched(4, ".")
	for _, c := range []struct {
		maze maze.Maze
		want string
	}{
		{sketched(8, "..", ".."), `"width":2,"height":2,"found":true,"cost":1.4142135623730951,"path":[[0,0],[1,1]],"expanded":2,"largest_open":3,T,"shortest":true`},
		{same, `"width":1,"height":1,"found":true,"cost":0,"path":[[0,0]],"expanded":1,"largest_open":1,T,"shortest":true`},
		{sketched(4, ".#."), `"width":3,"height":1,"found":false,"path":[],"expanded":1,"largest_open":1,T,"shortest":false`},
		{twoTowns(), `"found":true,"cost":2.5,"path":["A&B","Århus"],"expanded":2,"largest_open":1,T,"shortest":true`},
	} {
		got := exported(t, c.maze, raced(t, c.maze, search.AStar), ExportOptions{Format: JSON, Source: "x", Notes: "a\nb"}).String()
		if diff := cmp.Diff(`{"format":"x","algorithm":"astar",`+c.want+`,"notes":["a","b"]}`+"\n", seconds.ReplaceAllString(got, "T")); diff != "" {
			t.Error(diff)
		}
	}
}

func TestAPicturesJSONKeepsToTheMiddleAtTheSameCost(t *testing.T) {
	m := scanned()
	m.Grid = m.Grid.Edit(func(tiles []maze.Tile) { tiles[0] = maze.Outside })
	entries := raced(t, m, search.AStar)
	var got answer[[2]int]
	if err := json.NewDecoder(exported(t, m, entries, ExportOptions{Format: JSON})).Decode(&got); err != nil {
		t.Fatal(err)
	}
	if *got.Cost != entries[0].Result.Cost || got.Path[0] != [2]int{5, 5} || got.Path[len(got.Path)-1] != [2]int{96, 96} {
		t.Errorf("the path costs %v, from %v to %v", *got.Cost, got.Path[0], got.Path[len(got.Path)-1])
	}
	for _, pixel := range got.Path {
		for i := range 49 {
			if m.Grid.At(maze.Cell{X: pixel[0] + i%7 - 3, Y: pixel[1] + i/7 - 3}).Blocked() {
				t.Fatalf("%v is within 3 pixels of a wall, in a corridor of 11", pixel)
			}
		}
	}
}
