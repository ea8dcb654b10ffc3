package player

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"edgewise/engine"
	"edgewise/engine/reversi"
	"edgewise/engine/weights"
	"edgewise/internal/parallel"
	"edgewise/internal/progress"
)

// MaxGames is the length of the longest match.
const MaxGames = 100_000

// A Result is the score of a match, for its first player.
type Result struct {
	Wins, Draws, Losses int
	Share               float64    // of the points, a draw being half a win
	Interval            [2]float64 // that holds the true share with 95% confidence
	Margin              float64    // the mean, in discs
}

// Match plays an even number of games, on all cores: each of [Openings] with
// both colours.
func Match(ctx context.Context, first, second Player, games int, seed uint64, report func(engine.Progress)) (Result, error) {
	if games < 2 || games > MaxGames || games%2 != 0 {
		return Result{}, fmt.Errorf("a match has an even number of games from 2 to %d, since each opening is played with both colours", MaxGames)
	}
	openings, err := Openings(ctx, games/2, seed)
	if err != nil {
		return Result{}, err
	}
	margins := make([]int, games)
	counter := progress.New(ctx, report).Counter("Playing", games, 1)
	err = parallel.Each(ctx, games, func(ctx context.Context, i int) (err error) {
		if i%2 == 0 {
			margins[i], err = playOut(ctx, openings[i/2], first, second)
		} else {
			margins[i], err = playOut(ctx, openings[i/2], second, first)
			margins[i] = -margins[i]
		}
		return cmp.Or(err, counter.Add(1))
	})
	if err != nil {
		return Result{}, err
	}
	return tally(margins), nil
}

// playOut finishes a game, and returns Black's margin.
func playOut(ctx context.Context, opening reversi.Game, black, white Player) (int, error) {
	positions, err := opening.Positions()
	if err != nil {
		return 0, err
	}
	p := positions[len(positions)-1]
	for !p.Over() {
		mover := black
		if p.Turn == reversi.White {
			mover = white
		}
		thought, err := mover.Think(ctx, p, nil)
		if err != nil {
			return 0, err
		}
		if p, err = p.Play(thought.Move); err != nil {
			return 0, fmt.Errorf("a player chose an illegal move: %w", err)
		}
	}
	blackScore, whiteScore := p.Score()
	return blackScore - whiteScore, nil
}

// Openings returns games of eight random moves. No two reach the same position
// or mirror images of it, and none is more than six discs from even by the
// fitted weights two plies on.
func Openings(ctx context.Context, count int, seed uint64) ([]reversi.Game, error) {
	const mostUneven = 6
	dice, judge := rand.New(rand.NewPCG(seed, 0)), AlphaBeta(weights.Fitted(), 2)
	seen := map[reversi.Position]bool{}
	var openings []reversi.Game
	for moves, stale := 8, 0; len(openings) < count; stale++ {
		if stale == 200 { // openings of this length are running out
			moves, stale = moves+1, 0
		}
		game, p := randomGame(moves, dice)
		if seen[p] {
			continue
		}
		for by := range reversi.Symmetry(8) {
			seen[p.Transformed(by)] = true
		}
		thought, err := judge.Think(ctx, p, nil)
		if err != nil {
			return nil, err
		}
		if math.Abs(thought.Score) <= mostUneven {
			openings, stale = append(openings, game), 0
		}
	}
	return openings, nil
}

func randomGame(moves int, dice *rand.Rand) (reversi.Game, reversi.Position) {
	game, p := reversi.Game{Start: reversi.Start()}, reversi.Start()
	for len(game.Moves) < moves && !p.Over() {
		move := anyOf(p.Moves(), dice)
		game.Moves = append(game.Moves, move)
		p, _ = p.Play(move) // it is legal
	}
	return game, p
}

// tally scores the margins of games that come in pairs.
func tally(margins []int) (r Result) {
	games := float64(len(margins))
	var pairShares []float64
	for pair := range slices.Chunk(margins, 2) {
		share := 0.0
		for _, margin := range pair {
			switch {
			case margin > 0:
				r.Wins, share = r.Wins+1, share+0.5
			case margin == 0:
				r.Draws, share = r.Draws+1, share+0.25
			default:
				r.Losses++
			}
			r.Margin += float64(margin) / games
		}
		pairShares = append(pairShares, share)
	}
	r.Share = (float64(r.Wins) + float64(r.Draws)/2) / games

	// The two games of an opening are not independent. If they tend to go the same
	// way, they count as fewer; never as more.
	variance := 0.0
	for _, share := range pairShares {
		variance += (share - r.Share) * (share - r.Share) / float64(len(pairShares))
	}
	if variance > 0 {
		games = min(games, r.Share*(1-r.Share)/variance*float64(len(pairShares)))
	}
	r.Interval = wilson(r.Share, games)
	return r
}

// wilson returns Wilson's 95% interval, which stays sound at shares near 0 and 1.
func wilson(share, games float64) [2]float64 {
	const z = 1.959964
	pull := z * z / games
	centre := (share + pull/2) / (1 + pull)
	half := z * math.Sqrt((share*(1-share)+pull/4)/games) / (1 + pull)
	return [2]float64{max(0, min(share, centre-half)), min(1, max(share, centre+half))}
}
