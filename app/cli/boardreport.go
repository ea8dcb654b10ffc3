package cli

import (
	"cmp"
	"fmt"
	"strings"

	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

type boardResult struct {
	Board   string   `json:"board"`
	Turn    string   `json:"turn"`
	Moves   []string `json:"moves"`
	Stable  string   `json:"stable"`
	Exact   bool     `json:"exact"`
	Unknown []string `json:"unknown"`
	Game    int      `json:"game"`
	Ply     int      `json:"ply"`
	Notes   []string `json:"notes"`
}

func boardResultOf(game gamefile.Entry, analysis stability.Analysis, fileNotes []string) boardResult {
	notes := append([]string{}, fileNotes...)
	if game.TurnAssumed {
		notes = append(notes, "no side to move is given, so Black was taken")
	}
	position := analysis.Position.Settled()
	stable := []byte(strings.Repeat("0", 64))
	for square := range analysis.Stable.All() {
		stable[square] = '1'
	}
	return boardResult{
		Board: position.Board.String(), Turn: symbolOf(position.Turn), Moves: namesOf(position.Moves()),
		Stable: string(stable), Exact: analysis.Exact(),
		Unknown: namesOf(analysis.Unknown()), Game: game.Number, Ply: len(game.Moves), Notes: notes,
	}
}

func symbolOf(side reversi.Colour) string { return string("-XO"[side]) }

func namesOf(squares reversi.Squares) []string {
	names := []string{} // [] in JSON, not null
	for square := range squares.All() {
		names = append(names, square.String())
	}
	return names
}

// gameTitle returns what is known of a game's players, event and date.
func gameTitle(game reversi.Game) string {
	players := ""
	if game.Black != "" || game.White != "" {
		players = cmp.Or(game.Black, "?") + " v " + cmp.Or(game.White, "?")
	}
	return words.Clauses(players, game.Event, game.Date)
}

// boardHeading returns what stands above the board of games[i].
func boardHeading(games []gamefile.Entry, i int) string {
	heading := gameTitle(games[i].Game)
	if len(games) > 1 || games[i].Number > 1 {
		heading = strings.TrimSuffix(fmt.Sprintf("Game %d: %s", games[i].Number, heading), ": ")
	}
	if i > 0 {
		heading = "\n" + heading
	}
	if heading != "" {
		heading += "\n"
	}
	return heading
}

// boardText draws a board with its stable discs in upper case, and sums it up.
func boardText(game gamefile.Entry, analysis stability.Analysis) string {
	var text strings.Builder
	board := analysis.Position.Board
	text.WriteString("  a b c d e f g h")
	for square := range reversi.Square(64) {
		if square.Column() == 0 {
			fmt.Fprintf(&text, "\n%d", square.Row()+1)
		}
		symbols := "-xo"
		if analysis.Stable.Has(square) {
			symbols = "-XO"
		}
		fmt.Fprintf(&text, " %c", symbols[board.At(square)])
	}
	fmt.Fprintf(&text, "\n%s\nStable (upper case): Black %d of %d, White %d of %d.\n", turnText(game, analysis.Position),
		(board.Black & analysis.Stable).Count(), board.Black.Count(), (board.White & analysis.Stable).Count(), board.White.Count())
	switch {
	case !analysis.Exact():
		fmt.Fprintf(&text, "Not known: %s. Every other disc can flip.\n", strings.Join(namesOf(analysis.Unknown()), " "))
	case analysis.Flippable != 0:
		text.WriteString("Exact: every other disc can flip.\n")
	}
	return text.String()
}

func turnText(game gamefile.Entry, given reversi.Position) string {
	position := given.Settled()
	if position.Turn == reversi.Empty {
		black, white := position.Score()
		return fmt.Sprintf("The game is over, and scores %d-%d.", black, white)
	}
	text := fmt.Sprintf("%v to move", position.Turn)
	if position.Turn != given.Turn {
		text = fmt.Sprintf("%v passes. %s", given.Turn, text)
	} else if game.TurnAssumed && len(game.Moves) == 0 {
		text += " (assumed, as no side is given)"
	}
	return text + ": " + strings.Join(namesOf(position.Moves()), " ")
}
