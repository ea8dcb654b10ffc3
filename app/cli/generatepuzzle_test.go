package cli

import (
	"encoding/json"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

func TestSolveReadsEveryPuzzleThatWePrint(t *testing.T) {
	sizes := []image.Point{{14, 16}}
	if os.Getenv("EDGEWISE_FULL") == "1" {
		sizes = []image.Point{{4, 4}, {5, 5}, {6, 7}, {8, 8}, {10, 10}, {14, 16}, {20, 20}, {30, 20}, {45, 60}, {70, 70}, {100, 100}, {4, 100}, {100, 4}, {12, 40}}
	}
	for i, size := range sizes {
		for j, shape := range puzzle.Shapes() {
			for k, kind := range []string{"png", "svg", "pdf"} {
				for _, answer := range []bool{false, true} {
					// Reading a page is slow, so the usual run takes each shape and each kind once.
					if len(sizes) == 1 && (j != k || answer != (kind == "svg")) {
						continue
					}
					spec := puzzle.Spec{Shape: shape, Width: size.X, Height: size.Y, Seed: uint64(3*i + k)}
					name := fmt.Sprintf("%s-%dx%d-seed%d-%v.%s", shape, size.X, size.Y, spec.Seed, answer, kind)
					t.Run(name, func(t *testing.T) {
						printAndSolve(t, puzzle.Booklet{Spec: spec, Count: 1, Answers: answer}, filepath.Join(t.TempDir(), name))
					})
				}
			}
		}
	}
}

// printAndSolve checks that the path found on a booklet's last page is the puzzle's own solution.
func printAndSolve(t *testing.T, b puzzle.Booklet, path string) {
	flags := fmt.Sprintf("generate --shape %s --size %dx%d --seed %d --solution=%v -o", b.Shape, b.Width, b.Height, b.Seed, b.Answers)
	if made := run(t, "", append(strings.Fields(flags), path)...); made.code != 0 {
		t.Fatalf("%+v", made)
	}
	solve, isPDF := []string{"solve", path, "--json"}, filepath.Ext(path) == ".pdf"
	if isPDF && b.Answers {
		solve = append(solve, "--page", "2")
	}
	var got struct {
		Width, Height float64
		Path          [][2]float64
	}
	solved := run(t, "", solve...)
	if err := json.Unmarshal([]byte(solved.stdout), &got); err != nil || solved.code != 0 {
		t.Fatalf("exit %d: %s%.300s", solved.code, solved.stderr, solved.stdout)
	}
	page, _ := b.Page(b.Pages() - 1)
	size, read := paint.BoxOf(image.Rectangle{Max: page.Size}).Size(), paint.Pt(got.Width, got.Height)
	scale := size.X / read.X
	if isPDF { // which has it in the middle 520×700 points of an A4 page
		scale = max(min(size.X, size.Y)/520, max(size.X, size.Y)/700) * 841.89 / max(read.X, read.Y)
	}
	var line []paint.Point
	for i, pixel := range got.Path {
		p := paint.Pt(pixel[0]+0.5, pixel[1]+0.5).Sub(read.Mul(0.5)).Mul(scale).Add(size.Mul(0.5))
		if i == 0 || i == len(got.Path)-1 || p.Sub(line[len(line)-1]).Len() > page.Corridor/3 {
			line = append(line, p)
		}
	}
	if reach := page.Corridor / 2; line[0].Sub(page.Start).Len() > reach || line[len(line)-1].Sub(page.Goal).Len() > reach {
		t.Fatalf("the path runs from %.0f to %.0f, not from %.0f to %.0f", line[0], line[len(line)-1], page.Start, page.Goal)
	}
	for _, pair := range [][2][]paint.Point{{line, page.Solution}, {page.Solution, line}} {
		other := paint.Chain(pair[1])
		for _, p := range pair[0] {
			if !slices.ContainsFunc(other, func(s paint.Segment) bool { return s.Distance(p) < 0.8*page.Corridor }) {
				t.Fatalf("the path and the solution part at %.0f", p)
			}
		}
	}
}
