package maze

// steps lead up, right, down and left.
var steps = [4]Cell{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}

func opposite(direction int) int { return direction ^ 2 }

// junctions are the cells of a site whose X and Y are both odd. A perfect maze
// joins them into a tree. While it grows, a junction's tile may hold a note.
type junctions struct {
	*site
	across, down int
}

// The notes. One of the four from signpost on says which way leads on, or back.
const (
	signpost Tile = 1
	frontier Tile = signpost + 4
)

func (j junctions) count() int     { return j.across * j.down }
func (j junctions) nth(i int) Cell { return Cell{2*(i%j.across) + 1, 2*(i/j.across) + 1} }
func (j junctions) last() Cell     { return j.nth(j.count() - 1) }

func next(c Cell, direction int) Cell { return c.Add(steps[direction]).Add(steps[direction]) }

// tile returns a junction's tile, or Outside if there is no such junction.
func (j junctions) tile(c Cell) Tile {
	if uint(c.X) >= uint(2*j.across) || uint(c.Y) >= uint(2*j.down) {
		return Outside
	}
	return j.tiles[j.Node(c)]
}

// pick returns a random direction to a junction that has the tile, if any has.
func (j junctions) pick(c Cell, tile Tile) (direction int, ok bool) {
	var choices [4]int
	n := 0
	for direction := range steps {
		if j.tile(next(c, direction)) == tile {
			choices[n] = direction
			n++
		}
	}
	return choices[j.below(n)], n > 0
}

// backtrack walks at random, and steps back whenever it is hemmed in. The
// signposts that it leaves are its stack.
func backtrack(j junctions) {
	at := j.nth(j.below(j.count()))
	j.set(at, Floor)
	for done := 1; j.goOn(1, done, j.count()); {
		if direction, ok := j.pick(at, Wall); ok {
			j.set(at.Add(steps[direction]), Floor)
			at, done = next(at, direction), done+1
			j.set(at, signpost+Tile(opposite(direction)))
			continue
		}
		back := j.tile(at)
		if back == Floor {
			return
		}
		j.set(at, Floor)
		at = next(at, int(back-signpost))
	}
}

// prim grows the tree by a random junction of its frontier.
func prim(j junctions) {
	waiting := []Cell{j.nth(j.below(j.count()))}
	for done := 0; len(waiting) > 0 && j.goOn(1, done, j.count()); done++ {
		i, last := j.below(len(waiting)), len(waiting)-1
		at := waiting[i]
		waiting[i], waiting = waiting[last], waiting[:last]
		j.set(at, Floor)
		if direction, ok := j.pick(at, Floor); ok {
			j.set(at.Add(steps[direction]), Floor)
		}
		for direction := range steps {
			if neighbour := next(at, direction); j.tile(neighbour) == Wall {
				j.set(neighbour, frontier)
				waiting = append(waiting, neighbour)
			}
		}
	}
}

// wilson wanders from each junction until it meets the tree, and adds that walk
// without its loops. A loop erases itself, as its signpost is overwritten.
// A walk takes about n² steps to get n junctions away, so a long, thin maze is slow.
func wilson(j junctions) {
	j.set(j.nth(j.below(j.count())), Floor)
	done := 1
	for i := range j.count() {
		for at := j.nth(i); j.tile(at) != Floor && j.goOn(1, done, j.count()); {
			if direction := j.below(4); j.tile(next(at, direction)) != Outside {
				j.set(at, signpost+Tile(direction))
				at = next(at, direction)
			}
		}
		if !j.goOn(1, done, j.count()) {
			return
		}
		for at := j.nth(i); j.tile(at) != Floor; done++ {
			direction := int(j.tile(at) - signpost)
			j.set(at, Floor)
			j.set(at.Add(steps[direction]), Floor)
			at = next(at, direction)
		}
	}
}
