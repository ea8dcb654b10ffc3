package mazepanel

import (
	"math"
	"time"
)

// A speed is expansions a second, or one of the two named ones.
type speed int

const (
	automaticSpeed speed = 0
	instantSpeed   speed = -1

	// At automatic speed a search of any size takes about this long to watch.
	automaticSeconds = 4
	slowestAutomatic = 12
)

var speeds = []speed{automaticSpeed, 1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, instantSpeed}

func (s speed) String() string {
	switch s {
	case automaticSpeed:
		return "Auto speed"
	case instantSpeed:
		return "Instant"
	}
	return count(int(s)) + " a second"
}

// A clock counts expansions. All lanes show its one moment.
type clock struct {
	position float64 // fractional, since a slow speed takes many frames a step
	end      int
}

func (c clock) step() int { return int(c.position) }

func (c clock) isAtEnd() bool { return c.step() >= c.end }

func (c *clock) seek(step int) { c.position = float64(min(max(step, 0), c.end)) }

func (c clock) rate(s speed) float64 {
	switch s {
	case automaticSpeed:
		return max(float64(c.end)/automaticSeconds, slowestAutomatic)
	case instantSpeed:
		return math.MaxInt64
	}
	return float64(s)
}

func (c *clock) advance(elapsed time.Duration, s speed) {
	c.position = min(c.position+c.rate(s)*elapsed.Seconds(), float64(c.end))
}

// nextSpeed returns the next faster or slower speed, or s if there is none.
func (c clock) nextSpeed(s speed, faster bool) speed {
	next := s
	for _, other := range speeds[1:] {
		if faster && c.rate(other) > c.rate(s) {
			return other
		} else if !faster && c.rate(other) < c.rate(s) {
			next = other
		}
	}
	return next
}
