package edgefind

import (
	"context"
	"errors"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/corpus"
)

// randomGames returns games of which some are unfinished, and some set up.
func randomGames(count int) (games []reversi.Game) {
	dice := rand.New(rand.NewPCG(14, 2))
	for range count {
		game, p := reversi.Game{Start: reversi.Start()}, reversi.Start()
		for length := 30 + dice.IntN(90); len(game.Moves) < length && !p.Over(); {
			moves := slices.Collect(p.Moves().All())
			game.Moves = append(game.Moves, moves[dice.IntN(len(moves))])
			p, _ = p.Play(game.Moves[len(game.Moves)-1])
			if dice.IntN(200) == 0 {
				game = reversi.Game{Start: p}
			}
		}
		games = append(games, game)
	}
	return games
}

// plainSides holds the squares of each side, and then its two X-squares.
var plainSides = [4][10]reversi.Square{
	{0, 1, 2, 3, 4, 5, 6, 7, 9, 14}, {7, 15, 23, 31, 39, 47, 55, 63, 14, 54},
	{56, 57, 58, 59, 60, 61, 62, 63, 49, 54}, {0, 8, 16, 24, 32, 40, 48, 56, 9, 49},
}

// plainMoment matches text against every side after every move.
func plainMoment(game reversi.Game, pattern string, eitherColour bool) (Moment, bool) {
	fits := regexp.MustCompile(strings.ReplaceAll(pattern, "?", ".")).MatchString
	owner := reversi.Black
	if strings.Count(pattern, "o") > strings.Count(pattern, "x") {
		owner = reversi.White
	}
	owners, symbols := []reversi.Colour{owner, owner.Opponent()}, []string{"-xo", "-ox"}
	if !eitherColour {
		owners = owners[:1]
	}
	positions, _ := game.Positions()
	last := positions[len(positions)-1]
	for ply := 1; ply < len(positions); ply++ {
		for side, squares := range plainSides {
			for swap, owner := range owners {
				var forward, backward string
				for _, square := range squares[:8] {
					symbol := string(symbols[swap][positions[ply].At(square)])
					forward, backward = forward+symbol, symbol+backward
				}
				if !fits(forward) && !fits(backward) {
					continue
				}
				m := Moment{0, ply, stability.Side(side), owner, Move{Square: reversi.Pass}, last.Black.Count() - last.White.Count(), last.Over()}
				if i := slices.IndexFunc(game.Moves[ply:], func(s reversi.Square) bool { return slices.Contains(squares[:], s) }); i >= 0 {
					m.Next = Move{plainSquare(slices.Index(squares[:], game.Moves[ply+i]), fits(forward), fits(backward)), positions[ply+i].Turn == owner}
				}
				return m, true
			}
		}
	}
	return Moment{}, false
}

func plainSquare(place int, forward, backward bool) reversi.Square {
	square := plainSides[0][place]
	mirrored := reversi.SquareAt(7-square.Column(), square.Row())
	switch {
	case forward && backward:
		return min(square, mirrored)
	case backward:
		return mirrored
	}
	return square
}

func TestSearchAgreesWithPlainMatching(t *testing.T) {
	games := randomGames(60)
	for _, text := range []string{"--------", "????????", "--x-----", "-?o?x???", "???xo???", "ooo?????", "?xx??xx?", "x??????o"} {
		for _, eitherColour := range []bool{false, true} {
			var want []Moment
			for i, game := range games {
				if m, found := plainMoment(game, text, eitherColour); found {
					m.Game = i
					want = append(want, m)
				}
			}
			pattern, err := ParsePattern(text)
			if err != nil || pattern.String() != text {
				t.Fatalf("%s reads as %v: %v", text, pattern, err)
			}
			pattern.EitherColour = eitherColour
			if got, err := Search(t.Context(), games, pattern, nil); err != nil || len(want) == 0 || !slices.Equal(got, want) {
				t.Errorf("%s, either colour %t: %v\n got %v\nwant %v", text, eitherColour, err, got, want)
			}
		}
	}
}

func TestMoveOnEachSide(t *testing.T) {
	for side, squares := range plainSides {
		for place, want := range squares {
			if got := (Move{Square: plainSides[0][place]}).On(stability.Side(side)); got != want {
				t.Errorf("%v is %v on the %v, want %v", plainSides[0][place], got, stability.Side(side), want)
			}
		}
	}
}

func TestSummary(t *testing.T) {
	attack, corner := Move{Square: 14}, Move{Square: 7, ByOwner: true}
	s := Summarise([]Moment{
		{Owner: reversi.Black, Margin: 10, Finished: true, Next: corner},
		{Owner: reversi.White, Margin: 20, Finished: true, Next: attack},
		{Owner: reversi.White, Margin: 0, Finished: true, Next: attack},
		{Owner: reversi.White, Margin: -4, Finished: true, Next: Move{Square: reversi.Pass}},
		{Owner: reversi.Black, Margin: 30, Next: attack},
	})
	if got, want := s.String(), "won 2, drew 1 and lost 1, with a mean margin of -1.5 discs (1 unfinished)"; got != want || s.Games != 5 {
		t.Errorf("the owner of %d %s, want %s", s.Games, got, want)
	}
	if want := []Sequel{{attack, Record{3, 0, 1, 1, -20}}, {corner, Record{1, 1, 0, 0, 10}}}; !slices.Equal(s.Next, want) {
		t.Errorf("next came %+v, want %+v", s.Next, want)
	}
}

func TestBadPatternsAreRefused(t *testing.T) {
	for _, text := range []string{"", "xx?", "?????????", "xxxx?xxq", "é???????"} {
		if _, err := ParsePattern(text); err == nil {
			t.Errorf("%q was read", text)
		}
	}
}

func TestSearchStops(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Search(ctx, randomGames(1), Pattern{}, nil); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkYearOfWTHOR includes reading the file.
func BenchmarkYearOfWTHOR(b *testing.B) {
	path := corpus.Path(b, "reversi/wthor/WTH_2023.wtb")
	pattern, _ := ParsePattern("-xxxxx--")
	for b.Loop() {
		file, err := gamefile.Load(b.Context(), path, nil)
		games := make([]reversi.Game, len(file.Games))
		for i, entry := range file.Games {
			games[i] = entry.Game
		}
		if moments, _ := Search(b.Context(), games, pattern, nil); err != nil || Summarise(moments).Games == 0 {
			b.Fatal("nothing found: ", err)
		}
	}
}
