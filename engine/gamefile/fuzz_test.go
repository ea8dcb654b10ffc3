package gamefile

import (
	"slices"
	"strings"
	"testing"

	"edgewise/internal/textfile"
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
		text, _ := textfile.Decode(data)
		src := &source{data: data, text: string(text)}
		parser.read(src)
		for _, game := range src.file.Games {
			for _, format := range []string{"PGN", "SGF", "GGF"} {
				var text strings.Builder
				lost, err := Write(&text, format, game.Tree())
				if err != nil {
					t.Fatal(err)
				}
				again, err := parseText(t, text.String())
				if err != nil || lost == nil && (again.Games[0].Start.Board != game.Start.Board || outline(again.Games[0].Tree().Root) != outline(game.Tree().Root)) {
					t.Fatalf("%s reads back as %+v, %v", &text, again, err)
				}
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
