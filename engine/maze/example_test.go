package maze_test

import (
	"context"
	"fmt"
	"log"

	"edgewise/engine/maze"
)

func ExampleGenerate() {
	m, err := maze.Generate(context.Background(), maze.Backtracker, 21, 11, 1, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(m.Len(), "cells, from", m.Name(m.Starts[0]), "to", m.Name(m.Goals[0]))
	// Output: 231 cells, from 1,0 to 19,10
}
