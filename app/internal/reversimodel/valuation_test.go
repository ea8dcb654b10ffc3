package reversimodel

import (
	"fmt"
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/engine/weights"
)

func TestValueLeadsWithTheComputersFigure(t *testing.T) {
	r := newRig(t)
	r.Inspector.Tab.Set(ValueTab)
	r.Game.GoTo(35)
	r.Settle()
	discs := weights.Contribution(r.Game.Position(), stability.Top, 3)
	want(t, "the figure", r.Valuation.Worth().Figure, "Worth "+signed(discs, 1)+" discs to Black in moves 31–40")
	says(t, r.Valuation.Worth().Sentence, "White to move", strings.TrimLeft(signed(discs, 1), "+–")+" discs", "this edge, b2 and g2 empty.")

	r.Game.GoTo(0)
	r.Settle()
	want(t, "an empty edge", r.Valuation.Worth().Figure, "Worth 0 discs to Black in moves 1–10")
	r.Game.GoTo(60)
	r.Settle()
	want(t, "the end", r.Valuation.Worth().Figure, "Worth –4.0 discs to Black at the end")
}

func TestTypedEdgesKeepTheirOrderAllThroughAGame(t *testing.T) {
	r := newRig(t)
	r.Inspector.Tab.Set(ValueTab)
	for ply, stage := range map[int]string{0: "21–30", 15: "21–30", 29: "21–30", 39: "31–40", 46: "41–50", 60: "41–50"} {
		r.Game.GoTo(ply)
		worth := func(edge string) (discs float64) {
			r.Inspector.Type(edge)
			r.Settle()
			figure := strings.Replace(r.Valuation.Worth().Figure, " –", " -", 1)
			if _, err := fmt.Sscanf(figure, "Worth %f discs to Black in moves "+stage, &discs); err != nil {
				t.Fatalf("at ply %d, %s is %q: %v", ply, edge, figure, err)
			}
			return discs
		}
		want(t, "two corners beat one", worth("x------x") > worth("x-------"), true)
		want(t, "balanced beats unbalanced", worth("-xxxxxx-") > worth("-xxxxx--"), true)
	}
}

func TestAnEdgeSetUpEarlyIsValuedWhereGamesHaveIt(t *testing.T) {
	r := newRig(t)
	r.Inspector.Tab.Set(ValueTab)
	r.Game.SettingUp.Set(true)
	r.Game.SetBoard(reversi.Start().With(0x7e, reversi.Black))
	r.Settle()
	says(t, r.Valuation.Worth().Figure, "moves 21–30")
	says(t, r.Valuation.Worth().Sentence, "the nearest stage")
	want(t, "the C-square at that stage", r.Valuation.Worth().Rows[0].Values[1], signed(weights.Fitted().SmallTable(2)[2].Value, 1))
}

func TestValueAddsUpIagosWeights(t *testing.T) {
	r := newRig(t)
	r.Inspector.Type("xxox-xxo")
	r.Inspector.Tab.Set(ValueTab)
	r.Settle()
	worth := r.Valuation.Worth()
	want(t, "Iago's discs", worth.Rows[3].Values, [8]string{"+700", "+1200", "–200", "+50", "", "+75", "–25", "–700"})
	want(t, "after White's move", worth.Rows[5].Values, [8]string{4: "–5100"})
	says(t, worth.Caption, "+1100 in all")
}
