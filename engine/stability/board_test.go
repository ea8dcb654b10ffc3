package stability

import (
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/internal/corpus"
)

func positionOf(board, side string) reversi.Position {
	p := reversi.Position{Board: reversi.Board{Black: squaresOf(board, 'X'), White: squaresOf(board, 'O')}, Turn: reversi.Black}
	if side == "O" {
		p.Turn = reversi.White
	}
	return p
}

func squaresOf(text string, symbol byte) (set reversi.Squares) {
	for s := range reversi.Square(64) {
		if strings.ReplaceAll(text, " ", "")[s] == symbol {
			set |= s.Set()
		}
	}
	return set
}

func TestQuickOnReferencePositions(t *testing.T) {
	var found, all int
	for _, row := range corpus.Table(t, "reversi/stability_ref.tsv") {
		p, truth := positionOf(row["board"], row["side"]), squaresOf(row["exact_legal"], '1')
		got := Quick(p.Board)
		if got&^truth != 0 || squaresOf(row["edax"], '1')&^got != 0 {
			t.Fatalf("%v: got %064b, which has a wrong disc or lacks one of Edax's", p, got)
		}
		found, all = found+got.Count(), all+truth.Count()
	}
	t.Logf("the line games find %d of %d stable discs", found, all)
	if found*100 < all*93 {
		t.Error("that is under 93%")
	}
}

func TestQuickOnEarlierPositions(t *testing.T) {
	var found, edax int
	for _, row := range corpus.Table(t, "reversi/stability_mid.tsv") {
		p, theirs := positionOf(row["board"], row["side"]), squaresOf(row["edax"], '1')
		got := Estimate(p)
		if theirs&^got.Stable != 0 || got.Stable&got.Flippable != 0 {
			t.Fatalf("%v: got %064b, which has a disc that flips or lacks one of Edax's", p, got.Stable)
		}
		found, edax = found+got.Stable.Count(), edax+theirs.Count()
	}
	t.Logf("the line games find %d stable discs, and Edax %d", found, edax)
}

func TestRefineOnReferencePositions(t *testing.T) {
	for _, row := range corpus.Table(t, "reversi/stability_ref.tsv") {
		p := positionOf(row["board"], row["side"])
		got, err := Refine(t.Context(), p, nil)
		if err != nil || !got.Exact() || got.Stable != squaresOf(row["exact_legal"], '1') {
			t.Fatalf("%v: got %064b, exact %v, %v", p, got.Stable, got.Exact(), err)
		}
	}
}

func benchmarkPositions(b *testing.B, table string, work func(reversi.Position)) {
	var positions []reversi.Position
	for _, row := range corpus.Table(b, "reversi/"+table) {
		positions = append(positions, positionOf(row["board"], row["side"]))
	}
	for i := 0; b.Loop(); i++ {
		work(positions[i%len(positions)])
	}
}

func BenchmarkBoardQuick(b *testing.B) {
	benchmarkPositions(b, "stability_ref.tsv", func(p reversi.Position) { Quick(p.Board) })
}

func BenchmarkBoardEstimate(b *testing.B) {
	benchmarkPositions(b, "stability_mid.tsv", func(p reversi.Position) { Estimate(p) })
}

func BenchmarkBoardExact(b *testing.B) {
	benchmarkPositions(b, "stability_ref.tsv", func(p reversi.Position) {
		if _, err := Refine(b.Context(), p, nil); err != nil {
			b.Fatal(err)
		}
	})
}
