// Package tobler times a walk by Tobler's hiking function: on a slope, one walks
// at 6·exp(−3.5·|slope + 0.05|) km/h, measured on the level.
package tobler

import "math"

const (
	// QuickestPace is the seconds that a metre takes on the best slope, a little downhill.
	QuickestPace = 3.6 / 6

	bestSlope = -0.05
	falloff   = 3.5
)

// Seconds returns the time to go some metres on the level while rising by some.
func Seconds(distance, rise float64) float64 {
	const sheer = 30 // 88°, where a metre takes 10⁴⁵ s; no slope counts as steeper, so that every time is finite
	// Rounded, so that no machine fuses it with a sum.
	return float64(distance * QuickestPace * math.Exp(falloff*min(math.Abs(rise/distance-bestSlope), sheer)))
}

// LeastSeconds returns the least time of any walk that goes at least some distance,
// and rises by some metres in all.
//
// Seconds is convex and grows in proportion with its arguments, so no walk beats one
// even slope of its length and rise. Where that is steeper than 1 in 3.5 it is quicker
// to zigzag at 1 in 3.5, and anywhere else a longer walk is slower. So some ground
// meets the bound, and as an estimate it is consistent.
func LeastSeconds(distance, rise float64) float64 {
	if zigzag := falloff * math.Abs(rise); distance <= zigzag {
		if distance = zigzag; distance == 0 {
			return 0
		}
	}
	// A search asks twice for each cell, so this is the table's nearest pace, times
	// the series of exp for what is left. That is within 1e-15, and three times as quick.
	x := falloff * paceSteps * math.Abs(rise/distance-bestSlope)
	nearest := int(x + 0.5)
	r := (x - float64(nearest)) * (1.0 / paceSteps)
	return distance * paces[nearest] * (1 + r + r*r*(1.0/2+r*(1.0/6)+r*r*(1.0/24)))
}

const paceSteps = 256

// paces holds QuickestPace·exp(i/paceSteps), to beyond a slope of 1 in 3.5.
var paces = func() (table [paceSteps * 5 / 4]float64) {
	for i := range table {
		table[i] = QuickestPace * math.Exp(float64(i)/paceSteps)
	}
	return table
}()
