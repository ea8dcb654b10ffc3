package gamefile

import (
	"cmp"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

// outline spells a node's note and tags, and each way on from it in brackets.
func outline(n *gametree.Node) (text string) {
	if n.Note != "" {
		text = fmt.Sprintf("%q", n.Note)
	}
	for _, tag := range sortedTags(n.Tags) {
		text += " " + tag.Name + "=" + tag.Value
	}
	for _, next := range n.Next {
		text += "(" + next.Move.String() + outline(next) + ")"
	}
	return text
}

func sortedTags(tags []gametree.Tag) []gametree.Tag {
	return slices.SortedStableFunc(slices.Values(tags), func(a, b gametree.Tag) int { return cmp.Compare(a.Name, b.Name) })
}

// awkwardText is made of whatever means something in one of the formats.
var awkwardText = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"{", "}", "[", "]", "(", ")", `\`, `"`, ";", ":", "\n", "\n\n", " ", "\t", "\u00a0", "\uFEFF", "`", "```", "%", "#", "é", "word", "f5", "1-0",
		`[Event "x"]`, "(;GM[2]", "(;GM[Othello]", ";)", "$1", `["f5","d6"]`, `{"moves": "f5"}`}
	return gametree.CleanNote(strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 0, 8).Draw(t, "pieces"), ""))
})

func randomTree(t *rapid.T) gametree.Tree {
	tree := gametree.New(randomGame(t))
	name := func() string {
		return "N" + strings.TrimSpace(strings.ReplaceAll(awkwardText.Draw(t, "name"), "\n", " "))
	}
	tree.Black, tree.White, tree.Result = name(), name(), rapid.SampledFrom([]string{"47-17", "B+4", "0-1"}).Draw(t, "result")
	for _, tag := range rapid.SliceOfN(rapid.SampledFrom([]string{"Site", "Round", "TimeControl", "AP", "PC", "B", "TG", "ECO"}), 0, 4).Draw(t, "tags") {
		tree.Tags = append(tree.Tags, gametree.Tag{Name: tag, Value: name()})
	}
	line := tree.MainLine()
	for range rapid.IntRange(0, 40).Draw(t, "edits") {
		ply := len(line) - 1 - rapid.IntRange(0, len(line)-1).Draw(t, "from the end")
		positions, _ := tree.Game(line).Positions()
		switch legal := slices.Collect(positions[ply].Settled().Moves().All()); rapid.IntRange(0, 5).Draw(t, "edit") {
		case 0, 1:
			line = line.WithNote(ply, awkwardText.Draw(t, "note"))
		case 2:
			line = tree.MainLine()
			line[len(line)/2].Tags = []gametree.Tag{{Name: glyphTag, Value: "14"}}
		default:
			if legal != nil {
				line = line.WithMoves(ply, rapid.SampledFrom(legal).Draw(t, "move"))
			}
		}
		tree.Root = line[0]
	}
	return tree
}

func TestSavedTreesReadBack(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		want := randomTree(t)
		if want.Start.Board == (reversi.Board{}) {
			return // SGF has no way to say so
		}
		for _, format := range []string{"PGN", "SGF", "GGF"} {
			var text strings.Builder
			lost, err := Write(&text, format, want)
			if err != nil || lost != nil && format != "GGF" {
				t.Fatal(format, lost, err)
			}
			file, err := Parse(t.Context(), "", []byte(text.String()+text.String()), nil)
			if err != nil || file.Format != format || len(file.Games) != 2 || file.Notes != nil {
				t.Fatalf("%s\ngives %+v, %v", &text, file, err)
			}
			got, want := file.Games[1].Tree(), want
			if got.Start != want.Start || !slices.Equal(file.Games[1].Moves, want.Game(want.MainLine()).Moves) {
				t.Fatalf("%s\ngives %+v", &text, file.Games[1])
			}
			if same := outline(got.Root) == outline(want.Root); format == "GGF" {
				if same == slices.ContainsFunc(lost, func(what string) bool { return what == "variations" || what == "notes" || what == lostMarks }) {
					t.Fatalf("%s\nis said to lose %q", &text, lost)
				}
				continue
			} else if !same {
				t.Fatalf("%s\ngives %s\nnot %s", &text, outline(got.Root), outline(want.Root))
			}
			got.Root, got.Tags, want.Tags = want.Root, sortedTags(got.Tags), sortedTags(want.Tags)
			if !reflect.DeepEqual(got, want) {
				t.Fatalf("%s\ngives %+v\nnot %+v", &text, got, want)
			}
		}
	})
}

func TestVariationsAndCommentsAsOthersWriteThem(t *testing.T) {
	for text, want := range map[string]string{
		"[Event \"a\"]\n{Intro} 1. f5! { one\n  two } {three} d6 $14 ; four `4`\n*": `"Intro"(f5"one\ntwo\nthree" NG=1(d6"four ` + "`4`" + `" NG=14))`,
		"1. f5 {a} d6 ({why} 1... f6 (1... f4) 2. e6 (2. c4) 1-0) 2. c3 *":          `(f5"a"(d6(c3))(f6"why"(e6)(c4))(f4))`,
		"1. f5 {a} (1. f5 d6) ({only words}) *":                                     `"only words"(f5"a")(f5(d6))`,
		"1. f5 {a} (1. c4 a1 {lost} (2. d3)) d6 *":                                  `(f5"a"(d6))(c4)`,
		"1. f5 {a} f6 d3 g5 h5 h4 f7 h6 -- c5 (5. -- e7) *":                         `(f5"a"(f6(d3(g5(h5(h4(f7(h6(c5)(e7)))))))))`,
		"(;GM[2]C[Intro];C[a \\] b]B[f5]BL[3](;W[d6])(;C[why];W[f6];B[e6]))":        `"Intro"(f5"a ] b" BL=3(d6)(f6"why"(e6)))`,
		"(;GM[2];B[f5](;C[resigns])(;W[f6]))":                                       `(f5"resigns")(f5(f6))`,
		"(;GM[2]((;B[f5])(;B[c4]))(;B[d3](;W[c3])(;W[c5])))":                        `(f5)(c4)(d3(c3)(c5))`,
	} {
		if file, err := parseText(t, text); err != nil || outline(file.Games[0].Tree().Root) != want {
			t.Errorf("%s\ngives %v", text, err)
			for _, game := range file.Games {
				t.Log(outline(game.Tree().Root))
			}
		}
	}
}

func TestNestingHasALimit(t *testing.T) {
	for depth, fits := range map[int]bool{maxNesting: true, maxNesting + 1: false, 100_000: false} {
		closed := strings.Repeat(")", depth)
		for _, text := range []string{"[Event \"a\"]\n1. f5 " + strings.Repeat("(1. c4 ", depth) + closed + " *", "(;GM[2]" + strings.Repeat("(;C[a]", depth) + closed + ")"} {
			if _, err := parseText(t, text); fits != (err == nil) || !fits && !strings.Contains(err.Error(), "nest deeper than the limit of 200") {
				t.Errorf("%.30q, %d deep: %v", text, depth, err)
			}
		}
	}
}

func TestEachFormatAsItIsWritten(t *testing.T) {
	file, _ := parseText(t, "[Black \"A [1]\"][Site \"Club\"][WhiteElo \"1314\"][Time \"20:13\"]\n1. f5 {a} f6 (1... d6\n; {b}\n) d3 g5 h5 h4 f7 h6 c5 0-1")
	for format, want := range map[string][2]string{
		"PGN": {"[Time \"20:13\"]\n\n1. f5 {a} 1... f6 (1... d6\n; {b}\n) 2. d3 g5 3. h5 h4 4. f7 h6 5. -- c5 *\n\n", ""},
		"SGF": {`PC[Club]WR[1314]TG[Time:20:13][Result:0-1]EV[]`, ""},
		"GGF": {"(;GM[Othello]PC[]PB[A (1)]PW[]RW[1314]RE[?]TY[8]" + ggfStart + "B[F5]W[F6]B[D3]W[G5]B[H5]W[H4]B[F7]W[H6]B[PA]W[C5];)\n",
			"variations, notes, brackets and backslashes in names, tags, result"},
		"transcript": {blackMustPass + "c5\n", "variations, notes, names, tags, result"},
	} {
		var text strings.Builder
		if lost, err := Write(&text, format, file.Games[0].Tree()); err != nil || !strings.Contains(text.String(), want[0]) || strings.Join(lost, ", ") != want[1] {
			t.Errorf("%s loses %q, %v", &text, lost, err)
		}
	}
	tree := file.Games[0].Tree()
	tree.Root = tree.MainLine().WithMoves(1, 0)[0]
	if _, err := Write(io.Discard, "SGF", tree); err == nil {
		t.Error("an illegal variation was written")
	}
}
