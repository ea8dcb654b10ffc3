// Package maze holds what a search runs on: grids of cells and networks of
// roads. Its values never change once made, so a search may read one while
// the user edits its successor.
package maze

import (
	"image"
	"strconv"
)

// A Node is a cell of a grid, numbered row by row, or a place of a graph.
type Node int32

// NoNode stands for the absence of a node.
const NoNode Node = -1

// Moves is how many neighbours a cell has.
type Moves int

const (
	// FourMoves goes up, down, left and right.
	FourMoves Moves = 4
	// EightMoves adds diagonal steps, which cost √2 times as much and never
	// cut a corner: both ways round the corner must be legal too.
	EightMoves Moves = 8
)

// A Maze is a grid or a graph, with the ends of the path wanted through it.
// A path may join any start to any goal. Either list may be empty.
type Maze struct {
	Grid  *Grid  // nil for a road network
	Graph *Graph // nil for a grid

	Starts, Goals []Node
	Moves         Moves       // of a grid; zero means FourMoves
	Picture       image.Image // what the grid was traced from, a pixel a cell; or nil
}

// Len returns the number of nodes.
func (m Maze) Len() int {
	if m.Graph != nil {
		return m.Graph.Len()
	}
	return m.Grid.Width() * m.Grid.Height()
}

// Name returns a place's name, or a cell as "X,Y".
func (m Maze) Name(n Node) string {
	if m.Graph != nil {
		return m.Graph.Name(n)
	}
	return m.Grid.Cell(n).String()
}

// A Cell is a position in a grid, from 0,0 at the top left.
type Cell struct{ X, Y int }

// String returns the cell as "X,Y".
func (c Cell) String() string { return strconv.Itoa(c.X) + "," + strconv.Itoa(c.Y) }

// Add returns the cell moved by an offset.
func (c Cell) Add(offset Cell) Cell { return Cell{c.X + offset.X, c.Y + offset.Y} }
