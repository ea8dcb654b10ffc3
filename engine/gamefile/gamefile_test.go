package gamefile

import (
	"testing"

	"edgewise/engine/reversi"
)

func last(tb testing.TB, game reversi.Game) reversi.Position {
	tb.Helper()
	positions, err := game.Positions()
	if err != nil {
		tb.Fatal(err)
	}
	return positions[len(positions)-1]
}
