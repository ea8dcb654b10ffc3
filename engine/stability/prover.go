package stability

import (
	"context"
	"math"
	"math/bits"
	"math/rand/v2"

	"edgewise/engine/reversi"
)

const (
	estimatePlayouts = 32
	firstBudget      = 256               // positions that the first search for a disc may visit
	maxBudget        = math.MaxInt / 128 // which no sum of budgets overflows
	// Below this many empty squares, trying every move is cheaper than the line games.
	fewestEmptiesToPrune = 5
)

// A prover settles the discs of one position. A flip is proven by playing it;
// stability by a [region], or by a search of every continuation, cut short
// wherever the line games show that the disc is safe.
type prover struct {
	Analysis
	root   node
	path   []byte // the moves from the root
	random rand.PCG

	ctx     context.Context
	known   *safetyTable
	regions [64]*region
	budget  int // positions that the present search may still visit
}

func newProver(p reversi.Position) *prover {
	pr := &prover{Analysis: Analysis{Position: p, Stable: Quick(p.Board)}, root: nodeOf(p), path: make([]byte, 0, 64)}
	pr.random.Seed(uint64(p.Black), uint64(p.White))
	pr.playRandomGames(estimatePlayouts)
	pr.toSettle = pr.Unknown().Count()
	return pr
}

// settleAll gives each unknown disc a search in turn, with a budget that grows
// by the round. So a hard disc holds up no easy one, and a search that went down
// a barren branch starts afresh, keeping what it proved there.
func (pr *prover) settleAll(ctx context.Context, report func(Analysis)) error {
	pr.ctx, pr.known = ctx, new(safetyTable)
	for budget := firstBudget; !pr.Exact(); budget = min(budget+budget/2, maxBudget) {
		pr.known.reserve(budget * pr.Unknown().Count())
		for disc := range pr.Unknown().All() {
			if err := ctx.Err(); err != nil {
				return err
			}
			unknown := pr.Unknown()
			if !unknown.Has(disc) {
				continue
			}
			if pr.settle(disc, budget); pr.Unknown() != unknown {
				report(pr.Analysis)
			}
		}
	}
	return nil
}

// settle tries each method on a disc, for about the same time.
func (pr *prover) settle(disc reversi.Square, budget int) {
	const positionsPerGame, positionsPerRegionState = 16, 16
	if pr.playRandomGames(budget / positionsPerGame); pr.Flippable.Has(disc) {
		return
	}
	pr.budget = budget
	stable := pr.safe(pr.root, disc)
	if !stable && !pr.Flippable.Has(disc) {
		if pr.regions[disc] == nil {
			pr.regions[disc] = newRegion(pr.Analysis, disc)
		}
		pr.budget = budget / positionsPerRegionState
		stable = pr.regions[disc].prove(pr.spend)
	}
	if stable {
		pr.Stable |= disc.Set()
	}
}

// spend takes a step from the budget, and reports whether the work may go on.
func (pr *prover) spend() bool {
	pr.budget--
	return pr.budget >= 0 && !pr.stopped(pr.budget)
}

// stopped reports, every so often, that the context has ended.
func (pr *prover) stopped(count int) bool {
	return count%64 == 0 && pr.ctx != nil && pr.ctx.Err() != nil
}

func (pr *prover) playRandomGames(count int) {
	for ; count > 0 && !pr.Exact() && !pr.stopped(count); count-- {
		for n, moves := pr.root.settled(); moves != 0; n, moves = n.settled() {
			n, _ = pr.play(n, pr.pick(moves))
		}
		pr.path = pr.path[:0]
	}
}

// pick returns one of some moves at random.
func (pr *prover) pick(moves reversi.Squares) reversi.Square {
	skip, _ := bits.Mul64(pr.random.Uint64(), uint64(moves.Count()))
	for range skip {
		moves &= moves - 1
	}
	return moves.First()
}

// play adds a move to the path, which becomes the witness of any unknown disc that it flips.
func (pr *prover) play(n node, move reversi.Square) (next node, flipped reversi.Squares) {
	next, flipped = n.play(move)
	pr.path = append(pr.path, byte(move))
	if fresh := flipped & (pr.root.own | pr.root.opposing) &^ pr.Flippable; fresh != 0 {
		pr.Flippable |= fresh
		for disc := range fresh.All() {
			pr.witnesses[disc] = string(pr.path)
		}
	}
	return next, flipped
}

// safe reports whether it has proven that no continuation flips a disc. It
// fails on finding a flip, and on running out of budget.
func (pr *prover) safe(n node, disc reversi.Square) bool {
	n, moves := n.settled()
	if moves == 0 {
		return true
	}
	if n.empties() < fewestEmptiesToPrune {
		return pr.safeAfterEach(n, moves, disc)
	}
	if pr.known.stable(n).Has(disc) {
		return true
	}
	if !pr.spend() {
		return false
	}
	if flippable := flippableByLines(n.board(), disc.Set()); !flippable.Has(disc) {
		pr.known.add(n, ^flippable)
		return true
	}
	if !pr.safeAfterEach(n, moves, disc) {
		return false
	}
	pr.known.add(n, disc.Set())
	return true
}

func (pr *prover) safeAfterEach(n node, moves reversi.Squares, disc reversi.Square) bool {
	for moves != 0 {
		move := pr.pick(moves)
		moves &^= move.Set()
		next, flipped := pr.play(n, move)
		safe := !flipped.Has(disc) && pr.safe(next, disc)
		if pr.path = pr.path[:len(pr.path)-1]; !safe {
			return false
		}
	}
	return true
}
