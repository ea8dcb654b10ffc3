package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/reversi"
)

func boardsOf(t *testing.T, stdin string, args ...string) (results []boardResult, stderr string) {
	t.Helper()
	got := run(t, stdin, append([]string{"board", "--json"}, args...)...)
	if got.code != exitAnswered {
		t.Fatalf("%q: got %+v", args, got)
	}
	for line := range strings.Lines(got.stdout) {
		var result boardResult
		if err := json.Unmarshal([]byte(line), &result); err != nil {
			t.Fatal(err)
		}
		results = append(results, result)
	}
	return results, got.stderr
}

func oneBoard(t *testing.T, args ...string) boardResult {
	t.Helper()
	results, stderr := boardsOf(t, "", args...)
	if len(results) != 1 || stderr != "" {
		t.Fatalf("%q: got %+v and %q", args, results, stderr)
	}
	return results[0]
}

func TestBoardAroundAForcedPass(t *testing.T) {
	beforePass := oneBoard(t, "f5f6d3g5h5h4f7h6").Board
	for _, test := range []struct {
		source       string
		black, white int
		turn         string
		moves        []string
	}{
		{"(;GM[Othello]B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA];)", 8, 4, "O", []string{"c5", "e7"}},
		{beforePass + " X", 8, 4, "O", []string{"c5", "e7"}},
		{"F5F6D3G5H5H4F7H6C5", 5, 8, "X", nil},
	} {
		got := oneBoard(t, test.source)
		if strings.Count(got.Board, "X") != test.black || strings.Count(got.Board, "O") != test.white ||
			got.Turn != test.turn || test.moves != nil && !slices.Equal(got.Moves, test.moves) {
			t.Errorf("%s: got %+v", test.source, got)
		}
	}
	if got := run(t, "", "board", beforePass+" X").stdout; !strings.Contains(got, "Black passes. White to move: c5 e7\n") {
		t.Errorf("got %s", got)
	}
}

func TestBoardOfAWipeOut(t *testing.T) {
	got := oneBoard(t, "f5f4c3c6c5d6f3c4c7")
	if got.Turn != "-" || got.Moves == nil || len(got.Moves) != 0 || !got.Exact ||
		strings.Count(got.Board, "X") != 13 || got.Stable != strings.NewReplacer("X", "1", "-", "0").Replace(got.Board) {
		t.Errorf("got %+v", got)
	}
	if text := run(t, "", "board", "f5f4c3c6c5d6f3c4c7").stdout; !strings.Contains(text, "scores 64-0") {
		t.Errorf("got %s", text)
	}
}

func TestMirroredOpeningsGiveMirroredBoards(t *testing.T) {
	first := oneBoard(t, "f5d6c3")
	for opening, by := range map[string]reversi.Symmetry{
		"e6f4c3": reversi.Transpose,
		"d3c5f6": reversi.Transpose | reversi.MirrorColumns | reversi.MirrorRows,
		"c4e3f6": reversi.MirrorColumns | reversi.MirrorRows,
	} {
		got := oneBoard(t, opening)
		for s := range reversi.Square(64) {
			image := s.Transformed(by)
			if got.Board[image] != first.Board[s] || got.Stable[image] != first.Stable[s] ||
				slices.Contains(got.Moves, image.String()) != slices.Contains(first.Moves, s.String()) {
				t.Fatalf("%s differs on %v", opening, image)
			}
		}
	}
}

func TestBoardReportsDamagedGames(t *testing.T) {
	results, stderr := boardsOf(t, "f5d6\nf5a1\nc4\n", "-")
	if len(results) != 2 || results[1].Game != 3 || stderr != "edgewise: standard input:2: game 2: move 2 is illegal: a1 flips nothing for White\n" {
		t.Errorf("got %+v and %q", results, stderr)
	}
	got := run(t, "a1\nb1b2\n", "board", "-")
	if got.code != exitBadInput || strings.Count(got.stderr, "\n") != 2 || !strings.Contains(got.stderr, "game 2") {
		t.Errorf("got %+v", got)
	}
}

func TestBoardAtAPly(t *testing.T) {
	if got := oneBoard(t, "f5d6c3", "--ply", "0"); got.Board != reversi.Start().Board.String() {
		t.Errorf("got %+v", got)
	}
	results, stderr := boardsOf(t, "f5d6c3\nc4\n", "-", "--ply", "2")
	if results[0].Board != oneBoard(t, "f5d6").Board || results[1].Ply != 1 || !strings.Contains(stderr, "game 2 ends at move 1") {
		t.Errorf("got %+v and %q", results, stderr)
	}
}

func TestBoardEffort(t *testing.T) {
	const late = "OXXX-OX-OOXXOOXXOOXOXOXXXXXOOXOXXXXOOXOX-XXXOOOXOOOOOOO--OOOO--- X"
	quick, usual := oneBoard(t, late, "--quick"), oneBoard(t, late)
	if quick.Exact || !usual.Exact || strings.Count(quick.Stable, "1") >= strings.Count(usual.Stable, "1") {
		t.Errorf("got %+v, and with --quick %+v", usual, quick)
	}
	const early = "XXOOOOOO-XOOXXO-X-OXOOXO-XOOOOOXOOXXXOXOXXXX-OX------OXX------X- X"
	got := oneBoard(t, early, "--exact", "--timeout", "1ns")
	if got.Exact || !slices.Contains(got.Unknown, "c2") || got.Stable != oneBoard(t, early).Stable {
		t.Errorf("got %+v", got)
	}
}

func TestBoardDrawsAPicture(t *testing.T) {
	folder := t.TempDir()
	source, picture := filepath.Join(folder, "game.pgn"), filepath.Join(folder, "board.svg")
	if err := os.WriteFile(source, []byte(`[Black "Ann"] [White "Bo"] 1. f5 d6`), 0o666); err != nil {
		t.Fatal(err)
	}
	oneBoard(t, source, "-o", picture)
	if svg, err := os.ReadFile(picture); err != nil || !strings.Contains(string(svg), ">Ann v Bo<") {
		t.Errorf("got %s, %v", svg, err)
	}
}
