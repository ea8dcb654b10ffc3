package mazeimage

import (
	"bytes"
	"math"
	"slices"
	"testing"

	"edgewise/engine/maze"
	"edgewise/internal/paint"
)

func triangle(arcs ...maze.Arc) maze.Maze {
	places := maze.Places{Count: 3, Points: []maze.Point{{X: 0, Y: 0}, {X: 10, Y: 0}, {X: 5, Y: 8}}}
	return maze.Maze{Graph: must(maze.NewGraph(places, arcs))}
}

func TestArcsBetweenTwoPlacesMakeOneRoad(t *testing.T) {
	m := triangle(maze.Arc{To: 1, Cost: 7}, maze.Arc{To: 1, Cost: 5}, maze.Arc{From: 1, Cost: 6}, maze.Arc{From: 2, Cost: 3}, maze.Arc{From: 2, To: 2})
	d := must(Prepare(t.Context(), m, nil))
	var got [][4]float64
	for _, r := range must(d.roads.joinArcs(t.Context(), m.Graph)) {
		if r.from > r.to {
			r = road{from: r.to, to: r.from, cost: r.back, back: r.cost}
		}
		got = append(got, [4]float64{float64(r.from), float64(r.to), r.cost, r.back})
	}
	if len(got) != 2 || !slices.Contains(got, [4]float64{0, 1, 5, 6}) || !slices.Contains(got, [4]float64{0, 2, math.Inf(1), 3}) {
		t.Errorf("got %v", got)
	}
	if d.place(2).Y >= d.place(0).Y {
		t.Error("north is not up")
	}
}

func TestAOneWayRoadHasAnArrowNearItsEnd(t *testing.T) {
	there, back := maze.Arc{To: 1, Cost: 5}, maze.Arc{From: 1, Cost: 5}
	oneWay, twoWay := must(Prepare(t.Context(), triangle(there), nil)), must(Prepare(t.Context(), triangle(there, back), nil))
	a, b, view := drawn(oneWay, Frame{}, 900, 600), drawn(twoWay, Frame{}, 900, 600), oneWay.Fit(viewport)
	line := paint.Segment{A: paint.Point(oneWay.Locate(view, 0)), B: paint.Point(oneWay.Locate(view, 1))}
	for along, want := range map[float64]bool{0.25: false, 0.75: true} {
		area := paint.BoxAround(line.At(along), paint.Pt(30, 30)).Pixels()
		if got := !bytes.Equal(toRGBA(a.SubImage(area)).Pix, toRGBA(b.SubImage(area)).Pix); got != want {
			t.Errorf("at %v of the way, an arrow shows: %v", along, got)
		}
	}
}
