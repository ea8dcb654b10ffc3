package gamefile_test

import (
	"context"
	"fmt"

	"edgewise/engine/gamefile"
)

func ExampleParse() {
	text := "F5 D6 C3 D3 C4  Tiger\nf5f6a1\n"
	file, err := gamefile.Parse(context.Background(), "openings.txt", []byte(text), nil)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Println(file.Games[0].Event, file.Games[0].Transcript())
	fmt.Println(file.Skipped[0])
	// Output:
	// Tiger f5d6c3d3c4
	// openings.txt:2: game 2: move 3 is illegal: a1 flips nothing for Black
}
