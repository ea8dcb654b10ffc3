package reversimodel

import (
	"context"
	"fmt"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
	"edgewise/engine/stability"
	"edgewise/internal/lists"
)

const drillPace = 1100 * time.Millisecond

// A Drill puts exercises on the board, one at a time, in front of the user's
// game. It never changes that game.
type Drill struct {
	*shared
	slot, clock *background.Slot
	game        *Game
	inspector   *Inspector
	review      *Review

	exercises []exercise
	at        int
	answer    *answer        // nil while the question is open
	given     bool           // the answer was asked for, not found
	side      stability.Side // that was chosen in the user's game
}

// Active reports whether an exercise is on the board.
func (d *Drill) Active() bool { return d.game.exercise != nil }

// follow leaves the exercise for whatever is about the user's game.
func (d *Drill) follow() {
	if !d.alone || d.game.SettingUp.Get() || d.inspector.shows(ReviewTab) {
		d.Leave()
	}
	if !d.Active() {
		d.slot.Cancel()
		d.clock.Cancel()
	}
}

// Leave brings back the user's game.
func (d *Drill) Leave() {
	if d.Active() {
		defer d.act()()
		d.game.exercise = nil
		d.inspector.Choose(d.side)
	}
}

// StartLesson begins one of [Lessons].
func (d *Drill) StartLesson(index int) { d.start(lessons(), index) }

func (d *Drill) mistakesOf(colour reversi.Colour) []review.Verdict {
	return lists.Filter(d.review.Mistakes(), func(v review.Verdict) bool { return v.Before.Turn == colour })
}

// CanPractise reports whether the review has found a mistake by a colour.
func (d *Drill) CanPractise(colour reversi.Colour) bool { return len(d.mistakesOf(colour)) > 0 }

// Practise asks for a better move than each of a colour's mistakes, worst first.
func (d *Drill) Practise(colour reversi.Colour) {
	if d.CanPractise(colour) {
		d.start(lists.Map(d.mistakesOf(colour), exerciseOf), 0)
	}
}

func (d *Drill) start(exercises []exercise, at int) {
	defer d.act()()
	if !d.Active() {
		d.side = d.inspector.side
	}
	d.slot.Cancel()
	d.exercises, d.at, d.answer = exercises, at, nil
	d.game.SettingUp.Set(false)
	d.show(nil)
	d.inspector.Choose(stability.Top) // where every lesson is
}

// show puts a line on the board, at its first move. It has a tree of its own, which gives nothing away.
func (d *Drill) show(line []reversi.Square) {
	d.game.exercise = &Moment{newRecord(reversi.Game{Start: d.exercises[d.at].Start, Moves: line}), min(1, len(line))}
	d.inspector.Tab.Set(LearnTab)
}

// Asking reports whether the user's move is awaited.
func (d *Drill) Asking() bool { return d.Active() && d.answer == nil && !d.slot.Busy() }

// try takes a move in the exercise's position as the user's answer.
func (d *Drill) try(move reversi.Square) {
	e, options := d.exercises[d.at], d.reviewOptions()
	if d.game.Now().Ply > 0 {
		d.tell(Notice{Text: "Try again goes back to the question."})
	} else if _, err := e.Start.Play(move); err != nil {
		d.tell(Notice{Text: err.Error() + ".", Warning: true})
	} else if a, found := e.prepared(move); found {
		d.playOut(a, false)
	} else {
		d.answer = nil
		d.show([]reversi.Square{move})
		background.Run(d.slot, func(ctx context.Context, _ func(struct{})) (answer, error) {
			return e.judge(ctx, move, options)
		}, nil, func(a answer, err error) {
			defer d.act()()
			if !d.Failed("Cannot judge the move", err) {
				d.playOut(a, false)
			}
		})
	}
}

// playOut steps through an answer, until the user's next act.
func (d *Drill) playOut(a answer, given bool) {
	d.slot.Cancel()
	d.answer, d.given = &a, given
	d.show(a.line)
	d.playOn()
}

func (d *Drill) playOn() {
	d.pace(d.clock, drillPace, func() time.Duration {
		defer d.act()()
		if d.game.GoTo(d.game.Now().Ply + 1); !d.game.Now().atEnd() {
			d.playOn() // since an act stops the clock
		}
		return drillPace
	})
}

// Answered reports whether a move has been judged.
func (d *Drill) Answered() bool { return d.Active() && d.answer != nil }

// Solved reports whether the right move is on the board.
func (d *Drill) Solved() bool { return d.Answered() && d.answer.right }

// TryAgain goes back to the question.
func (d *Drill) TryAgain() { d.start(d.exercises, d.at) }

// ShowAnswer plays out the right move.
func (d *Drill) ShowAnswer() {
	defer d.act()()
	e := d.exercises[d.at]
	a, _ := e.prepared(e.Root.Next[0].Move)
	d.playOut(a, true)
}

// HasNext reports whether another exercise follows.
func (d *Drill) HasNext() bool { return d.Active() && d.at+1 < len(d.exercises) }

// Next begins the next exercise.
func (d *Drill) Next() { d.start(d.exercises, d.at+1) }

// Title names the exercise, and its place among the others.
func (d *Drill) Title() string {
	return fmt.Sprintf("%s (%d of %d)", d.exercises[d.at].Event, d.at+1, len(d.exercises))
}

// Question returns what the exercise asks.
func (d *Drill) Question() string { return d.exercises[d.at].Root.Note }

// Outcome says whether the move was right, and why.
func (d *Drill) Outcome() (verdict, why string) {
	switch a := d.answer; {
	case a == nil && d.slot.Busy():
		return "Working it out…", ""
	case a == nil:
		return "", ""
	case d.given:
		return fmt.Sprintf("The answer is %v.", a.line[0]), a.text
	case a.right:
		return fmt.Sprintf("Right: %v.", a.line[0]), a.text
	default:
		return fmt.Sprintf("Not %v.", a.line[0]), a.text
	}
}
