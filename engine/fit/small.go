package fit

import (
	"context"
	"errors"
	"math"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/distuv"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/weightfile"
	"edgewise/engine/reversi"
)

// The terms of the small model: a count of discs for each role, then these.
const (
	mobilityTerm = pattern.RoleCount + iota
	evenTerm     // 1 with an even number of discs on the board
	oddTerm
	termCount
)

type terms [termCount]float64

const (
	// roleRidge pulls a role's worth towards 0 about as hard as one game would.
	// The other terms are in every position, and need far less.
	roleRidge, otherRidge = 10.0, 1.0
	// fewestGames is how many games must have a disc in some role before its
	// interval, which is only right for large samples, is given.
	fewestGames = 100
)

func termsOf(own, opposing reversi.Squares, tallies []pattern.Tally) (x terms) {
	for _, index := range pattern.EdgeIndexes(own, opposing) {
		for role, count := range tallies[index] {
			x[role] += float64(count) * pattern.Roles[role].Share()
		}
	}
	discs := (own | opposing).Count()
	x[mobilityTerm] = pattern.Ratio(reversi.Moves(own, opposing).Count(), reversi.Moves(opposing, own).Count()) +
		potentialShare(pattern.Stage(discs))*pattern.Ratio(pattern.PotentialMoves(own, opposing))
	x[evenTerm+discs&1] = 1
	return x
}

// potentialShare is Iago's weight on potential moves against real ones. The small
// table is fitted beside the very mobility that it will play beside.
func potentialShare(stage int) float64 {
	return pattern.PotentialFactor / pattern.MobilityFactor(pattern.MiddleMove(stage))
}

// A smallModel is the small table of one stage.
type smallModel struct{ weights, margins terms }

func (m *smallModel) predict(x *terms) (margin float64) {
	for i, weight := range m.weights {
		margin += weight * x[i]
	}
	return margin
}

// An observer calls see with each position of a game that belongs in a fit.
type observer func(game int, see func(x *terms, outcome float64))

// fitSmall fits the outcomes of games, which unlike search values owe nothing to earlier weights.
func fitSmall(ctx context.Context, games []record, stage int, tallies []pattern.Tally) (smallModel, error) {
	return regress(ctx, len(games), func(game int, see func(*terms, float64)) {
		for s := range games[game].samples() {
			if at := pattern.Stage(s.discs()); at > stage {
				return
			} else if at == stage && s.earnest {
				x := termsOf(s.own, s.opposing, tallies)
				see(&x, float64(s.outcome))
			}
		}
	})
}

// regress is ridge regression with 95% intervals.
func regress(ctx context.Context, games int, observe observer) (model smallModel, err error) {
	gram, moments := mat.NewSymDense(termCount, nil), mat.NewVecDense(termCount, nil)
	for game := 0; game < games && ctx.Err() == nil; game++ {
		observe(game, func(x *terms, outcome float64) {
			addSquare(gram, x)
			for i, term := range x {
				moments.RawVector().Data[i] += term * outcome
			}
		})
	}
	for i := range termCount {
		ridge := otherRidge
		if i < pattern.RoleCount {
			ridge = roleRidge
		}
		gram.SetSym(i, i, gram.At(i, i)+ridge)
	}
	var factors mat.Cholesky
	var inverse mat.SymDense
	if !factors.Factorize(gram) || factors.InverseTo(&inverse) != nil {
		return model, errors.New("the small table has no solution")
	}
	mat.NewVecDense(termCount, model.weights[:]).MulVec(&inverse, moments)
	model.margins = model.intervals(ctx, &inverse, games, observe)
	return model, ctx.Err()
}

// intervals returns half of each 95% interval. The positions of a game share
// one outcome, so games and not positions are the independent samples: this is
// the cluster-robust, or sandwich, estimate.
func (m *smallModel) intervals(ctx context.Context, inverse mat.Symmetric, games int, observe observer) (margins terms) {
	scatter := mat.NewSymDense(termCount, nil)
	var gamesWith [termCount]int
	for game := 0; game < games && ctx.Err() == nil; game++ {
		var pull terms
		observe(game, func(x *terms, outcome float64) {
			miss := outcome - m.predict(x)
			for i, term := range x {
				pull[i] += term * miss
			}
		})
		addSquare(scatter, &pull)
		for i, force := range pull {
			if force != 0 {
				gamesWith[i]++
			}
		}
	}
	var covariance mat.Dense
	covariance.Product(inverse, scatter, inverse)
	for i, count := range gamesWith {
		if count >= fewestGames {
			margins[i] = distuv.StudentsT{Sigma: math.Sqrt(covariance.At(i, i)), Nu: float64(count - 1)}.Quantile(0.975)
		}
	}
	return margins
}

// addSquare adds the outer product of x with itself. Most terms are 0.
func addSquare(sum *mat.SymDense, x *terms) {
	upper := sum.RawSymmetric().Data
	for i, term := range x {
		if term == 0 {
			continue
		}
		for j := i; j < termCount; j++ {
			upper[i*termCount+j] += term * x[j]
		}
	}
}

func (m *smallModel) forFile() weightfile.Small {
	hundredths := func(x float64) float64 {
		return float64(int(math.Round(100*min(weightfile.MaxDiscs, max(-weightfile.MaxDiscs, x))))) / 100
	}
	small := weightfile.Small{Mobility: hundredths(m.weights[mobilityTerm])}
	for i, role := range pattern.Roles {
		small.Discs = append(small.Discs, weightfile.Worth{
			Square: role.Kind.String(), Class: role.Class.String(),
			Value: hundredths(m.weights[i]), Margin: math.Ceil(100*m.margins[i]) / 100,
		})
	}
	return small
}

// asTables returns the full tables that say just what the small model says.
func (m *smallModel) asTables(stage int, tallies []pattern.Tally) vector {
	tables := newVector()
	var worth [pattern.RoleCount]float64
	for i, role := range pattern.Roles {
		worth[i] = m.weights[i] * role.Share()
	}
	edges := tables.table(pattern.Edge)
	for entry, weight := range pattern.Foldings()[pattern.Edge].Weight {
		edges[weight] = float32(tallies[entry].Worth(&worth))
	}
	fillRatios := func(table []float32, counts int, weight float64) {
		for entry := range table {
			table[entry] = float32(weight * pattern.Ratio(entry/counts, entry%counts))
		}
	}
	fillRatios(tables.table(pattern.Mobility), pattern.MobilityCounts, m.weights[mobilityTerm])
	fillRatios(tables.table(pattern.Potential), pattern.PotentialCounts, m.weights[mobilityTerm]*potentialShare(stage))
	copy(tables.table(pattern.Parity), []float32{float32(m.weights[evenTerm]), float32(m.weights[oddTerm])})
	return tables
}
