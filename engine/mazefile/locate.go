package mazefile

import (
	"fmt"
	"strconv"
	"strings"

	"edgewise/engine/maze"
)

// Locate returns the nodes that a user means by text: a cell as "X,Y", every
// cell of a height map with that letter, or a place by its name, in any case
// and with or without accents. It refuses a cell that is blocked or off the grid.
func Locate(m maze.Maze, text string) ([]maze.Node, error) {
	text = strings.TrimSpace(text)
	if m.Graph != nil {
		return locatePlace(m.Graph, text)
	}
	grid := m.Grid
	if grid.Terrain() == maze.Heights && len(text) == 1 {
		return locateLetter(m, text[0])
	}
	cell, ok := parseCell(text)
	if !ok {
		return nil, fmt.Errorf("%q is not a cell; write it as X,Y, from 0,0 at the top left", excerpt(text))
	}
	if err := checkEnd(grid, cell); err != nil {
		return nil, err
	}
	return []maze.Node{grid.Node(cell)}, nil
}

func parseCell(text string) (maze.Cell, bool) {
	left, right, _ := strings.Cut(strings.Trim(text, "()[]"), ",")
	x, errX := strconv.Atoi(strings.TrimSpace(left))
	y, errY := strconv.Atoi(strings.TrimSpace(right))
	return maze.Cell{X: x, Y: y}, errX == nil && errY == nil
}

// checkEnd returns an error if no path can start or finish on a cell.
func checkEnd(grid *maze.Grid, cell maze.Cell) error {
	if !grid.Contains(cell) {
		return fmt.Errorf("%v is outside the maze, whose cells run from 0,0 to %d,%d", cell, grid.Width()-1, grid.Height()-1)
	}
	if tile := grid.At(cell); tile.Blocked() {
		return blockedError{cell, tile}
	}
	return nil
}

type blockedError struct {
	cell maze.Cell
	tile maze.Tile
}

func (e blockedError) Error() string {
	if e.tile == maze.Outside {
		return e.cell.String() + " is in the margin, outside the maze's outer wall"
	}
	return e.cell.String() + " is on a wall"
}

func locateLetter(m maze.Maze, letter byte) ([]maze.Node, error) {
	var nodes []maze.Node
	switch {
	case letter == 'S':
		nodes = m.Starts
	case letter == 'E':
		nodes = m.Goals
	case letter < 'a' || letter > 'z':
		return nil, fmt.Errorf("%q is neither a cell, as X,Y, nor a height from a to z", string(rune(letter)))
	default:
		for n, tile := range m.Grid.Tiles() {
			if tile == maze.Tile(letter-'a') {
				nodes = append(nodes, maze.Node(n))
			}
		}
	}
	if len(nodes) == 0 {
		return nil, fmt.Errorf("no cell of the map is %c", letter)
	}
	return nodes, nil
}
