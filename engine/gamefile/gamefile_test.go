package gamefile

import (
	"compress/gzip"
	"context"
	"encoding/binary"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"edgewise/engine"
	"edgewise/engine/reversi"
)

func last(tb testing.TB, game reversi.Game) reversi.Position {
	tb.Helper()
	positions, err := game.Positions()
	if err != nil {
		tb.Fatal(err)
	}
	return positions[len(positions)-1]
}

const (
	startBoard  = "---------------------------OX------XO---------------------------"
	diagramRows = "--------\n--------\n--------\n---OX---\n---XXX--\n--------\n--------\n--------\n"
	f5Board     = "---------------------------OX------XXX--------------------------"
	// blackMustPass ends with Black unable to move, and White able to play c5 or e7.
	blackMustPass = "f5f6d3g5h5h4f7h6"
	ggfStart      = "BO[8 -------- -------- -------- ---O*--- ---*O--- -------- -------- -------- *]"
)

func parseText(tb testing.TB, text string) (File, error) {
	tb.Helper()
	return Parse(tb.Context(), "in.txt", []byte(text), nil)
}

// summary writes games as a transcript file would, joined by "|".
func summary(games []Entry) string {
	var text strings.Builder
	for _, game := range games {
		_ = WriteTranscript(&text, game.Game)
	}
	return strings.ReplaceAll(strings.TrimSpace(text.String()), "\n", "|")
}

func wthorFile(declared uint32, size byte, games ...[]byte) string {
	data := binary.LittleEndian.AppendUint32([]byte{20, 24, 1, 31}, declared)
	data = append(data, 0, 0, 0xE8, 0x07, size, 0, 0, 0)
	for _, moves := range games {
		game := [wthorGameBytes]byte{0: 1, 2: 0, 4: 1, 6: 40}
		copy(game[8:], moves)
		data = append(data, game[:]...)
	}
	return string(data)
}

var goodFiles = []struct{ format, text, want string }{
	{"transcript", "f5d6c3", "f5d6c3"},
	{"transcript", "F5 D6, c3;", "f5d6c3"},
	{"transcript", "f5-d6-c3", "f5d6c3"},
	{"transcript", "1. f5 d6 2.c3! d3?! 34-30", "f5d6c3d3"},
	{"transcript", "1 f5 2 d6 3 c3", "f5d6c3"},
	{"transcript", "1f5 2d6 3c3", "f5d6c3"},
	{"transcript", "1. f5 d6\n2. c4 d3\n3. c3", "f5d6c4d3c3"},
	{"transcript", "1. f5d6c3\n2. c4e3f6\n", "f5d6c3|c4e3f6"},
	{"transcript", "f5d6c3d3c4\nf4f6f3\n", "f5d6c3d3c4f4f6f3"},
	{"transcript", "2\nf5f4 Parallel Opening\nf5d6 Pass Line", "f5f4|f5d6"},
	{"transcript", "My games\n========\n\n```text\n  Tiger: f5d6c3d3c4\n  f5f6 # diagonal\n```\n", "f5d6c3d3c4|f5f6"},
	{"transcript", "id,winner,moves\n17,-1,f5d6c3\n18,1,\"f5f6\"\n", "f5d6c3|f5f6"},
	{"transcript", blackMustPass + "c5", blackMustPass + "c5"},
	{"transcript", blackMustPass + "PAc5", blackMustPass + "c5"},
	{"transcript", blackMustPass + "--c5", blackMustPass + "c5"},
	{"transcript", blackMustPass + " -- c5", blackMustPass + "c5"},
	{"transcript", blackMustPass + " pass", blackMustPass},
	{"transcript", "f5f4c3c6c5d6f3c4c7 pass pass", "f5f4c3c6c5d6f3c4c7"},
	{"board", startBoard, startBoard + " X"},
	{"board", f5Board + " O", f5Board + " O"},
	{"board", f5Board + "O", f5Board + " O"},
	{"board", f5Board + " white", f5Board + " O"},
	{"board", f5Board + "\nO", f5Board + " O"},
	{"board", f5Board + " O d6c3", f5Board + " O d6c3"},
	{"board", "% two\n" + f5Board + " O; D6:+0; F4:-6;\n" + startBoard + " X;", f5Board + " O|" + startBoard + " X"},
	{"board", strings.NewReplacer("-", ".", "X", "*", "O", "0").Replace(f5Board + " O"), f5Board + " O"},
	{"board", strings.NewReplacer("-", "_", "X", "B", "O", "W").Replace(f5Board + " O"), f5Board + " O"},
	{"board", strings.ReplaceAll(diagramRows, "\n", " ") + "o", f5Board + " O"},
	{"board", strings.Join(strings.Split(f5Board+"O", ""), " "), f5Board + " O"},
	{"board", diagramRows + "O", f5Board + " O"},
	{"board", strings.TrimSpace(diagramRows) + " O", f5Board + " O"},
	{"board", strings.TrimSpace(diagramRows) + " O;", f5Board + " O"},
	{"board", diagramRows + "\nWhite to move.\n", f5Board + " O"},
	{"board", "# White to move\n" + diagramRows, f5Board + " O"},
	{"board", "Puzzle 1\n--------\n" + diagramRows + "O", f5Board + " O"},
	{"board", diagramRows + diagramRows, f5Board + " X|" + f5Board + " X"},
	{"board", strings.Repeat(strings.TrimSpace(diagramRows)+" O\n", 2), f5Board + " O|" + f5Board + " O"},
	{"board", strings.Repeat("X", 64) + " -", strings.Repeat("X", 64) + " -"},
	{"board", strings.Repeat("XOOX", 16), strings.Repeat("XOOX", 16) + " -"},
	{"board", "Puzzle\n------\n" + diagramRows + "O", f5Board + " O"},
	{"board", "Black to play\n" + diagramRows + "\nWhite to play\n" + diagramRows, f5Board + " X|" + f5Board + " O"},
	{"board", "Black to play\n" + diagramRows + "White to play\n" + diagramRows, f5Board + " X|" + f5Board + " O"},
	{"board", strings.ReplaceAll(diagramRows, "\n", "\n\n") + "turn: white", f5Board + " O"},
	{"board", `  A B C D E F G H
1 - - - - - - - - 1
2 - - - - - - - - 2 O to move
3 - - - - - - - - 3
4 - - - O * . - - 4 *: discs = 4
5 - - - * * * - - 5
6 - - - . - . - - 6
7 - - - - - - - - 7
8 - - - - - - - - 8
  A B C D E F G H`, f5Board + " O"},
	{"board", "8|........|\n7|........|\n6|........|\n5|...xxx..|\n4|...0x...|\n3|........|\n2|........|\n1|........|\n +--------+\n  abcdefgh\nW", f5Board + " O"},
	{"GGF", "2 (;GM[Othello]PB[b]RB[1720]KB[B3/2]" + ggfStart + "B[f5/1.0/2]W[D6//3];)(;GM[Othello]" + ggfStart + "B[c4];)", "f5d6|c4"},
	{"GGF", "(;GM[Othello]BO[8\n" + diagramRows + "O]W[d6];)", f5Board + " O d6"},
	{"GGF", "(;GM[Othello]" + ggfStart + "B[f5]W[f6]B[d3]W[g5]B[h5]W[h4]B[f7]W[h6]B[PA];)", blackMustPass},
	{"SGF", "(;FF[4]GM[2]B[f5]AB[e4][d5]AW[d4][e5];W[d6]C[a \\] and a ( ](;B[c3];W[d3])(;B[c5]))", "f5d6c3d3"},
	{"SGF", "(;GM[2]SZ[8];B[fe];W[df])", "f5d6"},
	{"SGF", "(;GM[2]AB[d5:f5][e4]AW[d4]PL[W])", f5Board + " O"},
	{"SGF", "(;GM[2]AB[d5:f5][e4]AW[d4];W[d6])", f5Board + " O d6"},
	{"PGN", "[Event \"a\"]\n\n1. f5 {a\n[%clk 1] c4} d6 $1 (1... f6 2. e6) 2.c3 ; d3\n1-0\n\n[Event \"b\"]\n1. c4 *", "f5d6c3|c4"},
	{"PGN", "Title\n[Event \"a\"] [Black \"b\"] 1. f5 f6 2. d3 g5 3. h5 h4 4. f7 h6 5. c5", blackMustPass + "c5"},
	{"PGN", "[FEN \"8/8/8/3ppp2/3Pp3/8/8/8 w - - 0 1\"]\n1... d6 *", f5Board + " O d6"},
	{"PGN", "1. f5 {best} d6 1/2-1/2\n1. c4 0-1", "f5d6|c4"},
	{"transcript", "f5\nd6\nc4\nd3\nc3", "f5d6c4d3c3"},
	{"transcript", "Black: f5\nWhite: d6\nBlack: c4", "f5d6c4"},
	{"transcript", "f5 d6\nc4 d3\nc3 f4", "f5d6c4d3c3f4"},
	{"transcript", "f5\n\nd6\n\nc4\n\nd3", "f5d6c4d3"},
	{"transcript", "f5\nd6\n\nc4\ne3", "f5d6|c4e3"},
	{"transcript", "f5\nd3\nc4\ne6", "f5|d3|c4|e6"},
	{"transcript", "f5\nf6\nd3\ng5\nh5\nh4\nf7\nh6\npass\nc5", blackMustPass + "c5"},
	{"transcript", "`f5d6c3`", "f5d6c3"},
	{"transcript", "https://example.org/#f5d6c3", "f5d6c3"},
	{"transcript", "See https://example.org/a?moves=f5%2Cd6%2Cc3&lang=en.", "f5d6c3"},
	{"transcript", "https://example.org/?board=" + f5Board + "&turn=white&moves=d6", f5Board + " O d6"},
	{"board", f5Board + " O;D6C3", f5Board + " O d6c3"},
	{"board", f5Board + " O\nd6\nc4", f5Board + " O d6c4"},
	{"board", "id;board;side\n10;" + f5Board + ";O\n20;" + f5Board + ";W;d6", f5Board + " O|" + f5Board + " O"},
	{"board", ";" + f5Board + ";O", f5Board + " O"},
	{"board", diagramRows + "White\u00a0moves\u00a0next", f5Board + " O"},
	{"board", "O " + f5Board, f5Board + " O"},
	{"board", diagramRows + "\nO\n\n" + diagramRows + "\nX", f5Board + " O|" + f5Board + " X"},
	{"board", diagramRows + "\nWhite moves next.\n\n" + diagramRows + "\nNext: Black", f5Board + " O|" + f5Board + " X"},
	{"board", diagramRows + "Black has just played f5", f5Board + " O"},
	{"JSON", "[\n\"f5\",\n\"d6\",\n\"c4\"\n]", "f5d6c4"},
	{"JSON", `[["f5", "d6"], ["c4"]]`, "f5d6|c4"},
	{"JSON", `{"moves": "f5d6"}` + "\n" + `{"moves": [{"player": "black", "move": "c4"}]}`, "f5d6|c4"},
	{"JSON", `{"gtype": "reversi", "position": {"moves": [{"m": "f5"}, {"m": "d6"}, {"s": "LOSE:RESIGN"}], "startPos": ""}}`, "f5d6"},
	{"SGF", "(;GaMe[2]FileFormat[3]SiZe[8]PlayerBlack[Ann];Black[fe];White[df])", "f5d6"},
	{"WTHOR", wthorFile(2, 0, []byte{56, 64, 33}, []byte{43}), "f5d6c3|c4"},
}

func TestGoodFiles(t *testing.T) {
	for _, test := range goodFiles {
		for _, text := range savedForms(test.format, test.text) {
			file, err := parseText(t, text)
			if got := summary(file.Games); err != nil || got != test.want || file.Format != test.format || file.Skipped != nil {
				t.Errorf("%q\ngot  %s %q, %v, %v\nwant %s %q", text, file.Format, got, err, file.Skipped, test.format, test.want)
				break
			}
			if !LooksLikeGame([]byte(text)) {
				t.Errorf("%q does not look like a game", text)
				break
			}
		}
	}
}

// savedForms returns a text as different editors and people save it.
func savedForms(format, text string) []string {
	if format == "WTHOR" {
		return []string{text}
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
	var packed strings.Builder
	packer := gzip.NewWriter(&packed)
	_, _ = io.WriteString(packer, text) // to memory
	packer.Close()
	return []string{text, wide, packed.String(), "\uFEFF" + text, strings.ReplaceAll(text, "\n", "\r\n"), strings.ReplaceAll(text, "\n", "\r"),
		"\n\n\t" + strings.ReplaceAll(text, "\n", "  \n\t") + " \n\n", "From the club night\n\n```\n" + text + "\n```\n"}
}

var badFiles = []struct{ text, want string }{
	{"f5d6a1", "in.txt:1: game 1: move 3 is illegal: a1 flips nothing for Black"},
	{"\nf5 d6 f5", "in.txt:2: game 1: move 3 is illegal: f5 is already taken"},
	{"f5f4c3c6c5d6f3c4c7a1", "move 10 is illegal: a1 comes after the end of the game"},
	{"f5 pass d6", "move 2 is illegal: White passes, but can play f4"},
	{`{"moves": " :x", "gtype": "reversi"}`, `" :x" is not a list of moves`},
	{"f5d6c", `move 3 is illegal: "c" is not a square`},
	{"f5 d6 c", `move 3 is illegal: "c" is not a square`},
	{"f5 d6 cc d3", `move 3 is illegal: "cc" is not a square`},
	{"f5 d6 j10", `move 3 is illegal: "j10" is not a square of the 8×8 board`},
	{"1. f5 d6\n2. a1 d3\n3. c4", "in.txt:2: game 1: move 3 is illegal"},
	{startBoard[1:] + " X", "the board has 63 squares"},
	{startBoard + "- X", "the board has 65 squares"},
	{startBoard + " Z", `"Z" is not a side to move`},
	{"?" + startBoard[1:] + " X", `a1 holds '?'`},
	{"--------------OX----XO-------------- X", "the board is 6×6, and only 8×8 is supported"},
	{"------\n------\n--OX--\n--XO--\n------\n------\n", "the board is 6×6"},
	{strings.Repeat("----------\n", 4) + "----OX----\n----XO----\n" + strings.Repeat("----------\n", 4), "the board is 10×10"},
	{diagramRows[9:], "the board has 7 readable rows"},
	{strings.Replace(diagramRows, "XXX", "XX", 1), "in.txt:5: game 1: row 5 has 7 squares"},
	{strings.Replace(diagramRows, "XXX", "XZX", 1) + "O", "in.txt:5: game 1: row 5 holds 'Z'"},
	{diagramRows + "X-------\nO", "the board is 8×9"},
	{"f5\nd6\nzz\nd3\nc4", "in.txt:3: game 1: move 3 is illegal"},
	{"https://example.org/?moves=f5d6a1", "move 3 is illegal"},
	{"[\"f5\",\n\"a1\"]", "in.txt:2: game 1: move 2 is illegal"},
	{"[\"f5\",\n\"d6\"", "in.txt:2: game 1: the JSON is truncated"},
	{`{"gtype": "go9", "position": {"moves": []}}`, "another game than Reversi"},
	{"f5d6.txt", "move 3 is illegal"},
	{"(;GM[Othello]TY[10]BO[10 ---- *];)", "the board is 10×10"},
	{"(;GM[Othello]BO[4 ---- -O*- -*O- ---- *];)", "the board is 4×4"},
	{"(;GM[Othello]" + ggfStart + "\nB[f5]B[d6];)", "in.txt:2: game 1: move 2 is illegal: Black plays d6, but it is White's turn"},
	{"(;GM[Othello]" + ggfStart + "B[f5]W[d", "it is cut short"},
	{"(;GM[1]SZ[19];B[dd])", "GM[1] is another game than Reversi"},
	{"(;GM[2]SZ[6];B[c2])", "the board is 6×6"},
	{"(;GM[2];B[f5];AB[a1];W[d6])", "AB sets up discs after move 1"},
	{"[Event \"a\"]\n1. f5 d6\n2. e2e4", "in.txt:3: game 1: move 3 is illegal"},
	{"[Event \"a\"]\n1. f5 {d6", "a comment or variation is never closed"},
	{"[Event \"a\"]\n[Black \"b", "in.txt:2: game 1: the tag"},
	{wthorFile(1, 10, []byte{56}), "in.txt: game 1: the board is 10×10"},
	{wthorFile(1, 8, []byte{56, 99}), "move 2 is illegal: 99 is not the number of a square"},
	{wthorFile(1<<32-1, 8), "promises 4294967295 games, and it holds 0"},
}

func TestBadFiles(t *testing.T) {
	for _, test := range badFiles {
		if file, err := parseText(t, test.text); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%q\ngot  %q, %v\nwant %s", test.text, summary(file.Games), err, test.want)
		}
		if !LooksLikeGame([]byte(test.text)) {
			t.Errorf("%q does not look like a game", test.text)
		}
	}
}

func TestDamagedGameIsSkipped(t *testing.T) {
	for _, text := range []string{
		"f5\nc4a1\nd3",
		"f5\nnonsense\nd3",
		"(;GM[Othello]B[f5];)\n(;GM[Othello]B[c4]W[(;GM[Othello]B[d3];)",
		"(;GM[2];B[f5])\n(;GM[2];B[c4]\n(;GM[2];B[d3])",
		"[Event \"\"] 1. f5\n[Event \"\"] 1. c4 {\n[Event \"\"] 1. d3",
		wthorFile(3, 8, []byte{56}, []byte{43, 11}, []byte{34}),
	} {
		file, err := parseText(t, text)
		if err != nil || summary(file.Games) != "f5|d3" || file.Games[1].Number != 3 ||
			len(file.Skipped) != 1 || !strings.Contains(file.Skipped[0].Error(), ": game 2: ") {
			t.Errorf("%q: got %q, %v, %v", text, summary(file.Games), file.Skipped, err)
		}
	}
}

func TestWhatIsNoGame(t *testing.T) {
	const walls = "XXXXXXXX\n.....X.X\nX.XX.X.X\nX.X....X\nX.X.XX.X\nX.X.X..X\nX...X...\nXXXXXXXX\n"
	for _, text := range []string{
		"", "hello", strings.Repeat("\x00", 100), "\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR",
		walls,
		strings.ReplaceAll(walls, "\n", ""),
		strings.ReplaceAll(walls, ".", "O"),
		strings.ReplaceAll(walls, ".", "-"),
		strings.ReplaceAll(walls, "X", "*"),
		strings.ReplaceAll(walls, "X", "#"),
		strings.NewReplacer("X", "1", ".", "0").Replace(walls),
		strings.NewReplacer("X", "1 ", ".", "0 ").Replace(walls),
		strings.Replace(walls, "...", "ooo", 1),
		"S..X....\n.X.X.XX.\n.X...X..\n.XXXXX.X\n.....X..\nXXXX.XX.\n.....X..\n.XXX...E\n",
		"...X....\n.X.X.XX.\n.X...X..\n.XXXXX.X\n.....X..\nXXXX.XX.\n.....X..\n.XXX....\n",
		strings.Repeat("o---", 16) + "o\n|   |\n" + strings.Repeat("o   ", 16) + "o\n",
		strings.Repeat("X X . X ", 10) + "\n" + strings.Repeat("X . . X ", 10) + "\n",
		strings.Repeat("X", 30) + " X\nX S E\n",
		"A1,B2,5\nB2,C4,7\n", "from;to;cost\nf5;d6;1,5\n", "A1 B2 5\nB2 C4 7\n", "A1: B2 5\nB2: C4 7\n", `{"A1": ["B2"], "B2": ["A1"]}`, ",A1,B1\nA1,0,4\nB1,4,0\n",
	} {
		if LooksLikeGame([]byte(text)) {
			t.Errorf("%q looks like a game", text)
		}
	}
	for _, text := range []string{"hello", "******\n*  * *\n*S  E*\n******\n*    *\n******\n******\n*S  E*\n******"} {
		if _, err := parseText(t, text); !errors.Is(err, ErrNoGames) {
			t.Errorf("%q: got %v, want ErrNoGames", text, err)
		}
	}
}

func TestMissingSideIsNoted(t *testing.T) {
	for text, want := range map[string]bool{f5Board: true, diagramRows: true, f5Board + " X": false, diagramRows + "X": false, "f5": false} {
		if file, err := parseText(t, text); err != nil || file.Games[0].TurnAssumed != want {
			t.Errorf("%q: got %+v, %v", text, file, err)
		}
	}
}

func TestWTHORNamesAreLatin1(t *testing.T) {
	folder := t.TempDir()
	names := func(width int, names ...string) string {
		list := "\x14\x18\x01\x01\x00\x00\x00\x00\x02\x00\x00\x00\x00\x00\x00\x00"
		for _, name := range names {
			list += name + strings.Repeat("\x00", width-len(name))
		}
		return list
	}
	for name, content := range map[string]string{
		"games.wtb": wthorFile(1, 8, []byte{56}),
		"WTHOR.JOU": names(wthorPlayerBytes, "Ren\xe9", "Zo\xeb"),
		"wthor.trn": names(wthorTournamentBytes, "", "Open"),
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	file, err := Load(t.Context(), filepath.Join(folder, "games.wtb"), nil)
	if err != nil {
		t.Fatal(err)
	}
	if g := file.Games[0]; g.Black != "René" || g.White != "Zoë" || g.Event != "Open" || g.Date != "2024" || g.Result != "40-24" {
		t.Errorf("got %+v", g)
	}
}

func TestCancelStopsReading(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	reports := 0
	_, err := Parse(ctx, "", []byte(strings.Repeat("f5d6\n", 20000)), func(engine.Progress) {
		reports++
		cancel()
	})
	if !errors.Is(err, context.Canceled) || reports != 1 {
		t.Errorf("got %v after %d reports", err, reports)
	}
}
