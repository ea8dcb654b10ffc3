package trace

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

func (p *photo) colours(tb testing.TB) plane[colour] {
	tb.Helper()
	picture, err := reduced(tb.Context(), p.RGBA, frame{p.Rect, 1})
	if err != nil {
		tb.Fatal(err)
	}
	return picture
}

func (p *photo) firstView(tb testing.TB) *view {
	picture := p.colours(tb)
	for v := range viewsOf(picture, likelierPolarity(picture)) {
		v.frame = frame{p.Rect, 1}
		return &v
	}
	return nil
}

func (p *photo) reading(tb testing.TB) *reading {
	tb.Helper()
	v := p.firstView(tb)
	r := findMaze(v, v.levels.threshold(usualShare))
	if r == nil {
		tb.Fatal("no maze was found")
	}
	return r
}

func pointOf(p paint.Point) image.Point { return image.Pt(int(p.X), int(p.Y)) }

// eachShape runs a test on a clean puzzle of every shape.
func eachShape(t *testing.T, test func(*testing.T, *photo)) {
	for _, shape := range puzzle.Shapes() {
		t.Run(string(shape), func(t *testing.T) { test(t, newPhoto(t, shape, 10, 22, 1)) })
	}
}

func TestNearestAgreesWithTryingEveryPixel(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 200 {
		mask := newPlane[bool](image.Rect(-3, 2, random.IntN(20), 3+random.IntN(20)))
		for range 1 + random.IntN(12) {
			mask.pix[random.IntN(len(mask.pix))] = true
		}
		set, near := slices.Collect(mask.within(mask.Rectangle, true)), nearest(mask)
		for i, o := range near.pix {
			if p := near.point(i); !mask.is(o.from(p), true) || o.squared() != squaredDistance(p, nearestTo(p, set)) {
				t.Fatalf("from %v it is %v, but %v is the nearest of %v", p, o, nearestTo(p, set), set)
			}
		}
	}
}

func TestEveningTheLightLeavesOnlyTheInkDark(t *testing.T) {
	eachShape(t, func(t *testing.T, p *photo) {
		clean := brightnessOf(p.colours(t))
		p.shade()
		for i, shade := range brightnessOf(evenLight(p.colours(t), longReach(p.Rect))).pix {
			if clean.pix[i] == 255 && shade < 200 || clean.pix[i] == 0 && shade > 100 {
				t.Fatalf("%v is %d, and was printed as %d", clean.point(i), shade, clean.pix[i])
			}
		}
	})
}

func TestWallsAreToldFromFloorInAnyColours(t *testing.T) {
	for _, colours := range [][2]uint32{{0, 0xffffff}, {0xffffff, 0}, {0xc0c0c0, 0xf8f8f8}, {0xf0e060, 0x24405c},
		{0xe02020, 0xffffff}, {0xffe000, 0xffffff}, {0x2040c0, 0xfff0b0}, {0xff3010, 0}} {
		p := newPhoto(t, puzzle.Square, 8, 30, 2)
		truth := brightnessOf(p.colours(t))
		p.ink, p.ground = paint.Hex(colours[0]), paint.Hex(colours[1])
		p.print()
		v := p.firstView(t)
		for i, shade := range v.shades.pix {
			if isWall := shade < v.levels.threshold(usualShare); truth.pix[i] == 0 && !isWall || truth.pix[i] == 255 && isWall {
				t.Fatalf("in %06x, %v is taken wrongly", colours, truth.point(i))
			}
		}
	}
}

func TestTheMazeIsFoundAmongClutter(t *testing.T) {
	eachShape(t, func(t *testing.T, p *photo) {
		walls := boundsOf(slices.Collect(brightnessOf(p.colours(t)).within(p.Rect, 0)))
		p.clutter()
		r := p.reading(t)
		if slack := int(2 * p.Corridor); !walls.In(r.bounds) || !r.bounds.In(walls.Inset(-slack)) {
			t.Errorf("the maze is in %v, and was found in %v", walls, r.bounds)
		}
		for _, cell := range p.Solution {
			if !r.tiles.is(pointOf(cell), floor) {
				t.Errorf("the cell at %v is not floor", cell)
			}
		}
	})
}

func TestGapsAreClosedAtAnyAngleAndCorridorsStayOpen(t *testing.T) {
	eachShape(t, func(t *testing.T, p *photo) {
		// In a perfect maze, the floor with one more gap in a wall goes round an island.
		islands := func(l layout) int {
			return len(labelled(mapped(l.tiles, l.tiles.Rectangle, func(t tile) bool { return t != floor }), true, cornersToo).blobs)
		}
		whole := islands(p.reading(t).layout(0))
		p.liftPen()
		r := p.reading(t)
		closed := r.layout(gapShares[0])
		if open := islands(r.layout(0)); open == whole || islands(closed) != whole {
			t.Errorf("%d islands became %d with gaps, and %d with them closed", whole, open, islands(closed))
		}
		if start, goal := p.ends(); closed.regions.at(start) != closed.regions.at(goal) {
			t.Error("the way is shut")
		}
	})
}

func TestTheEndsAreFoundByEverySign(t *testing.T) {
	outwards := func(door int) float64 { return float64(2*door - 1) }
	shut := func(p *photo, rise float64) {
		for i, door := range p.Openings {
			left, right, y := door.X-p.Corridor/2, door.X+p.Corridor/2, door.Y+outwards(i)*rise*p.Corridor
			p.canvas().Stroke(paint.Chain([]paint.Point{{X: left, Y: door.Y}, {X: left, Y: y}, {X: right, Y: y}, {X: right, Y: door.Y}}), p.thickness, p.ink)
		}
	}
	for _, c := range []struct {
		shape puzzle.Shape
		signs string
		draw  func(*photo)
	}{
		{puzzle.Square, "opening, opening", func(*photo) {}},
		{puzzle.Hex, "opening, opening", func(*photo) {}},
		{puzzle.Round, "opening, centre", func(*photo) {}},
		{puzzle.Hex, "green mark, red mark", (*photo).mark},
		{puzzle.Square, "notch, notch", func(p *photo) { shut(p, 0.6) }},
		{puzzle.Square, "arrow, arrow", func(p *photo) {
			shut(p, 0)
			p.pointAtOpenings()
		}},
		{puzzle.Square, "figure, figure", func(p *photo) {
			shut(p, 0)
			paint.Disc(p.canvas(), p.Start, p.Corridor/4, p.ink)
			paint.Disc(p.canvas(), p.Goal, p.Corridor/4, p.ink)
		}},
	} {
		p := newPhoto(t, c.shape, 14, 24, 1)
		// A notch cannot be told from a corner that is beside it.
		for seed := uint64(2); slices.ContainsFunc(p.Openings, func(door paint.Point) bool { return math.Abs(door.X-float64(p.Rect.Dx())/2) > 4*p.Corridor }); seed++ {
			p = newPhoto(t, c.shape, 14, 24, seed)
		}
		c.draw(p)
		g := p.reading(t).findEnds()
		if start, goal := p.ends(); g.start.sign+", "+g.goal.sign != c.signs || max(distance(start, g.start.at), distance(goal, g.goal.at)) > 1.3*p.Corridor {
			t.Errorf("%s: %s at %v and %v were taken for %+v", c.shape, c.signs, start, goal, g)
		}
	}
}

func TestAPointOnACartoonSnapsIntoItsOwnCorridor(t *testing.T) {
	eachShape(t, func(t *testing.T, p *photo) {
		cell := p.Solution[len(p.Solution)/2]
		paint.Disc(p.canvas(), cell, 0.4*p.Corridor, p.ink)
		places := p.reading(t).layout(usualGap).snap(pointOf(cell))
		if len(places) == 0 || distance(places[0], pointOf(cell)) > 1.5*p.Corridor {
			t.Fatalf("%v snaps to %v", cell, places)
		}
		walls := brightnessOf(newPhoto(t, p.Shape, 10, 22, 1).colours(t))
		crossed := lists.Count(slices.Collect(line(pointOf(cell), places[0])), func(q image.Point) bool { return walls.at(q) < 128 })
		if crossed > 0 {
			t.Errorf("%v snaps through a wall to %v", cell, places[0])
		}
	})
}

func TestAPathThatFailsACheckIsNotTheAnswer(t *testing.T) {
	// across bars the solution, and leaves a slit of some width in the bar.
	across := func(p *photo, slit float64) {
		from, to := p.Solution[len(p.Solution)/2], p.Solution[len(p.Solution)/2+1]
		middle, half := paint.Pt((from.X+to.X)/2, (from.Y+to.Y)/2), paint.Pt(math.Abs(to.Y-from.Y)/2, math.Abs(to.X-from.X)/2)
		p.canvas().Stroke([]paint.Segment{{A: paint.Pt(middle.X-half.X, middle.Y-half.Y), B: paint.Pt(middle.X+half.X, middle.Y+half.Y)}}, p.thickness, p.ink)
		p.canvas().Fill(p.ground, paint.Around(middle, slit/2))
	}
	cracked := newPhoto(t, puzzle.Square, 10, 50, 3)
	across(cracked, 6.5)
	if result := traced(t, cracked.RGBA, reader.Options{}); len(result.Maze.Starts) > 0 || !strings.Contains(result.Summary, "squeezes through a gap") {
		t.Errorf("a maze with only a crack for a way is read as %s", result.Summary)
	}
	p := newPhoto(t, puzzle.Square, 10, 30, 3)
	across(p, 0)
	if result := traced(t, p.RGBA, reader.Options{}); len(result.Maze.Starts) == 0 || shortestPath(result.Maze) != nil {
		t.Errorf("an unsolvable maze is read as %s", result.Summary)
	}
}

func TestOnlyAWayThroughTheMazeWandersAndStaysInside(t *testing.T) {
	p := newPhoto(t, puzzle.Square, 10, 22, 1)
	l := p.reading(t).layout(usualGap)
	through := l.route(p.ends())
	if !through.wanders() || !through.staysInside() {
		t.Error("the solution fails a check")
	}
	// Open a lane just outside the left and bottom walls.
	l.tiles = l.tiles.over(l.bounds.Inset(-5))
	corner, round := image.Pt(l.bounds.Min.X-2, l.bounds.Max.Y+1), route{layout: l}
	round.points = slices.AppendSeq(slices.Collect(line(image.Pt(corner.X, l.bounds.Min.Y), corner)), line(corner, image.Pt(l.bounds.Max.X, corner.Y)))
	for _, q := range round.points {
		l.tiles.set(q, floor)
	}
	if round.wanders() || round.staysInside() {
		t.Error("a way round the outside passes a check")
	}
}

func TestLookingForMarksLeavesTheHuesAsTheyWere(t *testing.T) {
	hues := newPlane[hue](image.Rect(0, 0, 30, 30))
	hues.set(image.Pt(3, 3), greenHue)
	before := hues.clone()
	if tooSmall, found := findMarks(hues, 5), findMarks(hues, 1); len(tooSmall) != 0 || len(found) != 1 || !slices.Equal(hues.pix, before.pix) {
		t.Errorf("found %v, and then %v", tooSmall, found)
	}
}
