package reversi_test

import (
	"fmt"
	"slices"

	"edgewise/engine/reversi"
)

func ExamplePosition_Play() {
	f5, _ := reversi.ParseSquare("f5")
	position, _ := reversi.Start().Play(f5)
	fmt.Println(position.Turn, slices.Collect(position.Moves().All()))

	_, err := position.Play(f5)
	fmt.Println(err)
	// Output:
	// White [f4 d6 f6]
	// f5 is already taken
}
