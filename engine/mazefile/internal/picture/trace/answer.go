package trace

import (
	"image"
	"iter"
)

// A verdict is how far an answer can be trusted, from the least.
type verdict int

const (
	noEnds   verdict = iota
	noWay            // joins the ends
	failed           // a route joins them, but fails a check
	probable         // it passes, if what is coloured is floor
	passed
)

// An answer is the ends in one view's readings, and the way between them.
type answer struct {
	guess
	found   readings
	route   route
	verdict verdict
}

// choose returns the first answer that passes, or else the best.
func (t *tracing) choose(views iter.Seq[readings], solve func(readings) answer) (best answer) {
	for found := range views {
		a := solve(found)
		if best.found == nil || a.outranks(best) {
			best = a
		}
		if best.verdict == passed {
			break
		}
	}
	return best
}

// outranks reports whether a later view's answer is better. One in a mere part
// of the maze is not, nor one that runs along the walls of an unsolvable maze.
func (a answer) outranks(earlier answer) bool {
	this, that := a.found.usual(), earlier.found.usual()
	if this.polarity != that.polarity {
		isInverse := that.thickness > 1.5*that.corridor && this.thickness < this.corridor
		return isInverse && a.verdict >= earlier.verdict ||
			earlier.verdict == noEnds && a.verdict == passed && a.start.sign == openingSign && this.regularity > 0.8 && this.cohesion > 0.9
	}
	if earlier.verdict == probable && this.isPuzzle() && this.merit() > that.merit() {
		return true // it is more of a maze with the colour as wall
	}
	return a.verdict > earlier.verdict && this.merit() > that.merit()/2 || a.verdict == earlier.verdict && this.merit() > 1.3*that.merit()
}

// solve finds the ends and joins them.
func (found readings) solve() answer {
	g := found.guessEnds()
	if !g.isComplete() {
		return answer{guess: g, found: found}
	}
	a := found.join(g)
	isMarked := g.start.hue != noHue && g.goal.hue != noHue
	switch r := found.usual(); {
	case a.verdict > failed && !isMarked && !a.route.wanders():
		a.verdict, a.doubt = failed, "the way between the likely ends is too direct for a solution"
	case a.verdict == noWay && !(r.isFlat && r.isPuzzle()):
		a.doubt = "no way joins the likely ends, so a shadow or a smudge may have been taken for wall"
	}
	return a
}

// join finds the route between two ends, which it moves into the corridors, and checks it.
func (found readings) join(g guess) answer {
	a := answer{guess: g, found: found, verdict: passed}
	var isJoined bool
	if a.route, isJoined = found.connect(g.start.at, g.goal.at); !isJoined {
		return found.withoutWay(g)
	}
	a.start.at, a.goal.at = a.route.start(), a.route.goal()
	switch {
	case !a.route.staysInside():
		a.verdict, a.doubt = failed, "the path would run outside the maze, so part of its outer wall may be missing"
	case !a.route.keepsClear():
		a.verdict, a.doubt = failed, "the only path squeezes through a gap that may be a flaw in a wall"
	case a.route.mayCrossWalls():
		a.verdict = probable
	}
	return a
}

func (found readings) withoutWay(g guess) answer {
	a := answer{guess: g, found: found, verdict: noWay, route: route{layout: found.usual().layout(narrowestGap)}}
	for _, at := range []*image.Point{&a.start.at, &a.goal.at} {
		places := a.route.snap(*at)
		if len(places) == 0 {
			return answer{guess: guess{doubt: "an end is not near any corridor of the maze"}, found: found}
		}
		*at = places[0]
	}
	return a
}
