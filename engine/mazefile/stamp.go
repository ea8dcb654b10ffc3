package mazefile

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
)

// A stamp is the line that Edgewise saves with a grid when the plain format
// would lose something. It settles all that a reader must otherwise work out:
//
//	edgewise-maze 1 format=heightmap size=8x5 moves=8 start=2,1 goal=4,0
//
// It lists only the ends that cannot be marked in the rows.
type stamp struct {
	terrain       maze.Terrain
	width, height int
	moves         maze.Moves
	starts, goals []maze.Cell
}

const stampName, stampVersion = "edgewise-maze", "1"

var formatOfTerrain = []Format{maze.Flat: Walls, maze.Heights: HeightMap, maze.Costs: Costs, maze.Boxes: Boxes}

func (s stamp) String() string {
	var line strings.Builder
	fmt.Fprintf(&line, "%s %s format=%s size=%dx%d moves=%d",
		stampName, stampVersion, formatOfTerrain[s.terrain], s.width, s.height, s.moves)
	for _, cell := range s.starts {
		line.WriteString(" start=" + cell.String())
	}
	for _, cell := range s.goals {
		line.WriteString(" goal=" + cell.String())
	}
	return line.String()
}

func parseStamp(line string) (stamp, error) {
	words := strings.Fields(line)
	if len(words) < 2 || words[1] != stampVersion {
		return stamp{}, errors.New("this maze was saved by a later release of Edgewise")
	}
	s := stamp{moves: maze.FourMoves}
	for _, word := range words[2:] {
		if !s.set(word) {
			return s, fmt.Errorf("%q is not a setting of a saved maze", excerpt(word))
		}
	}
	return s, maze.CheckSize(s.width, s.height)
}

func (s *stamp) set(setting string) bool {
	key, value, _ := strings.Cut(setting, "=")
	cell, isCell := parseCell(strings.Replace(value, "x", ",", 1))
	switch {
	case key == "format" && slices.Contains(formatOfTerrain, Format(value)):
		s.terrain = maze.Terrain(slices.Index(formatOfTerrain, Format(value)))
	case key == "moves" && (value == "4" || value == "8"):
		moves, _ := strconv.Atoi(value)
		s.moves = maze.Moves(moves)
	case key == "size" && isCell:
		s.width, s.height = cell.X, cell.Y
	case key == "start" && isCell:
		s.starts = append(s.starts, cell)
	case key == "goal" && isCell:
		s.goals = append(s.goals, cell)
	default:
		return false
	}
	return true
}
