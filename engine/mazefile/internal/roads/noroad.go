package roads

import (
	"math"
	"slices"

	"edgewise/engine/maze"
)

const lower, upper = 0, 1

func halfOf(from, to maze.Node) int { return oneIf(to > from) }

// settle decides which numbers mean no road, and whether half of the table was
// left out. It returns how many distances were written.
//
// A blank or a marker such as -1, inf or n/a is always no road. So is 0, unless the
// table has such a marker, or as many blanks as zeros.
func (d *distanceTable) settle(size int) int {
	d.dropInfinity()
	var roads, zeros [2]int
	for _, arc := range d.arcs {
		half := halfOf(arc.From, arc.To)
		roads[half], zeros[half] = roads[half]+oneIf(arc.Cost > 0), zeros[half]+oneIf(arc.Cost == 0)
	}
	cells, filled := size*(size-1)/2, []int{lower, upper}
	isHalf := (roads[lower] == 0) != (roads[upper] == 0)
	empty := oneIf(roads[upper] == 0)
	if isHalf && (zeros[empty] == 0 || zeros[empty] == cells && size > 2) {
		filled = []int{1 - empty}
	}
	var marked, blank, free int
	for _, half := range filled {
		marked, free = marked+d.markers[half], free+zeros[half]
		blank += cells - roads[half] - zeros[half] - d.markers[half]
	}
	zeroIsRoad := free > 0 && (marked > 0 || blank >= free)
	d.arcs = slices.DeleteFunc(d.arcs, func(arc maze.Arc) bool {
		return arc.Cost == 0 && (!zeroIsRoad || !slices.Contains(filled, halfOf(arc.From, arc.To)))
	})
	if zeroIsRoad {
		d.in.Notef("took 0 for a road that costs nothing")
	} else if zeros[lower]+zeros[upper] > 0 {
		d.in.Notef("took 0 for no road")
	}
	written := len(d.arcs)
	switch isLeftOut := zeros[empty]+d.markers[empty] == 0 || roads[1-empty] == cells && size > 3; {
	case len(filled) == 2 || d.in.Options.OneWay:
	case isLeftOut:
		d.in.Notef("only half of the table is filled in, so each road leads both ways")
		for _, arc := range d.arcs {
			d.arcs = append(d.arcs, maze.Arc{From: arc.To, To: arc.From, Cost: arc.Cost})
		}
	default:
		d.in.Notef("half of the table says that there is no road, so each road leads one way")
	}
	return written
}

func isNines(value float64) bool { return value >= 999 && isPowerOf(10, value+1) }

func isPowerOf(base, value float64) bool {
	return math.Pow(base, math.Round(math.Log(value)/math.Log(base))) == value
}

// dropInfinity takes out a number that stands for no road: 999, 1000000 or the
// largest integer, say, far above all others.
func (d *distanceTable) dropInfinity() {
	var largest, next float64
	for _, arc := range d.arcs {
		if arc.Cost != largest {
			largest, next = max(largest, arc.Cost), max(next, min(largest, arc.Cost))
		}
	}
	isRound := isPowerOf(10, largest) && largest >= 1e6 || isPowerOf(2, largest+1) && largest >= math.MaxInt16
	switch isFar := largest >= 10*next; {
	case next == 0:
	case isNines(largest) && largest > 2*next || isRound && isFar:
		d.in.Notef("took %.0f for no road", largest)
		d.arcs = slices.DeleteFunc(d.arcs, func(arc maze.Arc) bool {
			d.markers[halfOf(arc.From, arc.To)] += oneIf(arc.Cost == largest)
			return arc.Cost == largest
		})
	case isNines(largest) || isFar && largest >= 99 && largest == math.Trunc(largest):
		d.in.Notef("took %.0f for a distance, not for no road", largest)
	}
}
