package puzzle

import (
	"fmt"
	"image"
	"math"
	"reflect"
	"strings"
	"testing"

	"edgewise/internal/paint"
)

func eachPuzzle(t *testing.T, check func(*testing.T, Puzzle)) {
	for _, shape := range Shapes() {
		for seed, size := range []image.Point{{4, 4}, {5, 9}, {6, 6}, {13, 4}, {14, 14}} {
			t.Run(fmt.Sprint(shape, size), func(t *testing.T) {
				p, err := New(Spec{shape, size.X, size.Y, uint64(seed)})
				if err != nil {
					t.Fatal(err)
				}
				check(t, p)
			})
		}
	}
}

func TestTheSolutionWandersDownTheMiddle(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		if p.Solution[0].Sub(p.Start).Len()+p.Solution[len(p.Solution)-1].Sub(p.Goal).Len() > 1e-6 {
			t.Error("the solution does not join the ends")
		}
		length, clearance := 0.0, math.Inf(1)
		for _, step := range paint.Chain(p.Solution) {
			length += step.Len()
			for _, wall := range p.Walls {
				clearance = min(clearance, wall.Distance(step.A), wall.Distance(step.At(0.5)))
			}
		}
		if want := map[Shape]float64{Square: 0.49, Round: 0.38, Hex: 0.28}[p.Shape]; clearance < want {
			t.Errorf("the solution comes within %.2f of a wall", clearance)
		}
		if direct := p.Goal.Sub(p.Start).Len(); length < 1.8*direct {
			t.Errorf("the solution is %.1f long, and the straight line %.1f", length, direct)
		}
	})
}

// regions counts the joined areas of floor in a picture.
func regions(picture *image.RGBA) (count int) {
	var fill func(x, y int)
	fill = func(x, y int) {
		if picture.RGBAAt(x, y).R == 255 {
			picture.SetRGBA(x, y, paint.Black.Opaque())
			fill(x+1, y)
			fill(x-1, y)
			fill(x, y+1)
			fill(x, y-1)
		}
	}
	for i := range len(picture.Pix) / 4 {
		if picture.Pix[4*i] == 255 {
			count++
			fill(i%picture.Rect.Dx(), i/picture.Rect.Dx())
		}
	}
	return count
}

// All the floor is joined, and every wall hangs from the outer one, so there is no loop.
func TestTheMazeIsPerfect(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p Puzzle) {
		size := image.Pt(200, 200)
		p = p.Fit(paint.Rect(10, 10, 180, 180))
		if floors := regions(p.Image(size, 2, paint.Black, paint.White)); floors != 1 {
			t.Errorf("the floor is in %d pieces", floors)
		}
		if walls := regions(p.Image(size, 3.5, paint.White, paint.Black)); walls != len(p.Openings) {
			t.Errorf("the walls are in %d pieces, with %d openings", walls, len(p.Openings))
		}
	})
}

func TestTheSeedChoosesTheMaze(t *testing.T) {
	for _, shape := range Shapes() {
		a, _ := New(Spec{shape, 12, 12, 1})
		again, _ := New(Spec{shape, 12, 12, 1})
		other, _ := New(Spec{shape, 12, 12, 2})
		if !reflect.DeepEqual(a, again) || reflect.DeepEqual(a.Walls, other.Walls) {
			t.Errorf("%s: the maze does not follow the seed", shape)
		}
	}
}

func TestBadSpecsAreRefused(t *testing.T) {
	for want, spec := range map[string]Spec{
		`"oval" is none of`: {"oval", 10, 10, 0},
		"not 3×10":          {Square, 3, 10, 0},
		"not 10×101":        {Hex, 10, 101, 0},
	} {
		if _, err := New(spec); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: got %v, want %s", spec, err, want)
		}
	}
}
