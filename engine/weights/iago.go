package weights

import (
	"math"
	"sync"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// Iago returns the evaluation of Paul Rosenbloom's Iago (1982), as Peter Norvig
// gives it in Paradigms of Artificial Intelligence Programming, chapter 18.
func Iago() *Weights { return iago() }

// iagoWorth is in the order of pattern.Roles. A corner or an X-square counts in
// full on each of its two edges.
var iagoWorth = [pattern.RoleCount]float64{
	700,            // corner
	1200, 200, -25, // C: stable, semi-stable, unstable
	1000, 200, 75, // A
	1000, 200, 50, // B
	0, -2000, // X: semi-stable, unstable
}

const iagoSweeps = 5

var iago = sync.OnceValue(func() *Weights {
	table := sync.OnceValue(func() edgeTable { return sweep(pattern.Tallies(iagoClass), &iagoWorth, iagoSweeps) })
	var tables [Stages]func() edgeTable
	var small [Stages][]Worth
	for stage := range Stages {
		tables[stage] = table
		for i, role := range pattern.Roles {
			small[stage] = append(small[stage], Worth{Square: role.Kind.String(), Class: role.Class, Value: iagoWorth[i]})
		}
	}
	return likeIago("iago", iagoClass, small, tables)
})

// iagoClass classes a disc by the two squares that bound its run.
func iagoClass(e stability.Edge, i int) stability.Class {
	left, right := i, i
	for left >= 0 && e.At(left) == e.At(i) {
		left--
	}
	for right < stability.EdgeLength && e.At(right) == e.At(i) {
		right++
	}
	switch {
	case left < 0 || right == stability.EdgeLength || e.Of(reversi.Empty) == 0:
		return stability.Stable
	case e.At(left) == e.At(right):
		return stability.SemiStable
	}
	return stability.Unstable
}

// likeIago returns Iago's evaluation with a given edge table for each stage.
func likeIago(name string, classify pattern.Classifier, small [Stages][]Worth, tables [Stages]func() edgeTable) *Weights {
	return &Weights{
		name: name, classify: classify, small: small,
		edge: func(stage int, edge pattern.WideEdge) float64 { return float64(tables[stage]()[edge.Index()]) },
		judge: func(own, opposing reversi.Squares, ownMoves, opposingMoves int) int {
			discs := (own | opposing).Count()
			table, edges := tables[pattern.Stage(discs)](), 0.0
			for _, index := range pattern.EdgeIndexes(own, opposing) {
				edges += float64(table[index])
			}
			move := pattern.MovesPlayed(discs) + 1
			return round(pattern.EdgeFactor(move)*edges) +
				round(pattern.MobilityFactor(move)*pattern.Ratio(ownMoves, opposingMoves)) +
				round(pattern.PotentialFactor*pattern.Ratio(pattern.PotentialMoves(own, opposing)))
		},
	}
}

func round(x float64) int { return int(math.RoundToEven(x)) }
