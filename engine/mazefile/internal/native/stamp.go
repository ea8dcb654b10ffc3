package native

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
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
	hasLayer      bool       // version 2, which is written only where version 1 cannot hold the costs
	cell          maze.Point // its size in metres, in version 4, which is terrain
	line          int        // where it was read
}

const stampName = "edgewise-maze"

var formatOfTerrain = []string{maze.Flat: reader.Walls, maze.Heights: reader.HeightMap, maze.Costs: reader.Costs, maze.Boxes: reader.Boxes, maze.Elevations: reader.Terrain}

// version returns the one that a grid is saved in. Version 3 is a graph.
func (s stamp) version() string {
	switch {
	case s.terrain == maze.Elevations:
		return "4"
	case s.hasLayer:
		return "2"
	}
	return "1"
}

// stampOf returns the stamp of a maze, without its ends.
func stampOf(m maze.Maze) stamp {
	across, down := m.Grid.CellSize()
	return stamp{cell: maze.Point{X: across, Y: down}, terrain: m.Grid.Terrain(), width: m.Grid.Width(), height: m.Grid.Height(),
		moves: cmp.Or(m.Moves, maze.FourMoves), hasLayer: m.Grid.HasLayer()}
}

func (s stamp) String() string {
	line := fmt.Appendf(nil, "%s %s format=%s size=%dx%d moves=%d",
		stampName, s.version(), formatOfTerrain[s.terrain], s.width, s.height, s.moves)
	if s.terrain == maze.Elevations {
		line = fmt.Appendf(line, " cell=%vx%v", s.cell.X, s.cell.Y)
	}
	for _, cell := range s.starts {
		line = fmt.Appendf(line, " start=%v", cell)
	}
	for _, cell := range s.goals {
		line = fmt.Appendf(line, " goal=%v", cell)
	}
	return string(line)
}

func parseStamp(line string) (stamp, error) {
	fields := strings.Fields(line)
	if len(fields) < 2 || !slices.Contains([]string{"1", "2", "4"}, fields[1]) {
		return stamp{}, errors.New("this maze was saved by a later release of Edgewise")
	}
	s := stamp{moves: maze.FourMoves, hasLayer: fields[1] == "2"}
	for _, word := range fields[2:] {
		if !s.set(word) {
			return s, fmt.Errorf("%q is not a setting of a saved maze", words.Excerpt(word))
		}
	}
	if s.hasLayer && s.terrain != maze.Costs {
		return s, errors.New("a saved maze of version 2 is a grid of costs")
	}
	if s.version() != fields[1] {
		return s, errors.New("a saved maze is of version 4 if it is terrain, and only then")
	}
	return s, maze.CheckSize(s.width, s.height)
}

func (s *stamp) set(setting string) bool {
	key, value, _ := strings.Cut(setting, "=")
	cell, isCell := reader.ParseCell(strings.Replace(value, "x", ",", 1))
	switch {
	case key == "format" && slices.Contains(formatOfTerrain, value):
		s.terrain = maze.Terrain(slices.Index(formatOfTerrain, value))
	case key == "moves" && (value == "4" || value == "8"):
		moves, _ := strconv.Atoi(value)
		s.moves = maze.Moves(moves)
	case key == "size" && isCell:
		s.width, s.height = cell.X, cell.Y
	case key == "cell":
		_, err := fmt.Sscanf(strings.Replace(value, "x", " ", 1), "%g %g", &s.cell.X, &s.cell.Y)
		return err == nil
	case key == "start" && isCell:
		s.starts = append(s.starts, cell)
	case key == "goal" && isCell:
		s.goals = append(s.goals, cell)
	default:
		return false
	}
	return true
}
