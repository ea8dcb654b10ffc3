package words

import "testing"

func TestWalkingTime(t *testing.T) {
	for seconds, want := range map[float64]string{0: "0 s", 59.4: "59 s", 59.6: "1 min", 3569: "59 min", 3571: "1 h 00 min", 30554: "8 h 29 min", 3.6e20: "1e+17 h"} {
		if got := WalkingTime(seconds); got != want {
			t.Errorf("%v s is %q, want %q", seconds, got, want)
		}
	}
}
