package reversi

import (
	"math/rand/v2"
	"testing"
)

// scatteredSides returns discs placed at random, from a bare board to a full
// one and from all of one colour to all of the other, so that runs get long.
func scatteredSides(random *rand.Rand) (own, opposing Squares) {
	filled, owned := random.Float64(), random.Float64()
	for s := range Square(64) {
		switch {
		case random.Float64() > filled:
		case random.Float64() < owned:
			own |= s.Set()
		default:
			opposing |= s.Set()
		}
	}
	return own, opposing
}

func checkAgainstPortableCode(t *testing.T) {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	for range 30_000 {
		own, opposing := scatteredSides(random)
		legal := Moves(own, opposing)
		if want := portableMoves(own, opposing); legal != want {
			t.Fatalf("%v: moves %#x, want %#x", Board{own, opposing}, legal, want)
		}
		for s := range (^(own | opposing)).All() {
			got, want := Flips(own, opposing, s), portableFlips(own, opposing, s)
			if got != want || (got != 0) != legal.Has(s) {
				t.Fatalf("%v: %v flips %#x, want %#x", Board{own, opposing}, s, got, want)
			}
		}
	}
}

func TestMovesAndFlipsEqualTheirPortableTwins(t *testing.T) { checkAgainstPortableCode(t) }
