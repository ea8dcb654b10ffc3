package fit

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/mat"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// Games of ten near-equal positions with one outcome are the hard case: intervals
// that took the positions for independent would hold about half the time.
func TestIntervalsHoldTheTruth95TimesIn100(t *testing.T) {
	const trials, games = 40, 300
	dice, held := rand.New(rand.NewPCG(1, 1)), 0
	for trial := range trials {
		var truth smallModel
		for i := range truth.weights {
			truth.weights[i] = 5 * dice.NormFloat64()
		}
		model, err := regress(t.Context(), games, func(game int, see func(*terms, float64)) {
			dice := rand.New(rand.NewPCG(uint64(trial), uint64(game)))
			var x terms
			for i := range x {
				x[i] = dice.NormFloat64()
			}
			for luck, n := 15*dice.NormFloat64(), 0; n < 10; n++ {
				x[dice.IntN(termCount)] += dice.NormFloat64()
				see(&x, truth.predict(&x)+luck)
			}
		})
		if err != nil {
			t.Fatal(err)
		}
		for i, weight := range model.weights {
			if math.Abs(weight-truth.weights[i]) <= model.margins[i] {
				held++
			}
		}
	}
	if share := float64(held) / (trials * termCount); share < 0.92 || share > 0.98 {
		t.Errorf("the intervals held %.1f%% of the time", 100*share)
	}
}

func TestARoleThatFewGamesHadGetsNoInterval(t *testing.T) {
	model, err := regress(t.Context(), 2*fewestGames, func(game int, see func(*terms, float64)) {
		see(&terms{0: 1, 1: float64(game % 50 / 49)}, float64(game%7))
	})
	if err != nil || model.margins[0] == 0 || model.margins[1] != 0 || model.margins[2] != 0 {
		t.Errorf("got %v, %v", model.margins, err)
	}
}

func TestConjugateGradientsEqualADirectSolution(t *testing.T) {
	const rows, values = 400, 3
	dice := rand.New(rand.NewPCG(2, 2))
	design, labels := mat.NewDense(rows, pattern.TableCount*values, nil), mat.NewVecDense(rows, nil)
	batch := make([]equation, rows)
	for row := range batch {
		batch[row].label, batch[row].trust = float32(dice.IntN(129)-64), 1
		labels.SetVec(row, float64(batch[row].label))
		for slot := range pattern.Slots {
			weight := dice.IntN(values)
			batch[row].weights[slot] = uint16(weight)
			design.RawRowView(row)[pattern.TableOf(slot)*values+weight]++
		}
	}
	var gram mat.Dense
	var moments, want mat.VecDense
	gram.Mul(design.T(), design)
	for i := range pattern.TableCount * values {
		gram.Set(i, i, gram.At(i, i)+tableRidge)
	}
	moments.MulVec(design.T(), labels)
	if err := want.SolveVec(&gram, &moments); err != nil {
		t.Fatal(err)
	}

	got := newVector()
	if err := (system{batch[:100], batch[100:]}).improve(t.Context(), got, uncounted(t)); err != nil {
		t.Fatal(err)
	}
	for i := range want.Len() {
		if weight := got[i/values*tableRoom+i%values]; math.Abs(float64(weight)-want.AtVec(i)) > 0.01 {
			t.Errorf("weight %d is %v, want %v", i, weight, want.AtVec(i))
		}
	}
}

func TestTheSmallModelAsTablesSaysTheSame(t *testing.T) {
	dice, tallies := rand.New(rand.NewPCG(3, 3)), pattern.Tallies(stability.Edge.Class)
	var model smallModel
	for i := range model.weights {
		model.weights[i] = 5 * dice.NormFloat64()
	}
	const stage = 4
	tables := model.asTables(stage, tallies)
	for range 100 {
		own, opposing := reversitest.RandomPosition(dice, 15).Sides()
		x, e := termsOf(own, opposing, tallies), equationOf(sample{own: own, opposing: opposing})
		if got, want := e.sum(tables), model.predict(&x); math.Abs(float64(got)-want) > 0.001 {
			t.Fatalf("%v: the tables say %v, the model %v", reversi.Board{Black: own, White: opposing}, got, want)
		}
	}
}
