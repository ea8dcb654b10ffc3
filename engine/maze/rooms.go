package maze

// rooms clears the site and divides it again and again by walls with doors.
// Walls stand on even lines and doors on odd ones, so no wall can block a door.
func rooms(j junctions) {
	j.fill(Cell{1, 1}, j.last(), Floor)
	done := 0
	j.divide(Cell{1, 1}, j.last(), &done)
}

// divide splits the room between two corner junctions, unless it is small enough.
func (j junctions) divide(from, to Cell, done *int) {
	const narrowest, doorSpacing = 2, 9 // in junctions
	across, down := (to.X-from.X)/2+1, (to.Y-from.Y)/2+1
	long, short, along, athwart := across, down, Cell{1, 0}, Cell{0, 1}
	if down > across {
		long, short, along, athwart = down, across, athwart, along
	}
	if long < 2*narrowest+1+j.below(4) || !j.goOn(short, *done, j.count()) {
		*done += across * down
		return
	}
	margin := max(narrowest, long/4)
	wallStart := from.Add(along.times(2*(margin+j.below(long-2*margin+1)) - 1))
	wallEnd := wallStart.Add(athwart.times(2 * (short - 1)))
	j.fill(wallStart, wallEnd, Wall)
	for range 1 + short/doorSpacing {
		j.set(wallStart.Add(athwart.times(2*j.below(short))), Floor)
	}
	j.divide(from, wallEnd.Add(along.times(-1)), done)
	j.divide(wallStart.Add(along), to, done)
}

func (c Cell) times(n int) Cell { return Cell{c.X * n, c.Y * n} }
