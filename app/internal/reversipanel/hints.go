package reversipanel

import (
	"context"
	"fmt"

	"edgewise/app/internal/background"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/widgets"
)

// hints put a value on every legal move, for as long as the user wants them.
type hints struct {
	panel  *Panel
	slot   *background.Slot
	wanted bool

	position reversi.Position // the zero value when none are due
	moves    []player.Thought // best first
}

func (h *hints) follow() {
	p := h.panel
	var position reversi.Position
	if h.wanted && p.opponent.canMove() && !p.opponent.toMove() {
		position = p.position()
	}
	if position == h.position {
		return
	}
	h.slot.Cancel()
	if h.position, h.moves = position, nil; position.Turn == reversi.Empty {
		return
	}
	learn := func(moves []player.Thought) {
		h.moves = moves
		p.draw()
	}
	background.Run(h.slot, func(ctx context.Context, report func([]player.Thought)) ([]player.Thought, error) {
		return player.Hints(ctx, position, player.HintDepth, report)
	}, learn, func(moves []player.Thought, err error) {
		if !p.failed("Cannot give hints", err) {
			learn(moves)
		}
	})
}

func (h *hints) shown() bool { return len(h.moves) > 0 }

func (h *hints) paint(view *widgets.BoardView) {
	for _, move := range h.moves {
		view.Notes[move.Move] = signed(move.Score, 0)
		if move.Score == h.moves[0].Score {
			view.Best |= move.Move.Set()
		}
	}
}

func (h *hints) caption() string {
	return fmt.Sprintf("Best for %v%s", h.position.Turn, describe(h.moves[0]))
}
