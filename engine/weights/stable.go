package weights

import (
	"sync"

	"edgewise/engine/internal/pattern"
)

// Stable returns Iago's evaluation with exact classes and the small table of
// [Fitted] in place of its own.
func Stable() *Weights { return stable() }

// stableSweeps is fewer than Iago's, because a worth that was fitted to final
// results already prices what may happen to its disc. Each sweep counts that again.
const stableSweeps = 1

var stable = sync.OnceValue(func() *Weights { return Fitted().smallPlayer(stableSweeps) })

// smallPlayer puts the small table of fitted weights into Iago's evaluation.
func (w *Weights) smallPlayer(sweeps int) *Weights {
	tallies := sync.OnceValue(func() []pattern.Tally { return pattern.Tallies(w.classify) })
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
			return sweep(tallies(), &worth, sweeps)
		})
	}
	small := likeIago("stable", w.classify, w.small, tables)
	small.origin = w.origin
	return small
}
