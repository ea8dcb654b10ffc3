package weights

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// plainIago works out Iago's table from its description, on text. An edge is ten
// characters, X-square first and last, and x is to move.
type plainIago map[plainKey]float64

type plainKey struct {
	edge   string
	sweeps int
}

func (memo plainIago) value(edge string, sweeps int) float64 {
	if empties := strings.Count(edge, "-"); sweeps == 0 || empties == 0 || empties == 10 {
		return plainSum(edge)
	}
	if known, ok := memo[plainKey{edge, sweeps}]; ok {
		return known
	}
	options := [][2]float64{{memo.value(edge, sweeps-1), 1}}
	for i := range edge {
		if edge[i] == '-' {
			after, _ := plainMove(edge, i, 'x')
			options = append(options, [2]float64{-memo.value(swapColours.Replace(after), sweeps), plainChance(edge, i)})
		}
	}
	slices.SortStableFunc(options, func(a, b [2]float64) int { return cmp.Compare(b[0], a[0]) })
	value, left := 0.0, 1.0
	for _, option := range options {
		value += left * option[1] * option[0]
		left *= 1 - option[1]
	}
	memo[plainKey{edge, sweeps}] = value
	return value
}

var swapColours = strings.NewReplacer("x", "o", "o", "x")

func plainSum(edge string) (sum float64) {
	const stable, semi, unstable = 0, 1, 2
	worth := [5][3]float64{{0, 0, -2000}, {700}, {1200, 200, -25}, {1000, 200, 75}, {1000, 200, 50}}
	for i, disc := range edge {
		class := stable
		if i == 0 || i == 9 {
			if edge[min(max(i, 1), 8)] == '-' {
				class = unstable
			}
		} else if left, right := strings.TrimRight(edge[1:i], string(disc)), strings.TrimLeft(edge[i:9], string(disc)); left != "" && right != "" {
			switch bounds := left[len(left)-1:] + right[:1]; {
			case strings.Count(bounds, "-") == 1:
				class = unstable
			case strings.Contains(edge[1:9], "-"):
				class = semi
			}
		}
		sum += map[rune]float64{'x': 1, 'o': -1}[disc] * worth[min(i, 9-i)][class]
	}
	return sum
}

func plainMove(edge string, at int, colour byte) (after string, flips bool) {
	squares := []byte(edge)
	squares[at] = colour
	for _, step := range []int{-1, 1} {
		end := at + step
		for end >= 1 && end <= 8 && edge[end] != '-' && edge[end] != colour {
			end += step
		}
		for i := at + step; at >= 1 && at <= 8 && end >= 1 && end <= 8 && edge[end] == colour && i != end; i += step {
			squares[i], flips = colour, true
		}
	}
	return string(squares), flips
}

func plainChance(edge string, at int) float64 {
	_, flips := plainMove(edge, at, 'x')
	switch {
	case at == 0 || at == 9:
		return 0.5
	case flips:
		return 1
	case at == 1 || at == 8:
		return map[byte]float64{'o': 0.9, '-': 0.1, 'x': 0.001}[edge[at/8*9]]
	}
	chance := map[string]float64{"--": 0.1, "-o": 0.4, "oo": 0.7, "-x": 0.05, "ox": 0.3, "xx": 0.01}[string([]byte{min(edge[at-1], edge[at+1]), max(edge[at-1], edge[at+1])})]
	if _, flips := plainMove(edge, at, 'o'); flips {
		chance /= 2
	}
	return chance
}

func TestIagoTableFollowsItsDescription(t *testing.T) {
	memo := plainIago{}
	for index := range pattern.WideEdges {
		edge := pattern.WideEdgeAt(index)
		text := string("-xo"[edge.X[0]]) + edge.Edge.String() + string("-xo"[edge.X[1]])
		// Every entry rests on the fuller ones, and the emptiest take long on text.
		if strings.Count(text, "-") > 2 && text != "--xo--ox-o" && text != "x-oo-x---x" && text != "o--x-x-o-x" {
			continue
		}
		// Iago rounds each entry at each sweep.
		if got, want := Iago().edge(0, edge), memo.value(text, 5); math.Abs(got-want) > 4 {
			t.Fatalf("%s is worth %v, want %.1f", text, got, want)
		}
	}
}

func TestIagoFindsFewerStableDiscs(t *testing.T) {
	found := 0
	for e := range stability.Edges() {
		for i := range e.Discs().All() {
			if iagoClass(e, i) == stability.Stable {
				found++
				if !e.Stable().Has(i) {
					t.Fatalf("%v: disc %d is not stable", e, i)
				}
			}
		}
	}
	if found != 14_148 {
		t.Errorf("Iago calls %d discs stable, want 14,148", found)
	}
}

func TestIagoEvaluationFollowsItsFormula(t *testing.T) {
	dice := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		b := reversitest.RandomPosition(dice, 1+dice.IntN(60)).Board
		if (reversi.Position{Board: b}).Over() {
			continue
		}
		n, edges := float64((b.Black|b.White).Count()-3), 0.0
		for _, side := range stability.Sides() {
			edges += Iago().edge(0, pattern.WideEdgeOn(b, side))
		}
		ratio := func(a, b int) float64 { return float64(a-b) / float64(a+b+2) }
		want := (312_000+6240*n)*edges/32_000 +
			min(50_000+2000*n, 75_000+1000*n)*ratio(reversi.Moves(b.Black, b.White).Count(), reversi.Moves(b.White, b.Black).Count()) +
			20_000*ratio(emptiesBeside(b, reversi.White), emptiesBeside(b, reversi.Black))
		if got := Iago().Evaluate(b.Black, b.White); math.Abs(float64(got)-want) > 1.5 {
			t.Fatalf("%v is worth %d, want %.1f", b, got, want)
		}
	}
}

func emptiesBeside(b reversi.Board, colour reversi.Colour) (count int) {
	for empty := range b.Of(reversi.Empty).All() {
		for disc := range b.Of(colour).All() {
			if across, down := empty.Column()-disc.Column(), empty.Row()-disc.Row(); across*across+down*down <= 2 {
				count++
				break
			}
		}
	}
	return count
}
