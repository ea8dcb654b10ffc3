package gamefile

import (
	"slices"
	"strings"
	"testing"
)

// fuzzFormat feeds one parser. Whatever it accepts must be a legal game, which
// reads back the same once saved.
func fuzzFormat(f *testing.F, name string) {
	parser := formats[slices.IndexFunc(formats, func(known format) bool { return known.name == name })]
	for _, seed := range goodFiles {
		if seed.format == name {
			f.Add([]byte(seed.text))
		}
	}
	for _, seed := range badFiles {
		if got, _ := formatOf(&source{data: []byte(seed.text)}); got.name == name {
			f.Add([]byte(seed.text))
		}
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		LooksLikeGame(data)
		if parser.binary && !parser.matches(&source{data: data}) {
			return // a binary reader is given nothing without its header
		}
		src := &source{data: data, text: string(data)}
		parser.read(src)
		for _, game := range src.file.Games {
			var text strings.Builder
			if err := WritePGN(&text, game.Game); err != nil {
				t.Fatal(err)
			}
			again, err := parseText(t, text.String())
			if err != nil || again.Games[0].Start != game.Start || !slices.Equal(again.Games[0].Moves, game.Moves) {
				t.Fatalf("%s reads back as %+v, %v", &text, again, err)
			}
		}
	})
}

func FuzzTranscript(f *testing.F) { fuzzFormat(f, "transcript") }
func FuzzBoard(f *testing.F)      { fuzzFormat(f, "board") }
func FuzzJSON(f *testing.F)       { fuzzFormat(f, "JSON") }
func FuzzGGF(f *testing.F)        { fuzzFormat(f, "GGF") }
func FuzzSGF(f *testing.F)        { fuzzFormat(f, "SGF") }
func FuzzPGN(f *testing.F)        { fuzzFormat(f, "PGN") }
func FuzzWTHOR(f *testing.F)      { fuzzFormat(f, "WTHOR") }
