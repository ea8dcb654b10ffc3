package mazeimage_test

import (
	"context"
	"fmt"
	"image"
	"log"

	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
)

func Example() {
	ctx := context.Background()
	file, err := mazefile.Read(ctx, "maze.txt", []byte("#######\n#S  # #\n# #  E#\n#######\n"), mazefile.Options{}, nil)
	if err != nil {
		log.Fatal(err)
	}
	m := file.Maze
	result, err := search.Solve(ctx, m, search.Options{Record: true}, nil)
	if err != nil {
		log.Fatal(err)
	}

	drawing, err := mazeimage.Prepare(ctx, m, nil)
	if err != nil {
		log.Fatal(err)
	}
	trace, err := drawing.Trace(ctx, m, result)
	if err != nil {
		log.Fatal(err)
	}
	screen := image.NewRGBA(image.Rect(0, 0, 300, 200))
	view := drawing.Fit(screen.Rect.Size())
	drawing.Draw(screen, mazeimage.Frame{View: view, Starts: m.Starts, Goals: m.Goals, Trace: trace, Step: 2, Explored: true})

	fmt.Println(view.Scale, "pixels to a cell; in the middle is", view.CellAt(mazeimage.Point{X: 150, Y: 110}))
	// Output: 41 pixels to a cell; in the middle is 3,2
}
