package reversimodel

import (
	"image/png"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/app/internal/model"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func TestBadInputKeepsTheGame(t *testing.T) {
	r := newRig(t)
	before := r.board()
	r.paste("f5d6a1")
	says(t, r.user.Error, "move 3", "a1 flips nothing")
	want(t, "the board", r.board(), before)
}

func TestCopiedPositionsPasteBack(t *testing.T) {
	r := newRig(t)
	for _, game := range []string{"f5", blackMustPass, wipeOut} {
		r.paste(game)
		r.Files.CopyMoves()
		want(t, "copied moves", r.user.Clipboard, game)
		position := r.Game.Position()
		r.Files.CopyPosition()
		r.paste(r.user.Clipboard)
		want(t, game, r.Game.Position(), position)
		want(t, "moves", r.moves(), "")
	}
}

func TestManyGamesAreSearched(t *testing.T) {
	r := newRig(t)
	r.paste("f5d6c3\nf5a1\nf5f6e6\nc4e3\n")
	l := r.Files.Library()
	says(t, l.Damage(), "Pasted text:2", "a1 flips nothing")
	l.Find("F5")
	says(t, l.Summary(), "2 of 3 games")
	l.Select(5)
	r.Files.OpenSelected(l)
	want(t, "the chosen game", r.moves(), "f5f6e6")
	says(t, r.Status.Message(), "game 3 of 4, 3 moves")
	r.paste("f5")
	want(t, "the library of a lone game", r.Files.Library(), nil)
}

func TestSearchIgnoresCaseAndAccents(t *testing.T) {
	pgn := "[Black \"Zoë Ångström\"]\n1. f5 d6 *\n\n[White \"Zoe Abel\"]\n1. f5 f6 *\n"
	l, err := readLibrary(t.Context(), model.Source{Data: []byte(pgn)}, nil)
	if err != nil {
		t.Fatal(err)
	}
	for search, found := range map[string][]int{"": {0, 1}, "ZOÉ": {0, 1}, "angstrom zoe": {0}, "f5f6": {1}, "f6": nil, "#1": {0}, "é": {0, 1}} {
		if l.Find(search); !slices.Equal(l.Found, found) {
			t.Errorf("%q finds %v, want %v", search, l.Found, found)
		}
	}
}

func (r rig) asksToSave() bool {
	asks := true
	r.Files.ConfirmDiscard(func() { asks = false })
	return asks
}

func TestUnsavedWorkIsNeverDroppedUnasked(t *testing.T) {
	r := newRig(t)
	r.Step(-3)
	r.Transform(reversi.RotateClockwise)
	want(t, "asks about an untouched sample", r.asksToSave(), false)

	r.paste("f5")
	r.tap("d6")
	for _, replace := range []func(){r.Samples()[0].Open, func() { r.Files.NewGame(0) }, func() { r.paste("c4") }} {
		r.user.Discard = nil
		replace()
		want(t, "asked", r.user.Discard != nil, true)
		want(t, "the game", r.moves(), "f5d6")
	}

	r.user.Save()
	r.user.Pick(filepath.Join(t.TempDir(), "no such folder", "game.pgn"))
	r.Settle()
	says(t, r.user.Error, "cannot be saved")
	want(t, "the game after a failed save", r.moves(), "f5d6")

	r.user.Save()
	_, saved := r.pick("game.txt")
	want(t, "the saved game", saved, "f5d6\n")
	want(t, "the new game", r.moves(), "c4")
	r.tap("c3")
	r.Game.Undo()
	want(t, "asks once all is undone", r.asksToSave(), false)
}

func TestSaveTakesTheGameAsItWasWhenAsked(t *testing.T) {
	r := newRig(t)
	r.paste("f5")
	r.tap("d6")
	r.Files.Save(".txt")
	r.tap("c3")
	_, saved := r.pick("game.txt")
	want(t, "the saved game", saved, "f5d6\n")
	want(t, "asks about the later move", r.asksToSave(), true)
	r.Game.Undo()
	want(t, "asks about the saved game", r.asksToSave(), false)

	r.tap("c5")
	r.Files.Save(".txt")
	r.paste("c4")
	r.user.Discard()
	r.tap("c3")
	r.tap("d3")
	_, saved = r.pick("game.txt")
	want(t, "the game saved after another was opened", saved, "f5d6c5\n")
	want(t, "asks about the other", r.asksToSave(), true)
}

func TestAMoveMadeDuringASaveIsAskedAboutToo(t *testing.T) {
	r := newRig(t)
	r.paste("f5")
	r.tap("d6")
	r.paste("c4")
	r.user.Save()
	r.tap("c3")
	r.pick("game.pgn")
	want(t, "the game", r.moves(), "f5d6c3")
	r.user.Discard()
	want(t, "the game once discarded", r.moves(), "c4")
}

func TestSavedGameOpensAgain(t *testing.T) {
	r := newRig(t)
	r.tap("h1")
	r.Transform(reversi.RotateClockwise) // so that it does not start as usual
	r.Game.PromoteVariation()
	game := r.Game.Now().Game
	r.Files.Save(".pgn")
	path, _ := r.pick("partie d'été.pgn")
	want(t, "the recent file", r.user.Recent, path)
	r.paste("f5")
	r.Files.Open(model.Source{Name: filepath.Base(path), Path: path})
	r.Settle()
	want(t, "start", r.Game.Now().Start, game.Start)
	want(t, "moves", r.moves(), game.Transcript())
}

func TestExportsTakeWhatWasThereWhenAsked(t *testing.T) {
	r := newRig(t)
	r.ExportPicture(".png")
	_, picture := r.pick("board.png")
	if _, err := png.Decode(strings.NewReader(picture)); err != nil {
		t.Error(err)
	}
	r.ExportPicture(".png")
	r.tap("h1")
	_, svg := r.pick("board.svg")
	says(t, svg, "Top edge: 4 of 7 discs stable", "Black 27")

	r.Files.ExportTable()
	_, ours := r.pick("edges.csv")
	r.Files.ExportTable()
	r.Options.TableWeights.Set(1)
	_, asked := r.pick("edges.csv")
	r.Files.ExportTable()
	_, iago := r.pick("edges.csv")
	want(t, "the table has the weights that were asked for", asked == ours && iago != ours, true)
}

func TestAPictureSaysThatUnmarkedDiscsFlipOnlyIfAllWereJudged(t *testing.T) {
	r := newRig(t)
	r.paste("xx------" + strings.Repeat("-", 19) + "ox------xo" + strings.Repeat("-", 26) + "x X")
	for markAll, count := range map[bool]string{false: "Black 5, of which 2 marked", true: "Black 5, of which 3 stable"} {
		r.Options.MarkAll.Set(markAll)
		r.Inspector.Choose(stability.Top)
		r.ExportPicture(".svg")
		_, svg := r.pick("board.svg")
		says(t, svg, count)
		want(t, "unmarked discs can flip", strings.Contains(svg, "unmarked discs can flip"), markAll)
	}
}

func TestTheTableFollowsTheNameThatIsTyped(t *testing.T) {
	r := newRig(t)
	for name, mark := range map[string]string{"edges.c": "static const", "edges.H": "static const", "edges.go": "package ", "edges.json": `"xxox-xxo"`} {
		r.Files.ExportTable()
		_, table := r.pick(name)
		want(t, name+" has "+mark, strings.Contains(table, mark), true)
	}
}
