package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"edgewise/app/internal/reversitext"
	"edgewise/engine"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/internal/lists"
)

// specHelp explains a SPEC argument, for a command's long help.
const specHelp = "SPEC is one of:\n" +
	"  WEIGHTS:DEPTH        a search of exactly DEPTH plies, such as fitted:6 or my.json:6;\n" +
	"                       the built-in weights are fitted, stable, iago, squares and discs\n" +
	"  montecarlo:PLAYOUTS  Monte Carlo tree search, which knows no weights\n" +
	"  random               any legal move\n" +
	"  LEVEL                a level of the window: beginner, casual, club, strong, expert or master"

func newMoveCommand() *cobra.Command {
	var spec string
	var seed uint64
	var asJSON bool
	cmd := &cobra.Command{
		Use:   "move SOURCE",
		Short: "Choose a move in a Reversi position",
		Long: "Choose a move in each position, or after the last move of each game. The score is\n" +
			"the final margin in discs that the side to move can expect.\n\n" + sourceHelp + "\n\n" + specHelp,
		Example: "  edgewise move f5d6c3\n  edgewise move games.pgn --player iago:4 --json",
		Args:    cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			mover, err := player.Parse(spec, seed)
			if err != nil {
				return err
			}
			return forEachPosition(cmd, args[0], func(p reversi.Position, place engine.Progress) error {
				thought, err := thinkAsJob(cmd, mover.Think, p, place)
				switch {
				case err != nil:
					return err
				case asJSON:
					return printJSON(cmd, newMoveResult(p, thought))
				}
				return printf(cmd, "%s\n", describeThought(p, thought))
			})
		},
	}
	cmd.Flags().StringVar(&spec, "player", "fitted:8", "who chooses, as a `SPEC`")
	cmd.Flags().Uint64Var(&seed, "seed", 1, "the seed of a player that uses chance")
	addJSONFlag(cmd, &asJSON)
	return cmd
}

// forEachPosition visits the last position of each game in a SOURCE. A finished
// game, in which it is nobody's turn, is seen from Black's side.
func forEachPosition(cmd *cobra.Command, source string, visit func(p reversi.Position, place engine.Progress) error) error {
	games, err := loadGames(cmd, source)
	for i := 0; i < len(games) && err == nil; i++ {
		p := lastPosition(games[i])
		if p.Turn == reversi.Empty {
			p.Turn = reversi.Black
		}
		if err = cmd.Context().Err(); err == nil {
			err = visit(p, engine.Progress{Done: int64(i), Total: int64(len(games))})
		}
	}
	return err
}

type thinker func(context.Context, reversi.Position, func(player.Thought)) (player.Thought, error)

// thinkAsJob shows the best move so far beside the position's place in its file.
func thinkAsJob(cmd *cobra.Command, think thinker, p reversi.Position, place engine.Progress) (player.Thought, error) {
	return runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (player.Thought, error) {
		return think(ctx, p, func(so player.Thought) {
			place.Stage = fmt.Sprintf("Depth %d: %v", so.Depth, so.Move)
			report(place)
		})
	})
}

type moveResult struct {
	Move  string   `json:"move"`
	Score *float64 `json:"score"`
	Side  string   `json:"side"` // whose move and score they are
	Over  bool     `json:"over"`
	Depth int      `json:"depth"`
	Line  []string `json:"line"`
	Nodes int64    `json:"nodes"`
}

func newMoveResult(p reversi.Position, thought player.Thought) moveResult {
	result := moveResult{
		Move: thought.Move.String(), Side: symbolOf(p.Turn), Over: p.Over(),
		Depth: thought.Depth, Line: lists.Map(thought.Line, reversi.Square.String), Nodes: thought.Nodes,
	}
	if thought.Scored {
		result.Score = &thought.Score
	}
	return result
}

// describeThought returns a line such as "d3 +1.5 for White: d3 c4 f4".
func describeThought(p reversi.Position, thought player.Thought) string {
	text := thought.Move.String()
	switch {
	case p.Over():
		black, white := p.Score()
		return fmt.Sprintf("the game is over: Black %d, White %d", black, white)
	case thought.Exact:
		text += fmt.Sprintf(" %+.0f", thought.Score)
	case thought.Scored:
		text += fmt.Sprintf(" %+.1f", thought.Score)
	}
	text += " for " + p.Turn.String()
	if len(thought.Line) > 1 {
		text += ": " + reversitext.Moves(thought.Line)
	}
	return text
}
