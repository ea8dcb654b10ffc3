package stability

import "sync/atomic"

// A lineGame is the edge game played on any line of the board. Other lines may
// flip its wild squares, so a disc there counts as either colour at any moment.
type lineGame struct {
	black, white Mask // a wild disc is in both
	wild         Mask // discs and empty squares alike
	squares      Mask // the whole line, which may be shorter than an edge
}

// lineGameCount is 5 to the power of 8, and a quarter more for shorter lines.
const lineGameCount = 390625 + 390625/4

// solvedLineGames remembers each game's answer, plus solvedMark, as it is first
// needed. Goroutines that race for an entry store the same value.
var solvedLineGames [lineGameCount]atomic.Uint32

const solvedMark = 1 << 8

// base5 reads the bits of a mask as digits in base 5.
var base5 = func() (values [256]uint32) {
	for mask := 1; mask < len(values); mask++ {
		values[mask] = 5*values[mask>>1] + uint32(mask&1)
	}
	return values
}()

// index gives each square a digit from 1 to 5: empty, black, wild and empty,
// white, or a wild disc. With no digit 0, lines of unlike length never collide.
func (g lineGame) index() uint32 {
	return base5[g.squares] + base5[g.black] + 3*base5[g.white] + 2*base5[g.wild&^g.black]
}

// flippable returns the squares on which some sequence of moves along the line
// flips a disc, whether that is there now or lands later.
func (g lineGame) flippable() Mask {
	solved := &solvedLineGames[g.index()]
	if answer := solved.Load(); answer != 0 {
		return Mask(answer)
	}
	answer := g.solve()
	solved.Store(solvedMark | uint32(answer))
	return answer
}

func (g lineGame) solve() (flippable Mask) {
	inner := g.squares & (g.squares >> 1) &^ 1
	swapped := lineGame{g.white, g.black, g.wild, g.squares} // the answer is blind to colour
	for i := range (g.squares &^ (g.black | g.white)).All() {
		if flippable |= g.afterBlack(i) | swapped.afterBlack(i); flippable == inner {
			break
		}
	}
	return flippable
}

// afterBlack returns what can be flipped by a black disc on square i, or after it.
func (g lineGame) afterBlack(i int) (flippable Mask) {
	var belowRuns, aboveRuns [EdgeLength]Mask
	for _, below := range g.blackFlips(belowRuns[:0], i, -1) {
		for _, above := range g.blackFlips(aboveRuns[:0], i, 1) {
			changed := below | above | bit(i)
			next := lineGame{g.black | changed, g.white&^changed | changed&g.wild, g.wild, g.squares}
			flippable |= below | above | next.flippable()
		}
	}
	return flippable
}

// blackFlips appends each run that a black disc on square i may flip in one
// direction. The empty run is among them unless every reading of the wild
// discs forces a flip.
func (g lineGame) blackFlips(runs []Mask, i, step int) []Mask {
	var run Mask
	for i += step; ; i += step {
		if g.black.Has(i) {
			runs = append(runs, run)
		}
		if !g.white.Has(i) {
			break
		}
		run |= bit(i)
	}
	if !g.black.Has(i) && (len(runs) == 0 || runs[0] != 0) {
		runs = append(runs, 0)
	}
	return runs
}
