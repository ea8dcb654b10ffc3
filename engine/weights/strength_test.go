package weights_test

import (
	"os"
	"testing"

	"edgewise/engine/player"
	"edgewise/engine/weights"
)

func TestStrengthAtDepthFour(t *testing.T) {
	if os.Getenv("EDGEWISE_FULL") != "1" {
		t.Skip("skipped: slow (make test-full)")
	}
	for _, match := range []struct {
		name          string
		first, second *weights.Weights
		least         float64
	}{
		{"iago against squares", weights.Iago(), weights.Squares(), 0.7},
		{"stable against iago", weights.Stable(), weights.Iago(), 0.55},
		{"stable with five sweeps against iago", weights.StableWithIagosSweeps(), weights.Iago(), 0.55},
		{"fitted against iago", weights.Fitted(), weights.Iago(), 0.8},
	} {
		got, err := player.Match(t.Context(), player.AlphaBeta(match.first, 4), player.AlphaBeta(match.second, 4), 2000, 1, nil)
		t.Logf("%s: %+v", match.name, got)
		if err != nil || got.Share < match.least {
			t.Errorf("%s: want a share of %v (%v)", match.name, match.least, err)
		}
	}
}
