package search_test

import (
	"context"
	"fmt"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// pillar returns a room of 3×3 cells with a wall in the middle of its top row.
func pillar() maze.Maze {
	const o, W = maze.Floor, maze.Wall
	grid, _ := maze.NewGrid(3, 3, maze.Flat, []maze.Tile{
		o, W, o,
		o, o, o,
		o, o, o,
	})
	return maze.Maze{Grid: grid, Moves: maze.EightMoves, Starts: []maze.Node{0}, Goals: []maze.Node{8}}
}

func ExampleSolve() {
	room := pillar()
	result, err := search.Solve(context.Background(), room, search.Options{Algorithm: search.AStar}, nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("cost %.4f:", result.Cost)
	for _, node := range result.Path {
		fmt.Print(" ", room.Name(node))
	}
	// Output: cost 3.4142: 0,0 0,1 1,2 2,2
}

func ExampleRecord() {
	room := pillar()
	result, _ := search.Solve(context.Background(), room, search.Options{Record: true}, nil)
	for step := 1; step <= result.Record.Steps(); step++ {
		visit := result.Record.Visit(result.Record.Expanded(step), step)
		fmt.Printf("%s: g %.2f, h %.2f, %d open\n", room.Name(visit.Node), visit.G, visit.H, result.Record.OpenCount(step))
	}
	// Output:
	// 0,0: g 0.00, h 2.83, 1 open
	// 0,1: g 1.00, h 2.41, 3 open
	// 1,2: g 2.41, h 1.00, 4 open
	// 2,2: g 3.41, h 0.00, 3 open
}
