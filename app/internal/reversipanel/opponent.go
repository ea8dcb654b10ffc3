package reversipanel

import (
	"context"
	"fmt"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
)

// shortestThought lets the user's own move finish flipping before the reply.
const shortestThought = 500 * time.Millisecond

// An opponent is the computer as a player.
type opponent struct {
	panel  *Panel
	slot   *background.Slot
	colour reversi.Colour // Empty if it plays neither

	task    moveTask
	invited bool // to make this one move, whoever's it is
	stopped bool
	thought *player.Thought // its best so far
}

// A moveTask is what the opponent's other fields are about.
type moveTask struct {
	record    *record
	ply       int
	level     int
	colour    reversi.Colour
	settingUp bool
}

func (o *opponent) presentTask() moveTask {
	p := o.panel
	return moveTask{p.doc.record, p.doc.ply, p.options.level, o.colour, p.settingUp}
}

func (o *opponent) canMove() bool {
	return !o.panel.settingUp && o.panel.position().Turn != reversi.Empty
}

// toMove reports whether the game waits for the computer.
func (o *opponent) toMove() bool {
	return o.canMove() && o.panel.doc.atEnd() && o.panel.position().Turn == o.colour
}

func (o *opponent) follow() {
	if task := o.presentTask(); task != o.task {
		o.slot.Cancel()
		o.task, o.invited, o.stopped, o.thought = task, false, false, nil
	}
	if (o.invited || o.toMove()) && !o.stopped && !o.slot.Busy() {
		o.think()
	}
}

func (o *opponent) think() {
	p := o.panel
	position, level := p.position(), player.Levels()[p.options.level]
	background.Run(o.slot, func(ctx context.Context, report func(player.Thought)) (player.Thought, error) {
		pause := time.After(shortestThought)
		thought, err := level.Think(ctx, position, report)
		select {
		case <-pause:
		case <-ctx.Done():
		}
		return thought, err
	}, func(thought player.Thought) {
		o.thought = &thought
		p.drawMessage()
	}, func(thought player.Thought, err error) {
		o.stopped = true // unless the move changes the task
		if !p.failed("The computer cannot move", err) {
			p.apply(func() { o.play(thought) })
		}
	})
}

func (o *opponent) play(thought player.Thought) {
	p := o.panel
	mover := p.position().Turn
	if !p.failed("The computer cannot move", p.play(thought.Move)) {
		p.host.Status.Say(fmt.Sprintf("The computer played %v for %v%s.", thought.Move, mover, describe(thought)))
	}
}

// takeColour moves at once if it is that colour's turn, even in the middle of a game.
func (o *opponent) takeColour(colour reversi.Colour) {
	o.colour = colour
	o.follow()
	o.invited = o.canMove() && o.panel.position().Turn == colour
}

// moveNow plays the best move so far, or else starts thinking for the side to move.
func (o *opponent) moveNow() {
	if o.slot.Busy() && o.thought != nil {
		o.play(*o.thought)
		return
	}
	o.invited, o.stopped = true, false
}

func (o *opponent) stop() {
	if o.slot.Busy() {
		o.slot.Cancel()
		o.stopped = true
	}
}

func (o *opponent) caption() string {
	text := o.panel.position().Turn.String() + " is thinking"
	if o.thought == nil {
		return text + "…"
	}
	return text + describe(*o.thought)
}

func (o *opponent) prompt() string {
	p := o.panel
	if last := p.doc.ply; last > 0 && p.doc.mover(last) == o.colour {
		return fmt.Sprintf("The computer played %v. Your move, as %v.", p.lastMove(), p.position().Turn)
	}
	return fmt.Sprintf("Your move, as %v.", p.position().Turn)
}

// describe returns ": depth 8, +2.5, f5 d6 c3", or "" for a move made with no search.
func describe(thought player.Thought) string {
	const longestLine = 10
	if !thought.Scored {
		return ""
	}
	depth := fmt.Sprintf("depth %d, %s", thought.Depth, signed(thought.Score, 1))
	if thought.Exact {
		depth = "solved, " + signed(thought.Score, 0)
	}
	return fmt.Sprintf(": %s, %s", depth, spelt(thought.Line[:min(len(thought.Line), longestLine)]))
}
