package reversi

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// countPositions counts the positions at a depth, a pass being a ply and a
// finished game none.
func countPositions(own, opposing Squares, depth int) (count int) {
	moves := Moves(own, opposing)
	switch {
	case moves == 0 && Moves(opposing, own) == 0:
		return 0
	case depth == 1:
		return max(1, moves.Count())
	case moves == 0:
		return countPositions(opposing, own, depth-1)
	}
	for move := range moves.All() {
		flips := Flips(own, opposing, move)
		count += countPositions(opposing&^flips, own|flips|move.Set(), depth-1)
	}
	return count
}

var positionsByDepth = []int{1: 4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571056, 212258216}

func TestMoveCounts(t *testing.T) {
	for depth := 1; depth <= 9; depth++ {
		if got := countPositions(Start().Black, Start().White, depth); got != positionsByDepth[depth] {
			t.Errorf("depth %d: got %d, want %d", depth, got, positionsByDepth[depth])
		}
	}
}

func BenchmarkMoveGenerationDepth11(b *testing.B) {
	for b.Loop() {
		if got := countPositions(Start().Black, Start().White, 11); got != positionsByDepth[11] {
			b.Fatalf("got %d positions", got)
		}
	}
}

// flipsByWalking is the oracle: it walks from a square in each direction.
func flipsByWalking(p Position, from Square) (flips Squares) {
	for _, step := range [][2]int{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		var run Squares
		for x, y := from.Column()+step[0], from.Row()+step[1]; x >= 0 && x < 8 && y >= 0 && y < 8; x, y = x+step[0], y+step[1] {
			held := p.At(SquareAt(x, y))
			if held == p.Turn {
				flips |= run
			}
			if held != p.Turn.Opponent() {
				break
			}
			run |= SquareAt(x, y).Set()
		}
	}
	return flips
}

func TestPlayMatchesTheOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 3000 {
		discs, black := Squares(random.Uint64()|random.Uint64()), Squares(random.Uint64())
		p := Position{Board{discs & black, discs &^ black}, Colour(1 + random.IntN(2))}.Settled()
		for s := range p.Of(Empty).All() {
			flips := flipsByWalking(p, s)
			next, err := p.Play(s)
			if legal := flips != 0; p.Moves().Has(s) != legal || (err == nil) != legal || legal && next.Board != p.With(flips|s.Set(), p.Turn) {
				t.Fatalf("%v: %v gives %v, %v", p, s, next, err)
			}
		}
	}
}

func gameOf(t *testing.T, transcript string) Game {
	t.Helper()
	game := Game{Start: Start()}
	for name := range slices.Chunk([]byte(transcript), 2) {
		move, err := ParseSquare(string(name))
		if err != nil {
			t.Fatal(err)
		}
		game.Moves = append(game.Moves, move)
	}
	return game
}

func endOf(t *testing.T, transcript string) Position {
	t.Helper()
	positions, err := gameOf(t, transcript).Positions()
	if err != nil {
		t.Fatal(err)
	}
	return positions[len(positions)-1]
}

func TestForcedPass(t *testing.T) {
	p := endOf(t, "f5f6d3g5h5h4f7h6")
	given := Position{p.Board, Black}
	if p.Turn != White || given.Moves() != 0 || given.Over() || given.Settled() != p {
		t.Errorf("got %v, and %v with Black to move", p, given.Settled())
	}
}

func TestScoreGivesEmptySquaresToTheWinner(t *testing.T) {
	for board, want := range map[Board][2]int{
		endOf(t, "f5f4c3c6c5d6f3c4c7").Board: {64, 0},
		{Black: 0b1, White: 0b110}:           {1, 63},
		{Black: 0b1, White: 0b10}:            {32, 32},
	} {
		if black, white := board.Score(); [2]int{black, white} != want {
			t.Errorf("%v scores %d-%d, want %v", board, black, white, want)
		}
	}
}

func TestIllegalMoveIsNamed(t *testing.T) {
	for transcript, want := range map[string]string{
		"f5a1":                 "move 2 is illegal: a1 flips nothing for White",
		"f5d6f5":               "move 3 is illegal: f5 is already taken",
		"f5f4c3c6c5d6f3c4c7a1": "move 10 is illegal: a1 comes after the end of the game",
	} {
		positions, err := gameOf(t, transcript).Positions()
		if err == nil || err.Error() != want || len(positions) != len(transcript)/2 {
			t.Errorf("%s: got %d positions and %v", transcript, len(positions), err)
		}
	}
	if _, err := Start().Play(Pass); err == nil {
		t.Error("a pass was played as a square")
	}
}

func TestSymmetries(t *testing.T) {
	b1 := SquareAt(1, 0)
	for by, want := range map[Symmetry]string{0: "b1", Transpose: "a2", MirrorColumns: "g1", MirrorRows: "b8", RotateClockwise: "h2"} {
		if got := b1.Transformed(by); got.String() != want || Pass.Transformed(by) != Pass {
			t.Errorf("symmetry %d takes b1 to %v, want %s", by, got, want)
		}
	}
	p, seen := endOf(t, "f5d6c3d3c4f4f6f3e6e7"), map[Position]bool{}
	for by := range Symmetry(8) {
		if seen[p.Transformed(by)] = true; p.Transformed(by).Moves() != p.Moves().Transformed(by) {
			t.Errorf("symmetry %d changes the moves", by)
		}
	}
	if len(seen) != 8 {
		t.Errorf("got %d different positions, want 8", len(seen))
	}
}

func TestSquareNames(t *testing.T) {
	for s := range Square(64) {
		if got, err := ParseSquare(strings.ToUpper(s.String())); got != s || err != nil {
			t.Errorf("%v reads back as %v, %v", s, got, err)
		}
	}
	for _, name := range []string{"", "a", "a0", "a9", "i1", "a10", "pass"} {
		if _, err := ParseSquare(name); err == nil {
			t.Errorf("%q was read as a square", name)
		}
	}
}
