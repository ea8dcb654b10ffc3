package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/app/internal/reversitext"
	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/internal/lists"
)

type verdictResult struct {
	Game   int      `json:"game"`
	Ply    int      `json:"ply"`
	Colour string   `json:"colour"`
	Move   string   `json:"move"`
	Best   string   `json:"best"`
	Score  float64  `json:"score"`
	Loss   float64  `json:"loss"`
	Exact  bool     `json:"exact"`
	Line   []string `json:"line,omitempty"`
	Reason string   `json:"reason,omitempty"`
}

func printVerdicts(cmd *cobra.Command, game gamefile.Entry, verdicts review.Review) error {
	for _, v := range verdicts {
		err := printJSON(cmd, verdictResult{
			game.Number, v.Ply, symbolOf(v.Before.Turn), v.Move.String(), v.Best.String(),
			v.Score, v.Loss, v.Exact, lists.Map(v.Better, reversi.Square.String), v.Reason,
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// reviewText returns a table of the moves, and then the worst of them.
func reviewText(game gamefile.Entry, verdicts review.Review) string {
	const row, mostMistakes = "%4v  %-6v  %-4v  %-4v  %6s  %5s", 5
	var text strings.Builder
	fmt.Fprintf(&text, row+"\n", "ply", "colour", "move", "best", "score", "loss")
	for _, v := range verdicts {
		best, loss := "", ""
		if v.Loss > 0 {
			best, loss = v.Best.String(), reversitext.Discs(v, v.Loss)
		}
		line := fmt.Sprintf(row, v.Ply, v.Before.Turn, v.Move, best, reversitext.Score(v), loss)
		fmt.Fprintln(&text, strings.TrimRight(line, " "))
	}
	text.WriteString("\nA score is the mover's final margin with best play.")
	if !verdicts[0].Exact {
		text.WriteString(" ~ marks an estimate.")
	}
	if !lastPosition(game).Over() {
		text.WriteString(" The game is unfinished.")
	}

	mistakes := verdicts.Mistakes()
	if len(mistakes) == 0 {
		return text.String() + "\nNo move lost two discs or more.\n"
	}
	text.WriteString("\n\nWorst moves:\n")
	for _, v := range mistakes[:min(len(mistakes), mostMistakes)] {
		fmt.Fprintf(&text, "%4d  %v's %v loses %s discs. Better: %s\n",
			v.Ply, v.Before.Turn, v.Move, reversitext.Discs(v, v.Loss), reversitext.Moves(v.Better))
		if v.Reason != "" {
			fmt.Fprintf(&text, "      %s\n", v.Reason)
		}
	}
	return text.String()
}
