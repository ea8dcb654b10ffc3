// Package reversitest makes positions for the tests of weights and players.
package reversitest

import (
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/engine/reversi"
)

// RandomGame plays at random until the game is over or some squares are left.
// It returns the game and its last position.
func RandomGame(dice *rand.Rand, empties int) (reversi.Game, reversi.Position) {
	game, p := reversi.Game{Start: reversi.Start()}, reversi.Start()
	for p.Of(reversi.Empty).Count() > empties && !p.Over() {
		moves := slices.Collect(p.Moves().All())
		move := moves[dice.IntN(len(moves))]
		game.Moves = append(game.Moves, move)
		p, _ = p.Play(move) // it is legal
	}
	return game, p
}

// RandomPosition returns the last position of a [RandomGame], with either side
// to move, so that some must pass.
func RandomPosition(dice *rand.Rand, empties int) reversi.Position {
	_, p := RandomGame(dice, empties)
	p.Turn = reversi.Black + reversi.Colour(dice.IntN(2))
	return p
}

// After returns the position after a transcript such as "f5d6".
func After(tb testing.TB, transcript string) reversi.Position {
	tb.Helper()
	p := reversi.Start()
	for name := range slices.Chunk([]byte(transcript), 2) {
		move, err := reversi.ParseSquare(string(name))
		if err == nil {
			p, err = p.Play(move)
		}
		if err != nil {
			tb.Fatal(err)
		}
	}
	return p
}
