package mazefile_test

import (
	"context"
	"fmt"
	"log"

	"edgewise/engine/mazefile"
)

func ExampleRead() {
	text := "#####B#\n##### #\nA     #\n#######\n"
	file, err := mazefile.Read(context.Background(), "maze.txt", []byte(text), mazefile.Options{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(file.Summary)

	_, err = file.WithEnds("1,1", "")
	fmt.Println(err)
	// Output:
	// wall maze, walls #, from A to B
	// maze.txt:2: the start: 1,1 is on a wall
}
