package stability

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"go.uber.org/goleak"

	"edgewise/engine"
	"edgewise/engine/reversi"
)

func randomGame(random *rand.Rand, p reversi.Position) []reversi.Position {
	positions := []reversi.Position{p}
	for p = p.Settled(); p.Turn != reversi.Empty; {
		moves := slices.Collect(p.Moves().All())
		p, _ = p.Play(moves[random.IntN(len(moves))])
		positions = append(positions, p)
	}
	return positions
}

// randomBoard need not be reachable, and its side to move may have to pass.
func randomBoard(random *rand.Rand, empties int) reversi.Position {
	black := reversi.Squares(random.Uint64())
	if random.IntN(2) == 0 {
		black &= reversi.Squares(random.Uint64() & random.Uint64())
	}
	p := reversi.Position{Board: reversi.Board{Black: black, White: ^black}, Turn: reversi.Colour(1 + random.IntN(2))}
	for _, s := range random.Perm(64)[:empties] {
		p.Board = p.With(reversi.Square(s).Set(), reversi.Empty)
	}
	return p
}

// fewestMoves is the oracle: by trying every continuation, it notes the shortest
// line that changes each disc of the start.
func fewestMoves(start reversi.Board, p reversi.Position, played int, fewest map[reversi.Square]int) {
	for s := range (start.Black&p.White | start.White&p.Black).All() {
		if known, ok := fewest[s]; !ok || played < known {
			fewest[s] = played
		}
	}
	for move := range p.Settled().Moves().All() {
		next, _ := p.Play(move)
		fewestMoves(start, next, played+1, fewest)
	}
}

func checkLine(t *testing.T, a Analysis, disc reversi.Square) {
	t.Helper()
	line := a.Line(disc)
	positions, err := reversi.Game{Start: a.Position, Moves: line}.Positions()
	flipsAt := slices.IndexFunc(positions, func(p reversi.Position) bool { return p.At(disc) != a.Position.At(disc) })
	if err != nil || flipsAt != len(line) {
		t.Fatalf("%v: the line %v flips %v at move %d, %v", a.Position, line, disc, flipsAt, err)
	}
}

func TestRefineMatchesTheOracle(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for round := range 400 {
		p := randomBoard(random, round%8)
		fewest := map[reversi.Square]int{}
		fewestMoves(p.Board, p, 0, fewest)
		got, err := Refine(t.Context(), p, nil)
		if err != nil || !got.Exact() || got.Flippable.Count() != len(fewest) {
			t.Fatalf("%v: %d discs flip, want %d; %v", p, got.Flippable.Count(), len(fewest), err)
		}
		for s := range reversi.Square(64) {
			if len(got.Line(s)) != fewest[s] || got.Stable.Has(s) != (p.At(s) != reversi.Empty && fewest[s] == 0) {
				t.Fatalf("%v: %v has the line %v, want %d moves", p, s, got.Line(s), fewest[s])
			}
		}
		for disc := range got.Flippable.All() {
			checkLine(t, got, disc)
		}
	}
}

func TestLinesAreLegalEarlyInAGame(t *testing.T) {
	positions := randomGame(rand.New(rand.NewPCG(7, 8)), reversi.Start())
	for ply := 0; ply < len(positions); ply += 9 {
		analysis := Estimate(positions[ply])
		for disc := range analysis.Flippable.All() {
			checkLine(t, analysis, disc)
		}
	}
}

func TestStableDiscsNeverFlip(t *testing.T) {
	random := rand.New(rand.NewPCG(9, 10))
	called := 0
	for round := range 300 {
		start := reversi.Start()
		if round%2 == 1 {
			start = randomBoard(random, 10+random.IntN(30))
		}
		var stable reversi.Board
		for _, p := range randomGame(random, start) {
			if stable.Black&^p.Black != 0 || stable.White&^p.White != 0 {
				t.Fatalf("a disc of %v has flipped in %v", stable, p)
			}
			now := Quick(p.Board)
			for _, side := range Sides() {
				if edge := side.Squares(side.Edge(p.Board).Stable()); edge&^now != 0 {
					t.Fatalf("%v: the line games miss a stable disc of the %v edge", p, side)
				}
			}
			if p.Of(reversi.Empty).Count() <= 8 {
				analysis, _ := Refine(t.Context(), p, nil)
				now |= analysis.Stable
			}
			stable.Black |= now & p.Black
			stable.White |= now & p.White
			called += now.Count()
		}
	}
	if called == 0 {
		t.Error("no disc was ever called stable")
	}
}

func TestRegionsAreNeverWrong(t *testing.T) {
	random := rand.New(rand.NewPCG(13, 14))
	beyondLineGames := 0
	for round := range 150 {
		p := randomBoard(random, 2+round%5)
		fewest := map[reversi.Square]int{}
		fewestMoves(p.Board, p, 0, fewest)
		estimate := Estimate(p)
		for disc := range ((p.Black | p.White) &^ estimate.Stable).All() {
			budget := 300
			if newRegion(estimate, disc).prove(func() bool { budget--; return budget > 0 }) {
				if beyondLineGames++; fewest[disc] > 0 {
					t.Fatalf("%v: %v is called stable, but flips in %d moves", p, disc, fewest[disc])
				}
			}
		}
	}
	if beyondLineGames == 0 {
		t.Error("the regions proved nothing")
	}
}

func TestRefineProvesADiscAmongTwentyEmpties(t *testing.T) {
	p := positionOf("X--X-O---X-OOO-O-XO-OOOX-OOOOOXX---XOOOXOOOXOOXX--OOXXXX----XXXX", "X")
	got, err := Refine(t.Context(), p, nil)
	if f6 := reversi.SquareAt(5, 5); err != nil || !got.Exact() || got.Stable != Quick(p.Board)|f6.Set() || Quick(p.Board).Has(f6) {
		t.Errorf("got %064b, %v", got.Stable, err)
	}
}

// hardPosition has two discs that take long to settle.
var hardPosition = positionOf("XXOOOOOO-XOOXXO-X-OXOOXO-XOOOOOXOOXXXOXOXXXX-OX------OXX------X-", "X")

func TestCancelKeepsWhatIsProven(t *testing.T) {
	defer goleak.VerifyNone(t)
	job := engine.Start(t.Context(), func(ctx context.Context, report func(Analysis)) (Analysis, error) {
		return Refine(ctx, hardPosition, report)
	})
	first := <-job.Progress()
	job.Cancel()
	last, err := job.Wait()
	if !errors.Is(err, context.Canceled) || last.Exact() || first.Stable == 0 || first.Stable&^last.Stable != 0 || first.Flippable&^last.Flippable != 0 {
		t.Errorf("got %v, with %d stable discs after %d", err, last.Stable.Count(), first.Stable.Count())
	}
	checkLine(t, last, last.Flippable.First())
}

func TestReportsAdvanceToTheResult(t *testing.T) {
	p := randomBoard(rand.New(rand.NewPCG(11, 12)), 10)
	var reports []Analysis
	result, _ := Refine(t.Context(), p, func(a Analysis) { reports = append(reports, a) })
	if len(reports) < 2 || reports[0] != Estimate(p) || reports[len(reports)-1] != result || result.Progress().Fraction() != 1 {
		t.Fatalf("got %d reports, ending at %+v", len(reports), result.Progress())
	}
	for i := 1; i < len(reports); i++ {
		if reports[i].Progress().Done <= reports[i-1].Progress().Done {
			t.Errorf("report %d is no advance", i)
		}
	}
}
