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
	const sheer = 100 // no slope counts as steeper, so that any sum of times is finite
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
	if distance = max(distance, falloff*math.Abs(rise)); distance == 0 {
		return 0
	}
	return Seconds(distance, rise)
}
