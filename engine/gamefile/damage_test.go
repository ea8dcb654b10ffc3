package gamefile

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/reversi"
)

// spellings write the moves of a game that has no pass.
var spellings = map[string]func(moves []string) string{
	"transcript": func(moves []string) string { return strings.Join(moves, " ") },
	"column":     func(moves []string) string { return strings.Join(moves, "\n") },
	"link":       func(moves []string) string { return "https://example.org/?moves=" + strings.Join(moves, "") },
	"Edax":       func(moves []string) string { return startBoard + " X;" + strings.Join(moves, "") },
	"JSON":       func(moves []string) string { return `["` + strings.Join(moves, "\",\n\"") + `"]` },
	"Quest": func(moves []string) string {
		return `{"gtype":"reversi","position":{"moves":[{"m":"` + strings.Join(moves, `"},{"m":"`) + `"}]}}`
	},
	"PGN": func(moves []string) string { return "[Event \"a\"]\n\n1. " + strings.Join(moves, "\n") + " *" },
	"SGF": func(moves []string) string { return "(;GM[2]" + properties(";", moves) + ")" },
	"GGF": func(moves []string) string { return "(;GM[Othello]" + ggfStart + properties("", moves) + ";)" },
}

func properties(node string, moves []string) (text string) {
	for i, move := range moves {
		text += fmt.Sprintf("%s%c[%s]\n", node, "BW"[i%2], move)
	}
	return text
}

func randomMoves(random *rand.Rand) (moves []string) {
	for p := reversi.Start(); len(moves) < 16; {
		legal := slices.Collect(p.Moves().All())
		move := legal[random.IntN(len(legal))]
		next, _ := p.Play(move)
		if next.Turn != p.Turn.Opponent() {
			return randomMoves(random)
		}
		p, moves = next, append(moves, move.String())
	}
	return moves
}

// With no fault and no note, the game read must be the very moves that were written.
func TestDamageIsRefusedNotedOrReadRightly(t *testing.T) {
	for seed := range uint64(300) {
		random := rand.New(rand.NewPCG(seed, 3))
		moves := randomMoves(random)
		switch i := []int{0, len(moves) - 1, random.IntN(len(moves))}[seed%3]; random.IntN(4) {
		case 0:
			moves[i] = []string{"zz", "?", "j9", "null", "f"}[random.IntN(5)]
		case 1:
			moves[i] = reversi.Square(random.IntN(64)).String()
		case 2:
			moves = slices.Delete(moves, i, i+1)
		}
		want := strings.Join(slices.DeleteFunc(slices.Clone(moves), func(move string) bool { return move == "?" }), "") // an annotation
		for name, spell := range spellings {
			file, err := parseText(t, spell(moves))
			if err != nil || len(file.Skipped)+len(file.Notes) > 0 {
				continue
			}
			if game := file.Games[0]; len(file.Games) != 1 || game.Transcript() != want && game.Transcript()+game.Event != want {
				t.Errorf("seed %d, %s: silently read %s from %q", seed, name, summary(file.Games), spell(moves))
			}
		}
	}
}

func TestWhatIsLeftOutIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"Club night\nf5d6":                      `skipped line 1 as a title: "Club night"`,
		"f5d6\n#7;" + f5Board + ";O":            `skipped line 2 as a comment: "#7;` + f5Board[:37] + `…"`,
		"f5d6\n#f5f6":                           `skipped line 2 as a comment: "#f5f6"`,
		"f5 d6 xyz c3 d3":                       `took "xyz c3 d3" on line 1 for a name, not for moves`,
		f5Board + " O; hard":                    `left out "hard" after the board on line 1`,
		"1. f5 {best} d6 * {fine}":              `skipped line 1 as a comment outside any game: "fine"`,
		"[Event \"a\"]\n1. f5 (1. c4 a1) d6 *":  "cut short the variation on line 2, where move 2 is illegal: a1 flips nothing for White",
		"(;GM[2](;B[f5])\n(;B[c4];AB[a1]))":     "cut short the variation on line 2, where AB sets up discs after move 1",
		"(;GM[2];B[f5])\n;GM[2];B[c4])":         `skipped line 2 as outside any game: ";GM[2];B[c4])"`,
		"https://example.org/?moves=f5d6&ply=1": `left out "ply" from the link on line 1`,
	} {
		if file, err := parseText(t, text); err != nil || !slices.Equal(file.Notes, []string{want}) {
			t.Errorf("%q gave %q, %v", text, file.Notes, err)
		}
	}
}
