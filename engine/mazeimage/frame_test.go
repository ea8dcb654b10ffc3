package mazeimage

import (
	"bytes"
	"context"
	"errors"
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"

	"golang.org/x/sync/errgroup"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

var light = Light.palette()

func TestSteppingBackGivesTheSamePicture(t *testing.T) {
	for name, m := range everyKind() {
		d, frame, result := solved(t, m)
		random := rand.New(rand.NewPCG(1, 2))
		reused := image.NewRGBA(image.Rect(0, 0, 200, 150))
		var frames []Frame
		var seen [][]byte
		for range 25 {
			frame.Step, frame.Path, frame.Theme = random.IntN(result.Expanded+1), random.IntN(2) == 0, Theme(random.IntN(2))
			frame.View = d.Zoom(d.Fit(reused.Rect.Size()), reused.Rect.Size(), math.Exp(4*random.Float64()-1), pt(random.Float64()*200, 75))
			d.Draw(reused, frame)
			frames, seen = append(frames, frame), append(seen, slices.Clone(reused.Pix))
		}
		var group errgroup.Group
		for i, frame := range slices.Backward(frames) {
			group.Go(func() error {
				if !bytes.Equal(drawn(d, frame, 200, 150).Pix, seen[i]) {
					return errors.New("a frame differs the second time")
				}
				return nil
			})
		}
		if err := group.Wait(); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestCellsHaveTheColourOfTheirState(t *testing.T) {
	m := corridors(21)
	d, frame, result := solved(t, m)
	frame.Starts, frame.Goals, frame.Path, frame.View = nil, nil, false, View{Scale: 8}
	for _, frame.Theme = range []Theme{Light, Dark} {
		colours := frame.Theme.palette()
		for frame.Step = 0; frame.Step <= result.Expanded; frame.Step += 7 {
			picture := drawn(d, frame, 168, 168)
			for n := range maze.Node(m.Len()) {
				want := colours.tints[result.Record.State(n, frame.Step)].Over(colours.floor)
				if m.Grid.Tiles()[n] == maze.Wall {
					want = colours.wall
				}
				if got := colourAt(picture, d.Locate(frame.View, n)); got != want {
					t.Fatalf("step %d: cell %s is %x, want %x", frame.Step, m.Name(n), got, want)
				}
			}
		}
	}
}

func TestCoarseRecordAgreesWithTheRecord(t *testing.T) {
	m := hills(26)
	record := must(search.Solve(t.Context(), m, search.Options{Algorithm: search.Beam, BeamWidth: 3, Record: true}, nil)).Record
	dropped := 0
	for n := range maze.Node(m.Len()) {
		for step := range record.Steps() + 1 {
			if got, want := lifeOf(record, n).state(uint32(step)), record.State(n, step); got != want {
				t.Fatalf("node %d at step %d is %v, want %v", n, step, got, want)
			} else if got == search.Dropped {
				dropped++
			}
		}
	}
	if dropped == 0 {
		t.Error("the beam dropped nothing")
	}
}

func TestPathAndEndsShowInEveryKindAndTheme(t *testing.T) {
	for name, m := range everyKind() {
		d, frame, _ := solved(t, m)
		for _, frame.Theme = range []Theme{Light, Dark} {
			picture := drawn(d, frame, 400, 300)
			for _, entry := range d.Legend(frame)[:3] {
				colour := paint.RGB(entry.Colour.R, entry.Colour.G, entry.Colour.B)
				if count(picture, colour, 8) < 20 || count(entry.Swatch(24), colour, 8) < 20 {
					t.Errorf("%s, theme %d: %s does not show", name, frame.Theme, entry.Name)
				}
			}
		}
	}
}

func TestZoomedOutThinWallsAndThePathLast(t *testing.T) {
	m := gridMaze(1500, 1500, maze.Flat, func(x, y int) maze.Tile {
		if x == 701 && y > 0 {
			return maze.Wall
		}
		return maze.Floor
	})
	d, frame, result := solved(t, m)
	frame.Explored = false
	for _, scale := range []float64{0.9, 0.51, 0.3, 0.11} {
		frame.View = View{scale, pt(10, 10)}
		picture := drawn(d, frame, int(1500*scale)+20, int(1500*scale)+20)
		darkest := 255
		for dx := -1.0; dx <= 1; dx++ {
			darkest = min(darkest, int(colourAt(picture, Point(frame.View.inPixels(paint.Pt(701, 900))).Add(pt(dx, 0))).Opaque().G))
		}
		if darkest > 225 {
			t.Errorf("at scale %v the wall has faded to %d", scale, darkest)
		}
		for i := 200; i < len(result.Path)-200; i += 50 {
			if got := colourAt(picture, d.Locate(frame.View, result.Path[i])); !near(got, light.path, 70) {
				t.Fatalf("at scale %v the path is %x at its step %d", scale, got, i)
			}
		}
	}
}

func TestZoomedOutStripesHaveNoMoire(t *testing.T) {
	d := must(Prepare(t.Context(), gridMaze(600, 600, maze.Flat, func(x, _ int) maze.Tile { return maze.Tile(x%2) * maze.Wall }), nil))
	for scale := 0.13; scale < 1; scale += 0.07 {
		picture := drawn(d, Frame{View: View{scale, pt(-5, -5)}}, 60, 60)
		if even := count(picture, colourAt(picture, Point{}), 2); even != 60*60 {
			t.Errorf("at scale %v only %d pixels are the same grey", scale, even)
		}
	}
}

func TestBoxesHaveTheirWallsAndNoOthers(t *testing.T) {
	m := boxed(9)
	view := View{16, pt(4, 4)}
	d := must(Prepare(t.Context(), m, nil))
	picture := drawn(d, Frame{View: view}, 152, 152)
	sides := map[maze.Tile]Point{maze.WallNorth: {Y: -8}, maze.WallEast: {X: 8}, maze.WallSouth: {Y: 8}, maze.WallWest: {X: -8}}
	for n, tile := range m.Grid.Tiles() {
		for wall, offset := range sides {
			if got := colourAt(picture, d.Locate(view, maze.Node(n)).Add(offset)) == light.fence; got != (tile&wall != 0) {
				t.Errorf("cell %s, side %d: drawn is %v", m.Name(maze.Node(n)), wall, got)
			}
		}
	}
}

func TestWallsOfAPictureCanBeMarked(t *testing.T) {
	m := scanned()
	d := must(Prepare(t.Context(), m, nil))
	frame, size := Frame{View: View{Scale: 1}, Theme: Dark}, sizeOf(m.Grid)
	if !bytes.Equal(drawn(d, frame, size.X, size.Y).Pix, m.Picture.(*image.RGBA).Pix) {
		t.Error("a scan at its own size is not the original")
	}
	frame.Walls = true
	walls := count(m.Picture.(*image.RGBA), paint.RGB(scanInk.R, scanInk.G, scanInk.B), 0)
	if marked := count(drawn(d, frame, size.X, size.Y), tracedWall, 2); marked != walls {
		t.Errorf("%d pixels are marked, want %d", marked, walls)
	}
}

func TestHighlightsAreOutlined(t *testing.T) {
	for name, m := range everyKind() {
		d, frame, result := solved(t, m)
		before := count(drawn(d, frame, 400, 300), light.highlight, 6)
		frame.Highlights = []maze.Node{result.Path[len(result.Path)/2], maze.NoNode}
		if after := count(drawn(d, frame, 400, 300), light.highlight, 6); after < before+10 {
			t.Errorf("%s: a highlight adds only %d pixels", name, after-before)
		}
	}
}

// Whatever the view, every pixel of the viewport is painted, and no other.
func TestOddViewsAndMazesStayInTheViewport(t *testing.T) {
	mazes := everyKind()
	mazes["one cell"] = gridMaze(1, 1, maze.Heights, func(_, _ int) maze.Tile { return 0 })
	mazes["one row"] = gridMaze(300, 1, maze.Flat, func(_, _ int) maze.Tile { return 0 })
	mazes["one place"] = streets(1, true)
	random := rand.New(rand.NewPCG(5, 6))
	for name, m := range mazes {
		d, frame, result := solved(t, m)
		for range 80 {
			size := image.Pt(1+random.IntN(70), 1+random.IntN(70))
			whole := image.NewRGBA(image.Rectangle{Max: size}.Inset(-2))
			frame.View.Scale = math.Exp(14*random.Float64() - 7)
			frame.View.Origin = pt(35, 35).Sub(pt(1.4*random.Float64()*d.size.X, random.Float64()*d.size.Y).Mul(frame.View.Scale))
			frame.Step, frame.Density, frame.Walls = random.IntN(result.Expanded+5)-2, float64(random.IntN(3)), random.IntN(2) == 0
			frame.Ranked = []maze.Node{maze.Node(random.IntN(m.Len() + 2))}
			d.Draw(whole.SubImage(image.Rectangle{Max: size}).(*image.RGBA), frame)
			for at := range whole.Rect.Dx() * whole.Rect.Dy() {
				pixel := whole.Rect.Min.Add(image.Pt(at%whole.Rect.Dx(), at/whole.Rect.Dx()))
				if painted := whole.RGBAAt(pixel.X, pixel.Y).A == 255; painted != pixel.In(image.Rectangle{Max: size}) {
					t.Fatalf("%s, %v in %v: painted is %v at %v", name, frame.View, size, painted, pixel)
				}
			}
		}
	}
}

func TestATraceOfAnotherMazeIsNotDrawn(t *testing.T) {
	_, frame, result := solved(t, corridors(21))
	d := must(Prepare(t.Context(), corridors(31), nil))
	if !bytes.Equal(drawn(d, Frame{Trace: frame.Trace, Path: true, Explored: true}, 90, 90).Pix, drawn(d, Frame{}, 90, 90).Pix) {
		t.Error("it was drawn")
	}
	if _, err := d.Trace(t.Context(), corridors(21), result); err == nil {
		t.Error("it was traced")
	}
}

func TestPreparingCanBeCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for name, m := range everyKind() {
		d, _, result := solved(t, m)
		_, prepareErr := Prepare(ctx, m, nil)
		_, traceErr := d.Trace(ctx, m, result)
		if !errors.Is(prepareErr, context.Canceled) || !errors.Is(traceErr, context.Canceled) {
			t.Errorf("%s: got %v and %v", name, prepareErr, traceErr)
		}
	}
}

func TestATangledPathShowsOnItsOwnCells(t *testing.T) {
	m := corridors(601)
	d, frame, result := solved(t, m)
	frame.Starts, frame.Goals, frame.View = nil, nil, View{Scale: 1}
	picture := drawn(d, frame, 601, 601)
	if got := count(picture, light.path, 0); got != len(result.Path) {
		t.Errorf("%d pixels show a path of %d cells", got, len(result.Path))
	}
	for _, n := range result.Path {
		if colourAt(picture, d.Locate(frame.View, n)) != light.path {
			t.Fatalf("the path is missing at %s", m.Name(n))
		}
	}
}

func TestAPictureWithAPixelForEachEndIsDrawnAsCells(t *testing.T) {
	m := gridMaze(100, 100, maze.Flat, func(_, _ int) maze.Tile { return maze.Floor })
	picture := image.NewRGBA(image.Rect(0, 0, 100, 100)) // clear, so white
	m.Picture = picture
	if d := must(Prepare(t.Context(), m, nil)); d.passage() == 1 || d.isScan() {
		t.Errorf("in black and white: the passage is %v, and it is a scan: %v", d.passage(), d.isScan())
	}
	picture.SetRGBA(0, 0, light.start.Opaque())
	if d := must(Prepare(t.Context(), m, nil)); d.passage() != 1 || d.isScan() {
		t.Errorf("with a green pixel: the passage is %v, and it is a scan: %v", d.passage(), d.isScan())
	}
}

func TestTheNumberOfCoresLeavesNoSeam(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	d, frame, _ := solved(t, corridors(601))
	frame.View = View{1.37, pt(-3.3, -7.9)}
	alone := drawn(d, frame, 601, 601)
	if runtime.GOMAXPROCS(3); !bytes.Equal(drawn(d, frame, 601, 601).Pix, alone.Pix) {
		t.Error("three cores draw another picture than one")
	}
}

func TestCliffsAreLinedAndShadeTheirFoot(t *testing.T) {
	heights := []maze.Tile{0, 1, 5, 5, 2, 2}
	d := must(Prepare(t.Context(), gridMaze(len(heights), 1, maze.Heights, func(x, _ int) maze.Tile { return heights[x] }), nil))
	for _, density := range []float64{1, 2} {
		scale := 12 * density
		picture := drawn(d, Frame{View: View{Scale: scale}, Density: density}, int(6*scale), int(scale))
		at := func(x float64) paint.Colour { return colourAt(picture, pt(x, 0.5).Mul(scale)) }
		for x, cliff := range []bool{1: false, 2: true, 3: false, 4: true, 5: false} {
			if lined := at(float64(x)) == cliffColour; lined != cliff {
				t.Errorf("density %v: the side before cell %d is lined: %v", density, x, lined)
			}
		}
		for x, shaded := range map[float64]bool{0.75: false, 1.5: false, 1.75: true, 2.25: false, 3.75: false, 4.25: true} {
			if got := at(x) != heightColour(heights[int(x)]); got != shaded {
				t.Errorf("density %v: %v is shaded: %v", density, x, got)
			}
		}
	}
}

func TestHeightShowsThroughWhatIsExplored(t *testing.T) {
	d := must(Prepare(t.Context(), hills(26), nil))
	for _, theme := range []Theme{Light, Dark} {
		for height := range maze.MaxHeight - 1 {
			colours := d.paletteFor(theme)
			low, high := colours.terrain(heightColour(height), search.Closed), colours.terrain(heightColour(height+2), search.Closed)
			if low.Grey() >= high.Grey() || near(low, colours.terrain(heightColour(height), search.Unseen), 25) {
				t.Errorf("theme %d: height %d is %x, and above a cliff %x", theme, height, low, high)
			}
		}
	}
}

func TestTheLegendGlossesItsWordsOnlyPartway(t *testing.T) {
	d, frame, result := solved(t, corridors(21))
	for step, want := range map[int]string{3: "Explored (closed)", result.Expanded: "Explored"} {
		if frame.Step = step; d.Legend(frame)[3].Name != want {
			t.Errorf("at step %d it says %q", step, d.Legend(frame)[3].Name)
		}
	}
}

func heightColour(tile maze.Tile) paint.Colour { return terrainColour(maze.Heights, tile) }
