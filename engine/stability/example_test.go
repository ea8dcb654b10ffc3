package stability_test

import (
	"context"
	"fmt"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func ExampleEdge_Stable() {
	edge, _ := stability.ParseEdge("xxox-xxo")
	fmt.Println(edge.Marked(edge.Stable()), edge.Marked(edge.StableByRules()))
	fmt.Println(edge.Class(3), edge.FlipLine(3))
	fmt.Println(stability.Explain(edge, stability.Left, 3))
	// Output:
	// XXOx-xxO XXox-xxO
	// unstable [o4]
	// a4 falls if White plays a5.
}

func ExampleRefine() {
	analysis, _ := stability.Refine(context.Background(), reversi.Start(), nil)
	fmt.Println(analysis.Exact(), analysis.Stable.Count())

	d5, _ := reversi.ParseSquare("d5")
	fmt.Println(len(analysis.Line(d5)), "moves flip d5")
	// Output:
	// true 0
	// 2 moves flip d5
}
