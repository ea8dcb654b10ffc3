package mazefile

import (
	"fmt"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/roads"
	"edgewise/internal/words"
)

// Locate returns the nodes that a user means by text: a cell as "X,Y", every
// cell of a height map with that letter, or a place by its name, in any case
// and with or without accents. It refuses a cell that is blocked or off the grid.
func Locate(m maze.Maze, text string) ([]maze.Node, error) {
	text = strings.TrimSpace(text)
	if m.Graph != nil {
		return roads.Locate(m.Graph, text)
	}
	grid := m.Grid
	if grid.Terrain() == maze.Heights && len(text) == 1 {
		return locateLetter(m, text[0])
	}
	cell, ok := reader.ParseCell(text)
	if !ok {
		return nil, fmt.Errorf("%q is not a cell; write it as X,Y, from 0,0 at the top left", words.Excerpt(text))
	}
	if err := reader.CheckEnd(grid, cell); err != nil {
		return nil, err
	}
	return []maze.Node{grid.Node(cell)}, nil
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
