package gametree_test

import (
	"fmt"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

func Example() {
	f5, d6, f6 := reversi.SquareAt(5, 4), reversi.SquareAt(3, 5), reversi.SquareAt(5, 5)
	tree := gametree.New(reversi.Game{Start: reversi.Start(), Moves: []reversi.Square{f5, d6}})
	trial := tree.MainLine().WithMoves(1, f6).WithNote(2, "The diagonal opening")
	tree.Root = trial[0]
	fmt.Println(tree.Game(tree.MainLine()).Transcript(), tree.Game(trial).Transcript(), trial[2].Note)
	// Output: f5d6 f5f6 The diagonal opening
}
