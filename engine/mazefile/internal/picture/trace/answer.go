package trace

import (
	"fmt"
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

func (a answer) isFinal() bool { return a.verdict == passed && a.route.isClean() }

// choose returns the first answer that passes in a clean reading, or else the best.
func choose(views iter.Seq[readings], solve func(readings) answer) (best answer) {
	for found := range views {
		a := solve(found)
		if best.found == nil || a.outranks(best) {
			best = a
		}
		if best.isFinal() {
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
	if this.isClean() && !that.isClean() && this.merit() > 0.9*that.merit() {
		return true
	}
	if this.isPuzzle() && this.merit() > 1.5*that.merit() || (earlier.verdict == probable || earlier.verdict == failed) && this.isPuzzle() && this.merit() > 1.08*that.merit() {
		return true // it shows more of a maze, if only by taking colour for wall
	}
	return a.verdict > earlier.verdict && this.merit() > 0.7*that.merit() || a.verdict == earlier.verdict && this.merit() > 1.2*that.merit()
}

// solve finds the ends and joins them.
func (found readings) solve() answer {
	g := found.guessEnds()
	if !g.isComplete() {
		return answer{guess: g, found: found}
	}
	a := found.join(g)
	isMarked := (g.start.hue == greenHue || g.start.hue == blueHue) && g.goal.hue == redHue
	switch r := found.usual(); {
	case a.verdict > failed && !isMarked && !a.route.wanders():
		a.verdict, a.doubt = failed, "the way between the likely ends is too direct for a solution"
	case a.verdict > failed && !isMarked && (a.route.cohesion < 0.65 || !a.route.isPuzzle() && !r.levels.isLinesOnPaper()):
		a.verdict, a.doubt = failed, unlikeAMaze
	case a.verdict == noWay && (!r.isFlat || !r.isPuzzle()):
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
	switch gap, squeezes := a.route.squeeze(); {
	case !a.route.staysInside():
		a.verdict, a.doubt = failed, "the path would run outside the maze, so part of its outer wall may be missing"
	case a.route.isPart:
		a.verdict, a.doubt = failed, onlyPart
	case squeezes:
		a.verdict, a.doubt = failed, fmt.Sprintf("the only path squeezes through a gap at %v, which may be a flaw in a wall", a.route.cell(gap))
	case a.route.mayCrossWalls():
		if a.verdict = probable; a.route.colouredShare > 0.2 {
			a.verdict, a.doubt = failed, "the path would cross coloured lines, which may be walls"
		}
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
