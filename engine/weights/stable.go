package weights

import (
	"sync"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/stability"
)

// Stable returns Iago's evaluation with exact classes and the small table of
// [Fitted] in place of its own.
func Stable() *Weights { return stable() }

var stable = sync.OnceValue(func() *Weights { return Fitted().smallPlayer(stability.Edge.Class) })

// smallPlayer puts the small table of fitted weights into Iago's evaluation.
func (w *Weights) smallPlayer(classify pattern.Classifier) *Weights {
	tallies := sync.OnceValue(func() []pattern.Tally { return pattern.Tallies(classify) })
	var tables [Stages]func() edgeTable
	for stage := range Stages {
		tables[stage] = sync.OnceValue(func() edgeTable {
			// Iago's own factors stay. A disc becomes as many of its points as make
			// its mobility term worth the discs that the fit found it to be.
			move := pattern.MiddleMove(stage)
			pointsPerDisc := pattern.MobilityFactor(move) / max(1, w.file.Stages[stage].Small.Mobility) / pattern.EdgeFactor(move)
			var worth [pattern.RoleCount]float64
			for i, role := range pattern.Roles {
				worth[i] = w.small[stage][i].Value * role.Share() * pointsPerDisc
			}
			return sweep(tallies(), &worth)
		})
	}
	small := likeIago("stable", classify, w.small, tables)
	small.origin = w.origin
	return small
}
