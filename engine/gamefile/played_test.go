package gamefile

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/internal/reversitest"
	"edgewise/engine/reversi"
	"edgewise/internal/corpus"
)

// A playedGame is a whole random game, in the parts that the formats spell.
type playedGame struct {
	reversi.Game
	end      reversi.Position
	turns    []string // "f5", or "pass" where a side could not move
	numbered []byte   // as WTHOR numbers the squares
}

func playGames(count int) (games []playedGame, passes int) {
	random := rand.New(rand.NewPCG(4, 5))
	for range count {
		var g playedGame
		g.Game, g.end = reversitest.RandomGame(random, 0)
		p := g.Start
		for _, move := range g.Moves {
			name := move.String()
			g.turns, g.numbered = append(g.turns, name), append(g.numbered, 10*(name[1]-'0')+name[0]-'a'+1)
			mover := p.Turn
			if p, _ = p.Play(move); p.Turn == mover {
				g.turns, passes = append(g.turns, "pass"), passes+1
			}
		}
		games = append(games, g)
	}
	return games, passes
}

// spellGames writes games in each format, with none of the package's own writers.
func spellGames(games []playedGame) map[string]string {
	files := map[string]string{}
	var numbered [][]byte
	for _, g := range games {
		moves := slices.DeleteFunc(slices.Clone(g.turns), func(turn string) bool { return turn == "pass" })
		nodes := func(node string) string {
			return strings.NewReplacer("pass", "PA", "\n", "").Replace(properties(node, g.turns))
		}
		files["transcript"] += strings.Join(moves, "") + "\n"
		files["JSON"] += fmt.Sprintf("{\"moves\": %q}\n", strings.Join(moves, ""))
		files["GGF"] += "(;GM[Othello]PB[Ann]PW[Bo]" + ggfStart + nodes("") + ";)\n"
		files["SGF"] += "(;GM[2]SZ[8]PB[Ann]PW[Bo]" + nodes(";") + ")\n"
		files["PGN"] += "[Event \"Open\"]\n[Black \"Ann\"]\n[White \"Bo\"]\n"
		for i := 0; i < len(moves); i += 2 {
			files["PGN"] += fmt.Sprintf("%d. %s\n", 1+i/2, strings.ToUpper(strings.Join(moves[i:min(i+2, len(moves))], " ")))
		}
		files["PGN"] += "\n"
		numbered = append(numbered, g.numbered)
	}
	files["WTHOR"] = wthorFile(uint32(len(games)), 8, numbered...)
	return files
}

func TestWholeGamesReadAlikeInEveryFormat(t *testing.T) {
	games, passes := playGames(80)
	if passes == 0 {
		t.Fatal("no game has a pass")
	}
	for format, text := range spellGames(games) {
		file, err := parseText(t, text)
		if err != nil || file.Format != format || len(file.Games) != len(games) || !LooksLikeGame([]byte(text)) {
			t.Errorf("%s: read %d games as %s, %v, skipping %v", format, len(file.Games), file.Format, err, file.Skipped)
			continue
		}
		for i, got := range file.Games {
			if got.Number != i+1 || !slices.Equal(got.Moves, games[i].Moves) || last(t, got.Game) != games[i].end {
				t.Errorf("%s game %d is %s, want %s", format, got.Number, got.Transcript(), games[i].Transcript())
			}
			if strings.Contains(text, "Ann") && (got.Black != "Ann" || got.White != "Bo") {
				t.Errorf("%s game %d is between %q and %q", format, got.Number, got.Black, got.White)
			}
		}
	}
}

func TestAListOfProblemsGivesEachPosition(t *testing.T) {
	random := rand.New(rand.NewPCG(6, 7))
	var text strings.Builder
	var want []reversi.Position
	for empties := 10; empties < 40; empties++ {
		p := reversitest.RandomPosition(random, empties)
		fmt.Fprintf(&text, "%v %s; A1:+2; B2:-4;\n", p.Board, map[reversi.Colour]string{reversi.Black: "X", reversi.White: "O"}[p.Turn])
		want = append(want, p)
	}
	file, err := parseText(t, text.String())
	if err != nil || file.Format != "board" || !slices.EqualFunc(file.Games, want, func(got Entry, p reversi.Position) bool { return got.Start == p }) {
		t.Errorf("read %s as %s, %v, from:\n%s", summary(file.Games), file.Format, err, &text)
	}
}

func TestOurFilesAreSortedIntoGamesAndMazes(t *testing.T) {
	checkSorted(t, filepath.Join(corpus.ProjectRoot(t), "engine", "mazefile", "testdata"), false)
	checkSorted(t, "testdata", true)
}

// checkSorted expects all the files under a folder to look like games, or none.
func checkSorted(t *testing.T, folder string, areGames bool) {
	t.Helper()
	err := filepath.WalkDir(folder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || filepath.Ext(path) == ".tsv" {
			return err
		}
		data, err := os.ReadFile(path)
		if LooksLikeGame(data) != areGames {
			t.Errorf("LooksLikeGame(%s) is %v", path, !areGames)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}
