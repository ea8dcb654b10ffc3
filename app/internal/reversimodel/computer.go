package reversimodel

import (
	"context"
	"fmt"
	"time"

	"edgewise/app/internal/background"
	"edgewise/app/internal/reversitext"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
)

// shortestThought lets the user's own move finish flipping before the reply.
const shortestThought = 500 * time.Millisecond

// An Opponent is the computer as a player.
type Opponent struct {
	*shared
	slot  *background.Slot
	level *Option[int]
	game  *Game

	task    moveTask
	invited bool // to make this one move, whoever's it is
	stopped bool
	thought *player.Thought // its best so far
}

// A moveTask is what the opponent's other fields are about.
type moveTask struct {
	moment    Moment
	level     int
	colour    reversi.Colour
	settingUp bool
}

func (o *Opponent) follow() {
	if task := (moveTask{o.game.Now(), o.level.Get(), o.game.computer, o.game.SettingUp.Get()}); task != o.task {
		o.slot.Cancel()
		o.task, o.invited, o.stopped, o.thought = task, false, false, nil
	}
	if (o.invited || o.game.WaitsForComputer()) && !o.stopped && !o.slot.Busy() {
		o.think()
	}
}

func (o *Opponent) think() {
	position, level := o.game.Position(), player.Levels()[o.level.Get()]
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
		o.OnChange()
	}, func(thought player.Thought, err error) {
		o.stopped = true // unless the move changes the task
		if !o.Failed("The computer cannot move", err) {
			o.play(thought)
		}
	})
}

func (o *Opponent) play(thought player.Thought) {
	defer o.act()()
	mover := o.game.Position().Turn
	if !o.Failed("The computer cannot move", o.game.play(thought.Move)) {
		o.Status.Say(fmt.Sprintf("The computer played %v for %v%s. %s", thought.Move, mover, describe(thought), passOrEnd(o.game.Now())))
	}
}

// TakeColour makes the computer play a colour, or with Empty neither. It moves at
// once if it is that colour's turn, even in the middle of a game.
func (o *Opponent) TakeColour(colour reversi.Colour) {
	defer o.act()()
	o.game.computer, o.game.exercise = colour, nil
	o.follow()
	o.invited = o.game.CanPlay() && o.game.Position().Turn == colour
}

// MoveNow plays the best move so far, or else starts thinking for the side to move.
func (o *Opponent) MoveNow() {
	defer o.act()()
	if o.slot.Busy() && o.thought != nil {
		o.play(*o.thought)
		return
	}
	o.invited, o.stopped = o.game.CanPlay(), false
}

func (o *Opponent) stop() {
	o.stopped = o.stopped || o.slot.Busy()
	o.slot.Cancel()
}

func (o *Opponent) caption() string {
	text := o.game.Position().Turn.String() + " is thinking"
	if o.thought == nil {
		return text + "…"
	}
	return text + describe(*o.thought)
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
	return fmt.Sprintf(": %s, %s", depth, reversitext.Moves(thought.Line[:min(len(thought.Line), longestLine)]))
}
