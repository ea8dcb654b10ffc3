package review_test

import (
	"context"
	"fmt"

	"edgewise/assets"
	"edgewise/engine/gamefile"
	"edgewise/engine/review"
)

func ExampleGame() {
	pgn, _ := assets.Samples.ReadFile("samples/wedge.pgn")
	file, _ := gamefile.Parse(context.Background(), "", pgn, nil)
	verdicts, _ := review.Game(context.Background(), file.Games[0].Game, review.Options{ExactFrom: 12, Depth: 4}, nil)
	worst := verdicts.Mistakes()[0]
	fmt.Printf("Move %d, %v, loses %v discs.\n%s\n", worst.Ply, worst.Move, worst.Loss, worst.Reason)
	// Output:
	// Move 41, a6, loses 6.5 discs.
	// In the expected line, a6 gives White h1 and six stable discs on the top edge, against two after h7.
}
