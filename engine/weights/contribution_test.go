package weights

import (
	"fmt"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

var knownWorths = map[string]float64{}

// worthOf values an edge, whose ninth and tenth symbols, if any, are its X-squares.
func worthOf(t *testing.T, text string, turn reversi.Colour, stage int) float64 {
	key := fmt.Sprint(text, turn, stage)
	if worth, ok := knownWorths[key]; ok {
		return worth
	}
	board := stability.Top.WithEdge(reversi.Board{}, mustParseEdge(t, text[:8]))
	for i, symbol := range text[8:] {
		colour, _ := reversi.ColourOf(symbol)
		board = board.With(reversi.SquareAt(1+5*i, 1).Set(), colour)
	}
	knownWorths[key] = Contribution(reversi.Position{Board: board, Turn: turn}, stability.Top, stage)
	return knownWorths[key]
}

func TestOrderingsThatEveryPlayerKnows(t *testing.T) {
	const firstStage = 2 // before it, games have hardly any such edges
	for _, order := range []struct{ saying, better, worse string }{
		{"a corner is good", "x-------", "--------"},
		{"two corners beat one", "x------x", "x-------"},
		{"two corners beat one each", "x------x", "x------o"},
		{"two corners beat one, on a full edge", "xxxxxxxx", "xxxxxxxo"},
		{"two corners beat one, on a long run", "xxxxxxxx", "xxxxxxx-"},
		{"a corner beats an A-square", "x-------", "--x-----"},
		{"an A-square beats a C-square", "--x-----", "-x------"},
		{"a C-square beside an empty corner is bad", "--------", "-x------"},
		{"an X-square beside an empty corner is bad", "--------", "--------x-"},
		{"an X-square is worse than a C-square", "-x------", "--------x-"},
		{"a C-square is good beside one's own corner", "xx------", "x-------"},
		{"more stable discs are better", "xxxx----", "xx------"},
		{"the whole edge beats half", "xxxxxxxx", "xxxx----"},
		{"balanced beats unbalanced", "-xxxxxx-", "-xxxxx--"},
		{"a balanced four beats an unbalanced four", "--xxxx--", "-xxxx---"},
		{"a gap invites a wedge", "-xxxxxx-", "-xxxx-x-"},
		{"an even gap beats an odd one", "--x--x--", "--x-x---"},
		{"a wedge hurts", "xxxxxxxx", "xxxoxxxx"},
		{"a wedge that wins a corner hurts", "-xxxxxxx", "-xxxxxox"},
		{"an unbalanced edge suffers more from an X-square", "-xxxxxx--o", "-xxxxx---o"},
	} {
		stages := Stages
		if strings.Count(order.better[:8], "-") > 4 || strings.Count(order.worse[:8], "-") > 4 {
			stages-- // nor, in the last ten moves, an edge that is mostly empty
		}
		for stage := firstStage; stage < stages; stage++ {
			turns := []reversi.Colour{reversi.Black, reversi.White}
			if os.Getenv("EDGEWISE_FULL") != "1" {
				turns = turns[stage%2:][:1]
			}
			for _, turn := range turns {
				if better, worse := worthOf(t, order.better, turn, stage), worthOf(t, order.worse, turn, stage); better <= worse {
					t.Errorf("%s, but in moves %s with %v to move %s is worth %.1f and %s %.1f",
						order.saying, StageName(stage), turn, order.better, better, order.worse, worse)
				}
			}
		}
	}
}

func TestTheManualQuotesTodaysFigures(t *testing.T) {
	page, _ := os.ReadFile("../../docs/weights.md")
	for _, edge := range []string{"x-------", "x------x", "xxxxxxxx", "-xxxxx--", "-xxxxxx-"} {
		row := "| `" + edge + "` |"
		for stage := 2; stage < Stages; stage++ {
			row += fmt.Sprintf(" %.1f (%.1f) |", worthOf(t, edge, reversi.Black, stage), Fitted().EdgeValue(mustParseEdge(t, edge), stage))
		}
		if !strings.Contains(string(page), row) {
			t.Errorf("docs/weights.md lacks the row %s", row)
		}
	}
}

func TestContributionIsTheSameOnAnySideAndForEitherColour(t *testing.T) {
	dice := rand.New(rand.NewPCG(5, 14))
	for i := range Stages {
		black, stage := reversi.Squares(dice.Uint64()&dice.Uint64()), i
		p := reversi.Position{Board: reversi.Board{Black: black, White: reversi.Squares(dice.Uint64()) &^ black}, Turn: reversi.Black}
		want := Contribution(p, stability.Top, stage)
		swapped := reversi.Position{Board: reversi.Board{Black: p.White, White: p.Black}, Turn: reversi.White}
		for _, got := range []float64{
			Contribution(p.Transformed(reversi.MirrorColumns), stability.Top, stage),
			Contribution(p.Transformed(reversi.RotateClockwise), stability.Right, stage),
			-Contribution(swapped, stability.Top, stage),
		} {
			if got != want || want == 0 {
				t.Errorf("%v is worth %v, and its image %v", p, want, got)
			}
		}
	}
}

func BenchmarkContribution(b *testing.B) {
	p := reversi.Position{Board: reversi.Board{Black: 0x3e}, Turn: reversi.Black}
	for b.Loop() {
		Contribution(p, stability.Top, 3)
	}
}
