package puzzle

import (
	"math/rand/v2"
	"slices"
)

// A tree is a perfect maze on a tiling, and the way through it.
type tree struct {
	open []bool // for each side
	back []side // for each cell, its door towards the goal
	path []cell // from the start to the goal
}

// bestTree returns the one with the longest solution of a few mazes, so that
// none is trivial; but it leaves a quarter of the cells for wrong turns if it can.
func (t *tiling) bestTree(random *rand.Rand) (best tree) {
	const tries = 12
	merit := func(m tree) int { return min(len(m.path), 3*(len(t.cells)-len(m.path))) }
	for range tries {
		if next := t.carve(random); best.path == nil || merit(next) > merit(best) {
			best = next
		}
	}
	return best
}

// carve grows a tree from the goal, and starts from the entrance that is
// farthest along it. It mostly digs on from the newest cell, which makes winding
// corridors, but now and then from an old one, which makes long false trails.
func (t *tiling) carve(random *rand.Rand) tree {
	const branchEvery = 16
	goal := cell(0)
	if exits := cellsWith(t.exits); len(exits) > 0 {
		goal = exits[random.IntN(len(exits))]
	}
	result := tree{open: make([]bool, len(t.sides)), back: make([]side, len(t.cells))}
	depth := make([]int, len(t.cells)) // 0 until it is reached
	depth[goal] = 1
	var doors []side
	for active := []cell{goal}; len(active) > 0; {
		if last := len(active) - 1; random.IntN(branchEvery) == 0 {
			old := random.IntN(len(active))
			active[old], active[last] = active[last], active[old]
		}
		c := active[len(active)-1]
		doors = slices.DeleteFunc(append(doors[:0], t.cells[c].sides...), func(s side) bool { return depth[t.sides[s].beyond(c)] > 0 })
		// The room in the centre of a round maze has a single door.
		if len(doors) == 0 || t.shape == Round && c == goal {
			active = active[:len(active)-1]
		}
		if len(doors) > 0 {
			door := doors[random.IntN(len(doors))]
			next := t.sides[door].beyond(c)
			result.open[door], result.back[next], depth[next] = true, door, depth[c]+1
			active = append(active, next)
		}
	}
	c := slices.MaxFunc(cellsWith(t.entrances), func(a, b cell) int { return depth[a] - depth[b] })
	for result.path = []cell{c}; c != goal; result.path = append(result.path, c) {
		c = t.sides[result.back[c]].beyond(c)
	}
	return result
}

func cellsWith(sides []side) (cells []cell) {
	for c, s := range sides {
		if s != noSide {
			cells = append(cells, cell(c))
		}
	}
	return cells
}
