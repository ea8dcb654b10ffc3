package weights

import (
	"sync"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// Discs returns the weights that only count discs.
func Discs() *Weights { return discs() }

// Squares returns the classic weight for each square, as Norvig gives it.
func Squares() *Weights { return squares() }

var discs = sync.OnceValue(func() *Weights {
	w := bySquare("discs", [4][4]int{{1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}, {1, 1, 1, 1}})
	w.perDisc = 1
	return w
})

var squares = sync.OnceValue(func() *Weights {
	return bySquare("squares", [4][4]int{
		{120, -20, 20, 5},
		{-20, -40, -5, -5},
		{20, -5, 15, 3},
		{5, -5, 3, 3},
	})
})

// bySquare returns weights with a number for each square, given the top left quarter.
func bySquare(name string, quarter [4][4]int) *Weights {
	var grid [64]int
	for s := range reversi.Square(64) {
		grid[s] = quarter[min(s.Row(), 7-s.Row())][min(s.Column(), 7-s.Column())]
	}
	total := func(set reversi.Squares) (sum int) {
		for s := range set.All() {
			sum += grid[s]
		}
		return sum
	}
	return &Weights{
		name:  name,
		grid:  &grid,
		judge: func(own, opposing reversi.Squares, _, _ int) int { return total(own) - total(opposing) },
		edge: func(_ int, edge pattern.WideEdge) float64 {
			sum := 0
			for place := range pattern.Places {
				sum += pattern.Sign(edge.At(place)) * grid[squareOf(stability.Top, place)]
			}
			return float64(sum)
		},
	}
}

// Grid returns the weight of each square, if that is all there is to the weights.
func (w *Weights) Grid() (grid [64]int, ok bool) {
	if w.grid == nil {
		return grid, false
	}
	return *w.grid, true
}
