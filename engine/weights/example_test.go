package weights_test

import (
	"fmt"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
)

func ExampleWeights_Appraise() {
	edge, _ := stability.ParseEdge("xxo-----")
	position := reversi.Start()
	position.Board = stability.Top.WithEdge(position.Board, edge)

	appraisal := weights.Iago().Appraise(position, stability.Top)
	for _, disc := range appraisal.Discs {
		fmt.Println(disc.At, disc.Worth.Square, disc.Worth.Class, disc.Value)
	}
	fmt.Println("in all", appraisal.Sum)
	// Output:
	// a1 corner stable 700
	// b1 C stable 1200
	// c1 A unstable -75
	// in all 1825
}
