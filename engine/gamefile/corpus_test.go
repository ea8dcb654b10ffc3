package gamefile

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

func loadCorpus(tb testing.TB, name string) File {
	tb.Helper()
	file, err := Load(tb.Context(), corpus.Path(tb, "reversi/"+name), nil)
	if err != nil {
		tb.Fatal(err)
	}
	return file
}

func TestExpectedGames(t *testing.T) {
	finalBoards := map[string]map[string]string{} // by file and game number
	rows := corpus.Table(t, "reversi/expected_games.tsv")
	for _, row := range rows {
		name := row["file"]
		if finalBoards[name] == nil {
			finalBoards[name] = map[string]string{}
			for _, game := range loadCorpus(t, name).Games {
				finalBoards[name][strconv.Itoa(game.Number)] = strconv.Itoa(len(game.Moves)) + last(t, game.Game).Board.String()
			}
		}
		if got, want := finalBoards[name][row["game"]], row["moves"]+row["final_board"]; got != want {
			t.Errorf("%s game %s: got %q, want %q", name, row["game"], got, want)
		}
		delete(finalBoards[name], row["game"])
	}
	for name, extra := range finalBoards {
		if len(extra) > 0 {
			t.Errorf("%s has %d games too many", name, len(extra))
		}
	}
}

func TestCorpusFiles(t *testing.T) {
	for _, test := range []struct {
		name, format   string
		games, skipped int
	}{
		{"ffo/fforum-1-19.obf", "board", 19, 0},
		{"ffo/fforum-60-79.obf", "board", 20, 0},
		{"ffo/zebra_ffotest.scr", "board", 21, 0},
		{"transcripts/zebra_openings.txt", "transcript", 76, 0},
		{"transcripts/xot-large.txt", "transcript", 10784, 0},
		{"ggf/nboard_test2.ggf", "GGF", 2, 1},
		{"sgf/edax_export_1977.sgf", "SGF", 12, 0},
		{"pgn/WTH_2020.pgn", "PGN", 880, 0},
		{"wthor/WTH_1985.wtb", "WTHOR", 954, 0},
		{"wthor/WTH_2004.wtb", "WTHOR", 9113, 0},
	} {
		file := loadCorpus(t, test.name)
		if file.Format != test.format || len(file.Games) != test.games || len(file.Skipped) != test.skipped {
			t.Errorf("%s: %s, %d games, skipped %v", test.name, file.Format, len(file.Games), file.Skipped)
		}
	}
}

func TestEveryFormatGivesTheSameGames(t *testing.T) {
	want := loadCorpus(t, "wthor/WTH_1977.wtb").Games
	for _, name := range []string{"transcripts/edax_export_1977.txt", "ggf/edax_export_1977.ggf", "pgn/edax_export_1977.pgn", "sgf/edax_export_1977.sgf"} {
		got := loadCorpus(t, name).Games
		for i := range want {
			if got[i].Transcript() != want[i].Transcript() {
				t.Errorf("%s game %d is %s, want %s", name, i+1, got[i].Transcript(), want[i].Transcript())
			}
		}
	}
}

func TestWTHORNamesMatchThePGN(t *testing.T) {
	got, want := loadCorpus(t, "wthor/WTH_2020.wtb").Games[0], loadCorpus(t, "pgn/WTH_2020.pgn").Games[0]
	if got.Black != want.Black || got.White != want.White || got.Date != want.Date || got.Result != want.Result ||
		got.Event == "" || !strings.HasPrefix(want.Event, got.Event) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCorpusIsSortedIntoGamesAndMazes(t *testing.T) {
	checkSorted(t, corpus.Path(t, "mazes"), false)
	checkSorted(t, corpus.Path(t, "reversi"), true)
}

func BenchmarkOpen9000Games(b *testing.B) {
	contents := map[string][]byte{"WTHOR": corpus.Read(b, "reversi/wthor/WTH_2004.wtb")}
	var pgn, transcript bytes.Buffer
	for _, game := range loadCorpus(b, "wthor/WTH_2004.wtb").Games {
		if err := errors.Join(WritePGN(&pgn, game.Game), WriteTranscript(&transcript, game.Game)); err != nil {
			b.Fatal(err)
		}
	}
	contents["PGN"], contents["transcript"] = pgn.Bytes(), transcript.Bytes()
	contents["GGF"] = bytes.Repeat(corpus.Read(b, "reversi/ggf/ntest_TestGames.ggf"), 750)
	contents["SGF"] = bytes.Repeat(corpus.Read(b, "reversi/sgf/edax_export_1977.sgf"), 750)
	contents["board"] = bytes.Repeat(corpus.Read(b, "reversi/ffo/fforum-20-39.obf"), 450)
	for _, format := range formats {
		b.Run(format.name, func(b *testing.B) {
			for b.Loop() {
				if file, err := Parse(b.Context(), "", contents[format.name], nil); err != nil || len(file.Games) < 9000 {
					b.Fatalf("got %d games, %v", len(file.Games), err)
				}
			}
		})
	}
}
