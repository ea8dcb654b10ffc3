package tobler

import (
	"math"
	"math/rand/v2"
	"testing"
)

func TestSpeedsAreToblers(t *testing.T) {
	for slope, want := range map[float64]float64{-0.05: 6, 0: 5.0367, -0.1: 5.0367, 0.2: 2.5012, -0.5: 1.2420} {
		if got := 3600 / Seconds(1000, 1000*slope); math.Abs(got-want) > 1e-4 {
			t.Errorf("a slope of %v is walked at %v km/h, want %v", slope, got, want)
		}
	}
}

func TestLeastSecondsIsTheBestOfEveryLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		distance, rise := 1+1000*random.Float64(), 200*random.NormFloat64()
		best := Seconds(max(distance, 3.5*math.Abs(rise)), rise)
		if got := LeastSeconds(distance, rise); math.Abs(got/best-1) > 2e-15 {
			t.Fatalf("%v m, rising %v m: got %v, want %v", distance, rise, got, best)
		}
		for length := distance; length < 5000; length *= 1.02 {
			if Seconds(length, rise) < best*(1-1e-14) {
				t.Fatalf("%v m, rising %v m: a walk of %v m beats %v s", distance, rise, length, best)
			}
		}
	}
	if got := LeastSeconds(0, 0); got != 0 {
		t.Errorf("standing still takes %v s", got)
	}
}
