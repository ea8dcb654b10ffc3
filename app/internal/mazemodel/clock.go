package mazemodel

import (
	"math"
	"time"

	"edgewise/internal/words"
)

// A Speed is expansions a second, or one of the two named ones.
type Speed int

const (
	automaticSpeed Speed = 0
	instantSpeed   Speed = -1

	// At automatic speed a search of any size takes about this long to watch.
	automaticSeconds = 4
	slowestAutomatic = 12
)

// Speeds are those on offer.
var Speeds = []Speed{automaticSpeed, 1, 3, 10, 30, 100, 300, 1000, 10_000, 100_000, instantSpeed}

func (s Speed) String() string {
	switch s {
	case automaticSpeed:
		return "Auto speed"
	case instantSpeed:
		return "Instant"
	}
	return words.Count(int(s)) + " a second"
}

// A clock counts expansions. All panes show its one moment.
type clock struct {
	position float64 // fractional, since a slow speed takes many frames a step
	end      int
}

func (c clock) step() int { return int(c.position) }

func (c clock) isAtEnd() bool { return c.step() >= c.end }

func (c *clock) seek(step int) { c.position = float64(min(max(step, 0), c.end)) }

func (c clock) rate(s Speed) float64 {
	switch s {
	case automaticSpeed:
		return max(float64(c.end)/automaticSeconds, slowestAutomatic)
	case instantSpeed:
		return math.MaxInt64
	}
	return float64(s)
}

func (c *clock) advance(elapsed time.Duration, s Speed) {
	c.position = min(c.position+c.rate(s)*elapsed.Seconds(), float64(c.end))
}

// nextSpeed returns the next faster or slower speed, or s if there is none.
func (c clock) nextSpeed(s Speed, faster bool) Speed {
	next := s
	for _, other := range Speeds[1:] {
		if faster && c.rate(other) > c.rate(s) {
			return other
		} else if !faster && c.rate(other) < c.rate(s) {
			next = other
		}
	}
	return next
}
