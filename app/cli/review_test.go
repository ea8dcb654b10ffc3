package cli

import (
	"encoding/json"
	"strings"
	"testing"
)

// shortGames holds an unfinished game, a damaged one, and one that is over after nine moves.
const shortGames = "f5d6c3\nf5d6a1\nf5f4c3c6c5d6f3c4c7\n"

func decodeLines[T any](t *testing.T, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		var value T
		if err := json.Unmarshal([]byte(line), &value); err != nil {
			t.Fatalf("%q: %v", line, err)
		}
		values = append(values, value)
	}
	return values
}

func TestReviewSkipsADamagedGameAndKeepsTheNumbers(t *testing.T) {
	got := run(t, shortGames, "review", "-", "--json", "--depth", "2")
	results := decodeLines[verdictResult](t, got.stdout)
	if got.code != exitAnswered || len(results) != 3+9 || !strings.Contains(got.stderr, "standard input:2: game 2") {
		t.Fatalf("got %+v", got)
	}
	if blunder := results[3+7]; blunder.Game != 3 || blunder.Ply != 8 || blunder.Colour != "O" || blunder.Move != "c4" ||
		blunder.Score-blunder.Loss > -63.9 || blunder.Best != blunder.Line[0] || blunder.Exact {
		t.Errorf("the move before a wipe-out gives %+v", blunder)
	}
}

func TestReviewOfASetUpEnding(t *testing.T) {
	const game = "(;GM[Othello]TY[8]BO[8 -*OOOOOO -OOOOOO* ******** ******** ******** ******** OOOOOOOO OOOOOOOO *]B[a2]W[a1];)"
	want := `{"game":1,"ply":1,"colour":"X","move":"a2","best":"a2","score":-4,"loss":0,"exact":true}`
	for _, exactFrom := range []string{"2", "20"} {
		if got := run(t, game, "review", "-", "--json", "--exact-from", exactFrom); !strings.HasPrefix(got.stdout, want) {
			t.Errorf("got %+v", got)
		}
	}
	got := run(t, game, "review", "-", "--json", "--exact-from", "1")
	if results := decodeLines[verdictResult](t, got.stdout); len(results) != 2 || results[0].Exact || !results[1].Exact {
		t.Errorf("got %+v", got)
	}
}

func TestReviewOfOneUnfinishedGame(t *testing.T) {
	got := run(t, shortGames, "review", "-", "--game", "1")
	for _, want := range []string{"   3  Black   c3", "~ marks an estimate", "unfinished"} {
		if got.code != exitAnswered || !strings.Contains(got.stdout, want) || strings.Contains(got.stdout, "c7") {
			t.Errorf("want %q, got %+v", want, got)
		}
	}
}

func TestReviewFindAndScannerRefuseWithTheCause(t *testing.T) {
	position := strings.Repeat("-", 27) + "OX------XO" + strings.Repeat("-", 27) + " X"
	for cause, args := range map[string][]string{
		"game 2 is damaged":     {"review", "-", "--game", "2"},
		"it holds 3 games":      {"review", "-", "--game", "4"},
		"--game must be":        {"review", "-", "--game", "0"},
		"--exact-from must be":  {"review", "-", "--exact-from", "-1"},
		"--depth must be":       {"review", "-", "--depth", "0"},
		"no moves to review":    {"review", position},
		"a1 flips nothing":      {"review", "f5d6a1"},
		"give the edge":         {"find", "-"},
		"is not a pattern":      {"find", "-", "--edge", "-xx?"},
		"missing.pgn":           {"find", "-", "missing.pgn", "--edge", "????????"},
		"--as c|go|python":      {"scanner"},
		"choose a language":     {"scanner", "--as", "cobol"},
		"no/such/folder/scan.c": {"scanner", "-o", "no/such/folder/scan.c"},
	} {
		if got := run(t, shortGames, args...); got.code != exitBadInput || got.stdout != "" || !strings.Contains(got.stderr, cause) {
			t.Errorf("%q should name %q, and gave %+v", args, cause, got)
		}
	}
}
