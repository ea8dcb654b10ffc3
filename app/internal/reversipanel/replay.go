package reversipanel

import (
	"fmt"
	"strconv"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/words"
	"edgewise/widgets"
)

const (
	replayPace = 700 * time.Millisecond
	replayHold = 2500 * time.Millisecond // of the last frame of a line on an edge
)

// A replay shows a line that flips a disc, move by move, without changing the
// game. A line on an edge ends by itself; one on the board stays to be studied.
type replay struct {
	panel *Panel
	clock *background.Slot

	frames []frame // the first has no move; nil when nothing is replayed
	at     int
	target reversi.Square
	onEdge bool
	typed  bool // the edge is not on the board
}

type frame struct {
	board  reversi.Board
	edge   stability.Edge
	mover  reversi.Colour
	square reversi.Square
}

func (r *replay) active() bool { return r.frames != nil }

func (r *replay) startOnEdge(v *verdict, disc int) {
	board := r.panel.doc.position().Board
	frames := []frame{{board: board, edge: v.edge}}
	for i, move := range v.lines[disc] {
		edge, _ := frames[i].edge.Play(move)
		frames = append(frames, frame{v.side.WithEdge(board, edge), edge, move.Colour, v.side.Square(move.Index)})
	}
	r.target, r.onEdge, r.typed = v.side.Square(disc), true, v.typed
	r.start(frames)
}

func (r *replay) startOnBoard(target reversi.Square, line []reversi.Square) {
	game := newRecord(reversi.Game{Start: r.panel.position(), Moves: line})
	frames := []frame{{board: game.Start.Board}}
	for i, square := range game.Moves {
		frames = append(frames, frame{board: game.positions[i+1].Board, mover: game.mover(i + 1), square: square})
	}
	r.target, r.onEdge, r.typed = target, false, false
	r.start(frames)
}

func (r *replay) start(frames []frame) {
	r.frames, r.at = frames, 0
	wait := replayPace / 2
	background.Tick(r.clock, func(elapsed time.Duration) {
		if wait -= elapsed; wait > 0 {
			return
		}
		wait = r.advance()
		r.panel.draw()
	})
}

// advance shows the next frame, and returns how long to leave it.
func (r *replay) advance() time.Duration {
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

func (r *replay) atEnd() bool { return r.at == len(r.frames)-1 }

// goTo hands the pace over to the user.
func (r *replay) goTo(frame int) {
	r.clock.Cancel()
	r.at = min(max(frame, 0), len(r.frames)-1)
}

func (r *replay) stop() {
	r.clock.Cancel()
	r.frames = nil
}

// paint puts the present frame on the board.
func (r *replay) paint(view *widgets.BoardView) {
	view.Position = reversi.Position{Board: r.frames[r.at].board}
	view.Ringed = r.target.Set()
	for i, frame := range r.frames[1 : r.at+1] {
		view.Notes[frame.square] = strconv.Itoa(i + 1)
	}
}

func (r *replay) caption() string {
	moves := len(r.frames) - 1
	if r.at == 0 {
		return fmt.Sprintf("%v can be flipped in %s.", r.target, words.Counted(moves, "move"))
	}
	frame, outcome := r.frames[r.at], ""
	if r.atEnd() {
		outcome = fmt.Sprintf(" and flips %v", r.target)
	}
	return fmt.Sprintf("What if, move %d of %d: %v plays %v%s.", r.at, moves, frame.mover, frame.square, outcome)
}
