package reversimodel

import (
	"context"

	"edgewise/app/internal/background"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
)

// Hints put a value on every legal move, for as long as the user wants them.
type Hints struct {
	*shared
	Wanted *Option[bool]

	slot     *background.Slot
	game     *Game
	position reversi.Position // the zero value when none are due
	moves    []player.Thought // best first
}

func (h *Hints) follow() {
	var position reversi.Position
	if h.Wanted.Get() && h.game.CanPlay() && !h.game.WaitsForComputer() {
		position = h.game.Position()
	}
	if position == h.position {
		return
	}
	h.slot.Cancel()
	if h.position, h.moves = position, nil; position.Turn == reversi.Empty {
		return
	}
	stream(h.shared, h.slot, "Cannot give hints", func(ctx context.Context, report func([]player.Thought)) ([]player.Thought, error) {
		return player.Hints(ctx, position, player.HintDepth, report)
	}, func(moves []player.Thought) { h.moves = moves })
}
