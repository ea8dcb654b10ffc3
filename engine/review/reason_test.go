package review

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

var sentence = regexp.MustCompile(`^(With best play|In the expected line), (\w\d) (gives|would give) (Black|White) ` +
	`(.*?)(\w+) stable discs? on the (\w+) edge, against (\w+) after (\w\d)\.$`)

// TestReasonsAreTrue reads each sentence, plays its two lines, and counts.
func TestReasonsAreTrue(t *testing.T) {
	counts := strings.Fields("none one two three four five six seven eight")
	kinds := map[string]bool{}
	for seed := range uint64(30) {
		for _, v := range reviewed(t, randomGame(seed, 0), Options{ExactFrom: 10, Depth: 2}) {
			if v.Reason == "" {
				continue
			}
			said := sentence.FindStringSubmatch(v.Reason)
			if said == nil {
				t.Fatalf("cannot read %q", v.Reason)
			}
			kinds[said[1]], kinds[said[3]] = true, true
			colour, line, other := v.Before.Turn.Opponent(), v.Played, v.Better
			if said[3] == "would give" {
				colour, line, other = v.Before.Turn, other, line
			}
			sides := stability.Sides()
			side := sides[slices.IndexFunc(sides[:], func(s stability.Side) bool { return s.String() == said[7] })]
			with, without := after(t, v.Before, line...), after(t, v.Before, other...)
			stable, otherwise := stableDiscs(side.Edge(with.Board), colour), stableDiscs(side.Edge(without.Board), colour)
			var won []string
			for _, corner := range []reversi.Square{side.Square(0), side.Square(7)} {
				if with.At(corner) == colour && without.At(corner) != colour {
					won = append(won, corner.String())
				}
			}
			if (said[1] == "With best play") != v.Exact || said[2] != line[0].String() || said[9] != other[0].String() || said[4] != colour.String() ||
				!slices.Equal(regexp.MustCompile(`\w\d`).FindAllString(said[5], -1), won) ||
				said[6] != counts[stable] || said[8] != counts[otherwise] || stable <= otherwise || v.Loss < 2 {
				t.Errorf("%+v\nbut the edge ends as %v, against %v", v, side.Edge(with.Board), side.Edge(without.Board))
			}
		}
	}
	if len(kinds) != 4 {
		t.Errorf("only these kinds of sentence arose: %v", kinds)
	}
}

// stableDiscs counts the discs that no line of moves flips.
func stableDiscs(e stability.Edge, c reversi.Colour) (count int) {
	for i := range e.Of(c).All() {
		if e.FlipLine(i) == nil {
			count++
		}
	}
	return count
}

func TestAnExactReasonAccountsForHalfTheLoss(t *testing.T) {
	explained, unexplained := 0, 0
	for seed := range uint64(30) {
		for _, v := range reviewed(t, randomGame(seed, 0), Options{ExactFrom: 10}).Mistakes() {
			if !v.Exact {
				continue
			}
			if v.Reason == "" {
				unexplained++
				continue
			}
			explained++
			lead := func(line []reversi.Square) (lead int) {
				for _, side := range stability.Sides() {
					e := side.Edge(after(t, v.Before, line...).Board)
					lead += stableDiscs(e, v.Before.Turn) - stableDiscs(e, v.Before.Turn.Opponent())
				}
				return lead
			}
			if swing := lead(v.Better) - lead(v.Played); float64(swing) < v.Loss/2 {
				t.Errorf("the edges account for only %d: %+v", swing, v)
			}
		}
	}
	if explained == 0 || unexplained == 0 {
		t.Errorf("%d mistakes have a reason and %d have none", explained, unexplained)
	}
}
