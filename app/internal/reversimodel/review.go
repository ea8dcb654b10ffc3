package reversimodel

import (
	"context"
	"slices"
	"strings"

	"edgewise/app/internal/background"
	"edgewise/app/internal/reversitext"
	"edgewise/engine/reversi"
	"edgewise/engine/review"
)

// A Review judges every move of the main line, and then of the line on show. It
// keeps verdicts by position and move, so no move is judged twice, whichever
// line it is met in and however often the work is stopped.
type Review struct {
	*shared
	slot       *background.Slot
	evaluation *Option[bool]
	game       *Game
	inspector  *Inspector
	replay     *Replay

	subject  reviewed
	main     *record
	verdicts map[playedMove]review.Verdict
	stopped  bool
}

// reviewed is what tells one game from another.
type reviewed struct {
	loads int
	start reversi.Position
}

type playedMove struct {
	before reversi.Position
	move   reversi.Square
}

// reviewOptions are those of the command, unless the model must be quick.
func (s *shared) reviewOptions() review.Options {
	if s.Rough {
		return review.Options{ExactFrom: 8, Depth: 1}
	}
	return review.DefaultOptions()
}

func (r *Review) follow() {
	now := r.game.history.Now
	if subject := (reviewed{r.game.loads, now.Start}); subject != r.subject {
		r.slot.Cancel()
		r.subject, r.verdicts, r.stopped = subject, map[playedMove]review.Verdict{}, false
	}
	if r.main == nil || r.main.tree.Root != now.tree.Root {
		r.main = momentOf(now.tree, now.tree.MainLine(), 0).record
	}
	switch {
	case !r.Shown() || r.stopped:
		r.slot.Cancel()
	case !r.slot.Busy():
		r.judgeNext(r.main, now.record)
	}
}

// Shown reports whether verdicts are on show. In a game against the computer
// they would be advice, and take its time, so they wait to be asked for.
func (r *Review) Shown() bool {
	playing := r.game.computer != reversi.Empty && !r.main.positions[len(r.main.Moves)].Over()
	return r.alone && r.game.exercise == nil && (!playing || r.inspector.shows(ReviewTab))
}

// Graphed reports whether the graph shows the review, and not the stable discs.
func (r *Review) Graphed() bool {
	return r.Shown() && (r.evaluation.Get() || r.inspector.shows(ReviewTab))
}

// judgeNext starts on the last run of moves that have no verdict.
func (r *Review) judgeNext(lines ...*record) {
	for _, line := range lines {
		isDone := func(ply int) bool { _, done := r.at(line, ply); return done }
		last := len(line.Moves)
		for last > 0 && isDone(last) {
			last--
		}
		first := last
		for first > 0 && !isDone(first) {
			first--
		}
		if first < last {
			r.judge(reversi.Game{Start: line.positions[first], Moves: line.Moves[first:last]})
			return
		}
	}
}

func (r *Review) judge(moves reversi.Game) {
	options := r.reviewOptions()
	learn := func(verdicts review.Review) {
		for _, v := range verdicts {
			r.verdicts[playedMove{v.Before, v.Move}] = v
		}
		r.follow()
		r.OnChange()
	}
	background.Run(r.slot, func(ctx context.Context, report func(review.Review)) (review.Review, error) {
		return review.Game(ctx, moves, options, report)
	}, learn, func(verdicts review.Review, err error) {
		r.stopped = r.Failed("Cannot review the game", err)
		learn(verdicts)
	})
}

// at returns the verdict on a line's move, counted from 1.
func (r *Review) at(line *record, ply int) (v review.Verdict, done bool) {
	if ply < 1 || ply > len(line.Moves) {
		return v, false
	}
	v, done = r.verdicts[playedMove{line.positions[ply-1].Settled(), line.Moves[ply-1]}]
	v.Ply = ply
	return v, done
}

// ofMainLine returns the verdicts that are done.
func (r *Review) ofMainLine() (verdicts review.Review) {
	for i := range r.main.Moves {
		if v, done := r.at(r.main, i+1); done {
			verdicts = append(verdicts, v)
		}
	}
	return verdicts
}

// Mistakes returns the main line's, worst first.
func (r *Review) Mistakes() []review.Verdict { return r.ofMainLine().Mistakes() }

// Running reports whether moves are being judged.
func (r *Review) Running() bool { return r.slot.Busy() }

// Stopped reports whether the user stopped the review.
func (r *Review) Stopped() bool { return r.stopped }

// Resume goes on with the moves that are not done.
func (r *Review) Resume() {
	defer r.act()()
	r.stopped = false
}

// ShowMistake goes to a move of the main line, and replays a better line in its place.
func (r *Review) ShowMistake(ply int) {
	defer r.act()()
	r.game.SettingUp.Set(false)
	r.game.showMainLine(ply)
	r.ShowBetterLine()
}

// ShowNextMistake shows the next worse move, or else the worst.
func (r *Review) ShowNextMistake() {
	if mistakes := r.Mistakes(); len(mistakes) > 0 {
		shown := slices.IndexFunc(mistakes, func(v review.Verdict) bool { return v.Ply == r.MainPly() })
		r.ShowMistake(mistakes[(shown+1)%len(mistakes)].Ply)
	}
}

// MainPly returns the move on the board if it is one of the main line, and else 0.
func (r *Review) MainPly() int {
	if now := r.game.history.Now; now.Ply < now.Fork() {
		return now.Ply
	}
	return 0
}

func (r *Review) onBoard() (v review.Verdict, done bool) {
	return r.at(r.game.Now().record, r.game.Now().Ply)
}

// HasBetterLine reports whether the move on the board lost anything.
func (r *Review) HasBetterLine() bool {
	v, _ := r.onBoard()
	return v.Better != nil && r.Shown()
}

// ShowBetterLine replays best play in place of the move on the board.
func (r *Review) ShowBetterLine() {
	defer r.act()()
	if v, _ := r.onBoard(); v.Better != nil {
		r.replay.startBetterLine(v)
	}
}

// KeepAsNotes gives each mistake of the main line a note, and its better line as
// a variation. What the game has already is not added again.
func (r *Review) KeepAsNotes() {
	defer r.act()()
	r.game.showMainLine(r.MainPly())
	now, mistakes := r.game.history.Now, r.Mistakes()
	tree := now.tree
	for _, v := range mistakes {
		line := tree.MainLine()
		if note := reversitext.Note(v); !strings.Contains(line[v.Ply].Note, note) {
			tree.Root = line.WithNote(v.Ply, line[v.Ply].Note+"\n"+note).WithMoves(v.Ply-1, v.Better...)[0]
		}
	}
	if tree.Root == now.tree.Root {
		r.tell(Notice{Text: "The game has all these notes already."})
		return
	}
	r.game.edit(momentOf(tree, tree.MainLine(), now.Ply))
	r.tell(Notice{Text: "Each mistake now has a note and its better line. Save the game to keep them."})
}
