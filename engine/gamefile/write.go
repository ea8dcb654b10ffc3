package gamefile

import (
	"cmp"
	"fmt"
	"io"
	"strings"

	"edgewise/engine/reversi"
)

// WritePosition writes a line of OBF: 64 squares and the side to move.
func WritePosition(w io.Writer, p reversi.Position) error {
	_, err := fmt.Fprintf(w, "%v;\n", p)
	return err
}

// WriteTranscript writes each game as a line of moves, without names. A game
// that does not begin as usual, or has no moves, has its position first.
func WriteTranscript(w io.Writer, games ...reversi.Game) error {
	for _, game := range games {
		if _, err := game.Positions(); err != nil {
			return err
		}
		line := game.Transcript()
		if game.Start != reversi.Start() || line == "" {
			line = strings.TrimSpace(game.Start.String() + " " + line)
		}
		if _, err := fmt.Fprintln(w, line); err != nil {
			return err
		}
	}
	return nil
}

// WritePGN writes games as PGN, with "--" for a pass. A game that does not begin
// as usual has its position in a FEN tag.
func WritePGN(w io.Writer, games ...reversi.Game) error {
	for _, game := range games {
		positions, err := game.Positions()
		if err != nil {
			return err
		}
		ending := "*"
		if last := positions[len(positions)-1]; last.Over() {
			black, white := last.Score()
			ending = fmt.Sprintf("%d-%d", black, white)
		}
		text := pgnTags(game, ending) + "\n" + wrapped(append(numberedMoves(game, positions), ending)) + "\n\n"
		if _, err := io.WriteString(w, text); err != nil {
			return err
		}
	}
	return nil
}

var pgnEscaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", " ", "\r", " ", "\x00", "")

func pgnTags(game reversi.Game, ending string) string {
	tags := [][2]string{{"Event", game.Event}, {"Date", game.Date}, {"Black", game.Black}, {"White", game.White},
		{"Result", cmp.Or(game.Result, ending)}}
	if game.Start != reversi.Start() {
		tags = append(tags, [2]string{"SetUp", "1"}, [2]string{"FEN", game.Start.String()})
	}
	var text strings.Builder
	for _, tag := range tags {
		fmt.Fprintf(&text, "[%s \"%s\"]\n", tag[0], pgnEscaper.Replace(cmp.Or(tag[1], "?")))
	}
	return text.String()
}

// numberedMoves returns "1. f5", "d6", "2. c3" and so on, with the passes.
func numberedMoves(game reversi.Game, positions []reversi.Position) (words []string) {
	turn, number := game.Start.Turn, 1
	add := func(move string) {
		switch {
		case turn == reversi.Black:
			move = fmt.Sprintf("%d. %s", number, move)
		case len(words) == 0:
			move = "1... " + move
		}
		if words, turn = append(words, move), turn.Opponent(); turn == reversi.Black {
			number++
		}
	}
	for i, move := range game.Moves {
		if positions[i].Settled().Turn != turn {
			add("--")
		}
		add(move.String())
	}
	return words
}

func wrapped(words []string) string {
	const width = 79
	text, lineStart := words[0], 0
	for _, word := range words[1:] {
		gap := " "
		if len(text)-lineStart+len(gap)+len(word) > width {
			gap, lineStart = "\n", len(text)+1
		}
		text += gap + word
	}
	return text
}
