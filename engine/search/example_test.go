package search_test

import (
	"context"
	"fmt"
	"math"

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

// Where walls matter more than distance, an estimate that knows of them saves work.
func ExampleSolver_SolveWithEstimate() {
	const o, W = maze.Floor, maze.Wall
	grid, _ := maze.NewGrid(5, 4, maze.Flat, []maze.Tile{
		o, o, o, W, o,
		o, o, o, W, o,
		o, o, o, W, o,
		o, o, o, o, o,
	})
	door, goal := maze.Cell{X: 3, Y: 3}, maze.Cell{X: 4, Y: 0}
	distance := func(a, b maze.Cell) float64 { return math.Abs(float64(a.X-b.X)) + math.Abs(float64(a.Y-b.Y)) }
	throughDoor := func(node maze.Node) float64 {
		at := grid.Cell(node)
		if at.X < door.X {
			return distance(at, door) + distance(door, goal)
		}
		return distance(at, goal)
	}

	ctx, starts, goals := context.Background(), []maze.Node{0}, []maze.Node{grid.Node(goal)}
	solver, _ := search.Prepare(ctx, maze.Maze{Grid: grid}, search.Options{}, nil)
	usual, _ := solver.Solve(ctx, starts, goals, nil)
	own, _ := solver.SolveWithEstimate(ctx, starts, goals, throughDoor, nil)
	fmt.Printf("Manhattan: cost %v, %d expanded\n", usual.Cost, usual.Expanded)
	fmt.Printf("through the door: cost %v, %d expanded\n", own.Cost, own.Expanded)
	// Output:
	// Manhattan: cost 10, 17 expanded
	// through the door: cost 10, 11 expanded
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
