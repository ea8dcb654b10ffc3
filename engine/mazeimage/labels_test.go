package mazeimage

import (
	"fmt"
	"image"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// towns returns a lattice of named places with their own h, whose roads all differ in cost.
func towns(side int, seed uint64) maze.Maze {
	random := rand.New(rand.NewPCG(seed, 4))
	places := maze.Places{Count: side * side}
	var arcs []maze.Arc
	for n := range maze.Node(places.Count) {
		x, y := int(n)%side, int(n)/side
		places.Names = append(places.Names, fmt.Sprint("Town ", strings.Repeat("m", random.IntN(6)), n))
		places.Points = append(places.Points, maze.Point{X: float64(x) + random.Float64()/2, Y: float64(y) + random.Float64()/2})
		places.Estimates = append(places.Estimates, float64(places.Count-1-int(n)))
		for i, to := range []maze.Node{n - 1, n - maze.Node(side)} {
			if cost := float64(100 + len(arcs)); []int{x, y}[i] > 0 {
				arcs = append(arcs, maze.Arc{From: n, To: to, Cost: cost}, maze.Arc{From: to, To: n, Cost: cost})
			}
		}
	}
	return maze.Maze{Graph: must(maze.NewGraph(places, arcs)), Starts: []maze.Node{0}, Goals: []maze.Node{maze.Node(places.Count - 1)}}
}

// A transcript is a canvas that notes where text goes, and what round shape touches it.
type transcript struct {
	paint.Canvas
	texts   map[string]paint.Box
	shapes  []paint.Box
	covered []string // by a shape drawn later
}

func (t *transcript) Text(at paint.Point, text string, style paint.TextStyle) {
	if style.Halo != 0 { // a rank has none
		t.texts[fmt.Sprint(text, " at ", at)] = paint.BoxAround(at, paint.Pt(style.Width(text), style.Size))
	}
}

func touches(circle, box paint.Box) bool {
	return box.Nearest(circle.Centre()).Sub(circle.Centre()).Len() < circle.Size().X/2
}

func (t *transcript) Rounded(circle paint.Box, _, _ float64, _ paint.Colour) {
	t.shapes = append(t.shapes, circle)
	for text, box := range t.texts {
		if touches(circle, box) {
			t.covered = append(t.covered, text)
		}
	}
}

func transcribed(d *Drawing, frame Frame, size image.Point) *transcript {
	dst := image.NewRGBA(image.Rectangle{Max: size})
	t := &transcript{Canvas: new(paint.Raster).On(dst), texts: map[string]paint.Box{}}
	frame.View = d.Fit(size)
	d.scene(frame, dst.Rect, new(scratch)).draw(t)
	return t
}

func TestNoRingCoversANameAndNoLabelsCollide(t *testing.T) {
	for seed := range uint64(24) {
		side, size := 3+int(seed%4)*2, image.Pt(1000, 600)
		m := towns(side, seed)
		d, frame, _ := solved(t, m)
		bare := transcribed(d, frame, size)
		for n := range maze.Node(m.Len()) {
			frame.Ranked = append(frame.Ranked, n)
		}
		ringed := transcribed(d, frame, size)
		if len(ringed.covered) > 0 || fmt.Sprint(ringed.texts) != fmt.Sprint(bare.texts) {
			t.Fatalf("seed %d: the rings move the labels, or cover %q", seed, ringed.covered)
		}
		names := 0
		for text, box := range ringed.texts {
			if strings.HasPrefix(text, "Town") {
				names++
				if side <= 5 && slices.ContainsFunc(ringed.shapes, func(circle paint.Box) bool { return touches(circle, box) }) {
					t.Errorf("seed %d: %s touches a ring, though there is room", seed, text)
				}
			}
			for other, otherBox := range ringed.texts {
				if other != text && box.Overlaps(otherBox) {
					t.Errorf("seed %d: %s collides with %s", seed, text, other)
				}
			}
		}
		if side <= 5 && names != m.Len() {
			t.Errorf("seed %d: %d of %d places are named", seed, names, m.Len())
		}
	}
}

func TestAnExportHasEveryNameCostAndH(t *testing.T) {
	for seed := range uint64(6) {
		m := towns(3+int(seed), seed)
		svg := exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: SVG, Explored: seed%2 == 0}).String()
		var wanted []string
		for n := range maze.Node(m.Len()) {
			wanted = append(wanted, m.Name(n), fmt.Sprint("h ", m.Graph.Estimates()[n]))
		}
		for _, arc := range m.Graph.Arcs() {
			wanted = append(wanted, strconv.Itoa(int(arc.Cost)))
		}
		for _, text := range wanted {
			if !strings.Contains(svg, ">"+text+"<") {
				t.Errorf("seed %d: %q is missing", seed, text)
			}
		}
	}
}

func TestALabelAimsAtWhatItTellsOf(t *testing.T) {
	m, size := towns(3, 1), image.Pt(1000, 600)
	d, frame, _ := solved(t, m)
	subjects := map[string]Point{}
	for _, arc := range m.Graph.Arcs() {
		from, to := d.Locate(d.Fit(size), arc.From), d.Locate(d.Fit(size), arc.To)
		subjects[m.Name(arc.From)], subjects[figure(arc.Cost)] = from, from.Add(to).Mul(0.5)
	}
	for text, box := range transcribed(d, frame, size).texts {
		text, _, _ = strings.Cut(text, " at ")
		if want, isKnown := subjects[text]; isKnown {
			if got := d.Aim(frame, size, Point(box.Min)); got.Sub(want).Len() > 1e-6 {
				t.Errorf("%s aims at %v, want %v", text, got, want)
			}
			delete(subjects, text)
		}
	}
	if got := d.Aim(frame, size, pt(1, 1)); got != pt(1, 1) || len(subjects) > 0 {
		t.Errorf("a bare corner aims at %v, and %v have no label", got, subjects)
	}
}

func TestTwoDifferentHsSayWhichTheyAre(t *testing.T) {
	m := towns(2, 1)
	for options, differ := range map[search.Options]bool{
		{}: false, {Algorithm: search.Dijkstra}: false, {Estimate: search.Landmarks}: true, {Weight: 2}: true,
	} {
		options.Record = true
		d, frame, _ := solved(t, m)
		frame.Trace = must(d.Trace(t.Context(), m, must(search.Solve(t.Context(), m, options, nil))))
		texts := fmt.Sprint(transcribed(d, frame, image.Pt(1000, 800)).texts)
		if strings.Contains(texts, "given h 3") != differ || strings.Contains(texts, "g 0  used h") != differ || strings.Contains(texts, "  h ") {
			t.Errorf("%+v shows %s", options, texts)
		}
	}
}
