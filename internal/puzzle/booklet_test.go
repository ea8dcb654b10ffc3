package puzzle

import (
	"bytes"
	"context"
	"errors"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"edgewise/engine"
	"edgewise/internal/paint"
)

func TestAnswersFollowThePuzzlesInOrder(t *testing.T) {
	b := Booklet{Spec{Hex, 6, 7, 40}, 2, true}
	for i, title := range []string{"Maze 1", "Maze 2", "Answer 1", "Answer 2"} {
		page, _ := b.Page(i)
		alone, _ := Booklet{Spec{Hex, 6, 7, page.Seed}, 1, false}.Page(0)
		if page.Title != title || page.Solved != (i >= 2) || page.Seed != uint64(40+i%2) || !reflect.DeepEqual(page.Walls, alone.Walls) {
			t.Errorf("page %d is %q, solved %v, with seed %d", i, page.Title, page.Solved, page.Seed)
		}
	}
}

func TestAPageHoldsItsMazeAndShowsTheAnswerOnlyIfAsked(t *testing.T) {
	for _, spec := range []Spec{{Square, 4, 100, 1}, {Hex, 30, 4, 2}, {Round, 14, 14, 3}} {
		for i, solved := range []bool{false, true} {
			page, _ := Booklet{spec, 1, true}.Page(i)
			sheet := paint.BoxOf(image.Rectangle{Max: page.Size})
			if inner := sheet.Grow(1 - margin); page.Bounds.Union(inner) != inner {
				t.Errorf("%v: the maze at %v is off a page of %v", spec, page.Bounds, page.Size)
			}
			colourAt := func(p paint.Point) paint.Colour {
				dot := image.NewRGBA(paint.Around(p, 0.01).Pixels())
				page.Picture().Draw(new(paint.Raster).On(dot))
				return paint.Pixel(dot.Pix)
			}
			if colourAt(page.Start) != green || colourAt(page.Goal) != red {
				t.Errorf("%v: the ends are not marked", spec)
			}
			line := paint.RoundCorners(page.Solution, page.Corridor/2)
			if got := colourAt(line[len(line)/2]); got != paint.White != solved {
				t.Errorf("%v, solved %v: the way is %x", spec, solved, got)
			}
			for _, p := range line {
				for _, wall := range page.Walls {
					if wall.Distance(p) < 0.25*page.Corridor {
						t.Fatalf("%v: the answer comes near a wall at %v", spec, p)
					}
				}
			}
		}
	}
}

func TestACancelledBookletKeepsTheOldFile(t *testing.T) {
	path, b := filepath.Join(t.TempDir(), "a.pdf"), Booklet{Spec{Square, 5, 5, 1}, 3, true}
	if err := b.Save(t.Context(), path, nil); err != nil {
		t.Fatal(err)
	}
	old, _ := os.ReadFile(path)
	if !bytes.Contains(old, []byte("/Count 6\n")) {
		t.Error("three puzzles and their answers are not six pages")
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	b.Seed++
	err := b.Save(ctx, path, func(engine.Progress) { cancel() })
	if now, _ := os.ReadFile(path); !errors.Is(err, context.Canceled) || !bytes.Equal(now, old) {
		t.Errorf("got %v, and a file of %d bytes for %d", err, len(now), len(old))
	}
}
