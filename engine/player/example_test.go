package player_test

import (
	"context"
	"fmt"

	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
)

func ExampleAlphaBeta() {
	position := reversi.Start()
	for _, name := range []string{"f5", "f4", "c3", "c6", "c5", "d6", "f3", "c4"} {
		move, _ := reversi.ParseSquare(name)
		position, _ = position.Play(move)
	}

	thought, _ := player.AlphaBeta(weights.Fitted(), 2).Think(context.Background(), position, nil)
	fmt.Println(thought.Move, thought.Score)
	// Output: c7 64
}
