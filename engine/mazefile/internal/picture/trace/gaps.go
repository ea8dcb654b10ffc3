package trace

// gapShares are the widths of gap to close, as shares of a corridor, the widest
// first. A pen that lifts leaves a gap, but a cramped corridor looks the same,
// so each is tried only if the one before shuts the way.
var gapShares = [...]float64{0.5, usualGap, 0.18, narrowestGap}

const widestGap, usualGap, narrowestGap = 0.72, 0.33, 0.08

// withGapsClosed returns the tiles with a bridge across every passage that is
// narrower than a share of a corridor.
func (r *reading) withGapsClosed(share float64) plane[tile] {
	tiles := r.tiles.clone()
	for _, gap := range r.gaps {
		if gap.width >= share*r.corridor {
			continue
		}
		for p := range line(gap.a, gap.b) {
			if tiles.at(p) <= floor && p.In(r.bounds) {
				tiles.set(p, bridge)
			}
		}
	}
	return tiles
}

// sealCracks fills the runs of floor, along rows and columns, that are no longer
// than widest: the hairlines between the blocks of a wall.
func sealCracks(ink plane[bool], widest int) {
	seal := func(first, stride, count int) {
		last := -widest - 2
		for i := range count {
			if !ink.pix[first+i*stride] {
				continue
			}
			for j := last + 1; j < i && i-last <= widest+1; j++ {
				ink.pix[first+j*stride] = true
			}
			last = i
		}
	}
	for y := range ink.Dy() {
		seal(y*ink.Dx(), 1, ink.Dx())
	}
	for x := range ink.Dx() {
		seal(x, ink.Dx(), ink.Dy())
	}
}

// corridorRun returns the length of the shorter runs of floor between walls, along
// rows. It is a quick and rough measure of a corridor's width.
func corridorRun(ink plane[bool]) int {
	const longest = 512
	var pixelsByLength [longest]int
	total := 0
	for y := ink.Min.Y; y < ink.Max.Y; y += sampleStep(len(ink.pix)) {
		lastWall := -1
		for x, isWall := range ink.row(y) {
			if !isWall {
				continue
			}
			if length := x - lastWall - 1; lastWall >= 0 && length < min(longest, ink.Dx()/2+1) {
				pixelsByLength[length] += length
				total += length
			}
			lastWall = x
		}
	}
	length := 1
	for seen := pixelsByLength[1]; 6*seen < total; seen += pixelsByLength[length] {
		length++
	}
	return length
}
