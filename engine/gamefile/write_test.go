package gamefile

import (
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"edgewise/engine/reversi"
)

// randomGame plays from the usual start, a turned one or any board at all.
func randomGame(t *rapid.T) reversi.Game {
	game := reversi.Game{Start: reversi.Start().Transformed(reversi.Symmetry(rapid.IntRange(0, 7).Draw(t, "symmetry")))}
	if rapid.Bool().Draw(t, "set up") {
		black := reversi.Squares(rapid.Uint64().Draw(t, "black"))
		game.Start.Board = reversi.Board{Black: black, White: reversi.Squares(rapid.Uint64().Draw(t, "white")) &^ black}
		game.Start.Turn = rapid.SampledFrom([]reversi.Colour{reversi.Black, reversi.White}).Draw(t, "turn")
	}
	p := game.Start.Settled()
	for length := rapid.IntRange(0, 64).Draw(t, "length"); length > 0 && p.Turn != reversi.Empty; length-- {
		move := rapid.SampledFrom(slices.Collect(p.Moves().All())).Draw(t, "move")
		game.Moves = append(game.Moves, move)
		p, _ = p.Play(move)
	}
	return game
}

func TestSavedGamesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		games := rapid.SliceOfN(rapid.Custom(randomGame), 1, 3).Draw(t, "games")
		for _, write := range []func(io.Writer, ...reversi.Game) error{WriteTranscript, WritePGN} {
			var text strings.Builder
			if err := write(&text, games...); err != nil {
				t.Fatal(err)
			}
			file, err := Parse(t.Context(), "", []byte(text.String()), nil)
			if err != nil || len(file.Games) != len(games) || !LooksLikeGame([]byte(text.String())) {
				t.Fatalf("%s\ngives %d games, %v, %v", &text, len(file.Games), file.Skipped, err)
			}
			for i, got := range file.Games {
				if got.Start != games[i].Start || !slices.Equal(got.Moves, games[i].Moves) {
					t.Fatalf("%s\ngives %+v", &text, got)
				}
			}
		}
	})
}

func TestSavedPositionsReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		positions, _ := randomGame(t).Positions()
		want := positions[len(positions)-1]
		var text strings.Builder
		if err := WritePosition(&text, want); err != nil {
			t.Fatal(err)
		}
		file, err := Parse(t.Context(), "", []byte(text.String()), nil)
		if err != nil || file.Games[0].Start != want || !LooksLikeGame([]byte(text.String())) {
			t.Fatalf("%s gives %+v, %v", &text, file, err)
		}
	})
}

func TestPGNKeepsNamesAndWritesPasses(t *testing.T) {
	file, _ := parseText(t, blackMustPass+"c5")
	game := file.Games[0].Game
	game.Black, game.White, game.Event, game.Date, game.Result = `A "B"] \`, "Zoë {x}", "1. f5", "2024.01.31", "0-1"
	var text strings.Builder
	if err := WritePGN(&text, game); err != nil {
		t.Fatal(err)
	}
	if !strings.HasSuffix(text.String(), "\n\n1. f5 f6 2. d3 g5 3. h5 h4 4. f7 h6 5. -- c5 *\n\n") {
		t.Errorf("got %s", &text)
	}
	file, err := parseText(t, text.String())
	if err != nil || !reflect.DeepEqual(file.Games[0].Game, game) {
		t.Errorf("got %+v, %v", file, err)
	}
}

func TestIllegalGameIsNotWritten(t *testing.T) {
	game := reversi.Game{Start: reversi.Start(), Moves: []reversi.Square{0}}
	if WritePGN(io.Discard, game) == nil || WriteTranscript(io.Discard, game) == nil {
		t.Error("a1 was written as a first move")
	}
}
