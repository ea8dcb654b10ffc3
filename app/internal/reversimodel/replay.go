package reversimodel

import (
	"fmt"
	"time"

	"edgewise/app/internal/background"
	"edgewise/app/internal/reversitext"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

const (
	replayPace = 700 * time.Millisecond
	replayHold = 2500 * time.Millisecond // of the last frame of a line on an edge
)

// A Replay shows a line that flips a disc, or a better one than the game's, without
// changing the game. A line of the edge game need not be legal, so it never touches the board,
// and ends by itself. A legal line is played on the board, and stays to be studied.
type Replay struct {
	*shared
	clock *background.Slot

	frames []frame // the first has no move; nil when nothing is replayed
	at     int
	target reversi.Square
	onEdge bool
	better *review.Verdict // whose better line it is, or nil
}

type frame struct {
	board  reversi.Board  // of a legal line
	edge   stability.Edge // of a line of the edge game
	mover  reversi.Colour
	square reversi.Square
}

// Active reports whether a line is on show.
func (r *Replay) Active() bool { return r.frames != nil }

// Edge returns the present frame, if the line is one of the edge game.
func (r *Replay) Edge() (edge stability.Edge, active bool) {
	if !r.Active() || !r.onEdge {
		return edge, false
	}
	return r.frames[r.at].edge, true
}

func (r *Replay) onBoard() bool { return r.Active() && !r.onEdge }

func (r *Replay) startOnEdge(v Verdict, disc int) {
	frames := []frame{{edge: v.Edge}}
	for i, move := range v.Edge.FlipLine(disc) {
		edge, _ := frames[i].edge.Play(move)
		frames = append(frames, frame{edge: edge, mover: move.Colour, square: v.Side.Square(move.Index)})
	}
	r.start(frames, v.Side.Square(disc), true)
}

func (r *Replay) startOnBoard(from reversi.Position, line []reversi.Square, target reversi.Square) {
	game, frames := newRecord(reversi.Game{Start: from, Moves: line}), []frame{{board: from.Board}}
	for i, square := range game.Moves {
		frames = append(frames, frame{board: game.positions[i+1].Board, mover: game.Mover(i + 1), square: square})
	}
	r.start(frames, target, false)
}

func (r *Replay) startBetterLine(v review.Verdict) {
	r.startOnBoard(v.Before, v.Better, v.Best)
	r.better = &v
}

func (r *Replay) start(frames []frame, target reversi.Square, onEdge bool) {
	r.frames, r.at, r.target, r.onEdge, r.better = frames, 0, target, onEdge, nil
	r.pace(r.clock, replayPace/2, r.advance)
}

// advance shows the next frame, and returns how long to leave it.
func (r *Replay) advance() time.Duration {
	if r.atEnd() {
		r.stop()
		return 0
	}
	if r.at++; !r.atEnd() {
		return replayPace
	}
	if !r.onEdge {
		r.clock.Cancel()
	}
	return replayHold
}

func (r *Replay) atEnd() bool { return r.at == len(r.frames)-1 }

// step hands the pace over to the user.
func (r *Replay) step(by int) {
	r.clock.Cancel()
	r.at = min(max(r.at+by, 0), len(r.frames)-1)
	r.OnChange()
}

func (r *Replay) stop() {
	r.clock.Cancel()
	r.frames = nil
}

func (r *Replay) caption() string {
	moves, frame := len(r.frames)-1, r.frames[r.at]
	switch {
	case r.better != nil:
		return fmt.Sprintf("In place of %v: %s", r.better.Move, reversitext.Moves(r.better.Better[:max(1, r.at)]))
	case r.at == 0:
		return fmt.Sprintf("%v can be flipped in %s.", r.target, words.Counted(moves, "move"))
	case r.atEnd():
		return fmt.Sprintf("What if: %v plays %v and flips %v.", frame.mover, frame.square, r.target)
	}
	return fmt.Sprintf("What if: %v plays %v, move %d of %d…", frame.mover, frame.square, r.at, moves)
}
