package mazeimage

import (
	"fmt"
	"image/png"
	"math"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// island is a cone in the sea, with a void in one corner, to be climbed from another.
func island(side int) maze.Maze {
	elevations := make([]float32, side*side)
	for n := range elevations {
		elevations[n] = float32(math.Round(max(0, 10*(0.4*float64(side)-math.Hypot(float64(n%side-side/2), float64(n/side-side/2))))))
	}
	elevations[side-1] = float32(math.NaN())
	grid := must(maze.NewElevationGrid(side, side, elevations, 30, 30))
	return maze.Maze{Grid: grid, Moves: maze.EightMoves, Starts: []maze.Node{0}, Goals: []maze.Node{grid.Node(maze.Cell{X: side / 2, Y: side / 2})}}
}

func TestReliefIsLitFromTheNorthWest(t *testing.T) {
	d := must(Prepare(t.Context(), island(41), nil))
	picture := drawn(d, Frame{View: View{Scale: 1}}, 41, 41)
	at := func(x, y float64) paint.Colour { return colourAt(picture, pt(x, y)) }
	if lit, aslant, shaded := at(13, 13).Grey(), at(27, 13).Grey(), at(27, 27).Grey(); lit <= aslant || aslant <= shaded || at(27, 13) != at(13, 27) {
		t.Errorf("the slopes are %x, %x and %x from the north-west round to the south-east", lit, aslant, shaded)
	}
	if at(1, 38) != seaColour || at(40, 0) != terrainWall {
		t.Errorf("the sea is %x, and a void %x", at(1, 38), at(40, 0))
	}
	var names []string
	for _, entry := range d.Legend(Frame{}) {
		names = append(names, entry.Name)
	}
	if got := strings.Join(names, ", "); got != "Start, Goal, Path, 0 m, 164 m, Sea level, Void or wall" {
		t.Errorf("the legend is %s", got)
	}
}

func TestACaptionedWalkHasItsProfile(t *testing.T) {
	m := island(101)
	entries := raced(t, m, search.AStar)
	svg := exported(t, m, entries, ExportOptions{Format: SVG, Scale: 4, Caption: true}).String()
	for _, want := range []string{"<image ", "404 m up and 0 m down", ">1 km<", ">" + words.Distance(entries[0].Result.Walk.Distance) + "<"} {
		if !strings.Contains(svg, want) {
			t.Errorf("%q is not in the SVG", want)
		}
	}
	picture := toRGBA(must(png.Decode(exported(t, m, entries, ExportOptions{Format: PNG, Scale: 4, Caption: true}))))
	// The line starts low on the left, and ends high on the right.
	var heights []int
	for _, x := range []int{100, 400} {
		for y := picture.Rect.Dy() - 170; y < picture.Rect.Dy(); y++ {
			if y > 480 && near(colourAt(picture, pt(float64(x), float64(y))), palettes[Light].path, 40) {
				heights = append(heights, y)
				break
			}
		}
	}
	if len(heights) != 2 || heights[0] < heights[1]+50 {
		t.Errorf("the profile's line is in the rows %v", heights)
	}
}

func BenchmarkRelief(b *testing.B) {
	m := island(3601)
	b.Run("prepare", func(b *testing.B) {
		for b.Loop() {
			must(Prepare(b.Context(), m, nil))
		}
	})
	d, frame, result := solved(b, m)
	for _, scale := range []float64{0, 1.01, 23} {
		b.Run(fmt.Sprint("scale", scale), func(b *testing.B) { benchmarkFrames(b, d, frame, result, scale) })
	}
}
