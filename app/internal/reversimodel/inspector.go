package reversimodel

import (
	"fmt"
	"slices"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Tab is a page beside the board. Those before ReviewTab are about the chosen edge.
type Tab int

// The tabs.
const (
	WhyTab Tab = iota
	ScannerTab
	ValueTab
	GameTab
	ReviewTab
	LearnTab
)

// An Inspector is the selection: an edge, a disc on it, and the tab that explains them.
type Inspector struct {
	*shared
	Tab *Option[Tab]

	method *Option[stability.Method]
	game   *Game
	replay *Replay

	side  stability.Side
	seen  reversi.Board   // when the side was last chosen or followed
	disc  int             // the one that the user asked about, or NoDisc
	typed *stability.Edge // looked at in place of the side
	draft *string         // what the user is typing, which may be no edge yet
}

// Side returns the chosen side, even while a typed edge is looked at.
func (in *Inspector) Side() stability.Side { return in.side }

// Verdict returns the answer about the chosen edge.
func (in *Inspector) Verdict() Verdict {
	if in.typed != nil {
		return Verdict{subject{*in.typed, stability.Top, true}, in.method.Get()}
	}
	return Verdict{subject{Edge: in.side.Edge(in.game.Position().Board), Side: in.side}, in.method.Get()}
}

func (in *Inspector) shows(tab Tab) bool { return in.alone && in.Tab.Get() == tab }

// OnEdge reports whether the tab is one about the chosen edge.
func (in *Inspector) OnEdge() bool { return in.Tab.Get() < ReviewTab }

// ShowEdge goes to a tab about the chosen edge.
func (in *Inspector) ShowEdge() {
	if !in.OnEdge() {
		in.Tab.Set(WhyTab)
	}
}

// Inspect chooses a side at the user's wish, and so shows a tab about it.
func (in *Inspector) Inspect(side stability.Side) {
	defer in.act()()
	in.Choose(side)
	in.ShowEdge()
}

// Choose looks at a side of the board.
func (in *Inspector) Choose(side stability.Side) {
	defer in.act()()
	in.side, in.seen, in.disc, in.typed, in.draft = side, in.game.Position().Board, NoDisc, nil, nil
}

// follow goes to the edge that changed most, unless the chosen one changed too.
func (in *Inspector) follow() {
	board := in.game.Position().Board
	changed := (board.Black ^ in.seen.Black) | (board.White ^ in.seen.White)
	in.seen = board
	sides := stability.Sides()
	most := slices.MaxFunc(sides[:], func(a, b stability.Side) int { return a.Mask(changed).Count() - b.Mask(changed).Count() })
	if in.side.Mask(changed) == 0 && most.Mask(changed) != 0 {
		in.Choose(most)
	}
}

// Asked returns the disc that the user asked about, if it is there.
func (in *Inspector) Asked() stability.Mask {
	if in.disc == NoDisc {
		return 0
	}
	return in.Verdict().Edge.Discs() & (1 << in.disc)
}

// Focus returns the disc to explain: the user's, or else the most telling one.
func (in *Inspector) Focus() int {
	v := in.Verdict()
	return firstOf(in.Asked(), v.Missed(), v.Flippable(), v.Edge.Discs())
}

func (in *Inspector) focusOn(disc int) {
	in.disc = disc
	in.Tab.Set(WhyTab)
	if !in.alone && in.Asked() != 0 {
		in.tell(Notice{Text: in.Verdict().reason(disc)})
	}
}

// MoveFocus goes to the next disc to the right (1) or the left (-1).
func (in *Inspector) MoveFocus(step int) {
	defer in.act()()
	const length = stability.EdgeLength
	for distance := 1; distance <= length; distance++ {
		if i := (in.Focus() + distance*step + length) % length; in.Verdict().Edge.Discs().Has(i) {
			in.focusOn(i)
			return
		}
	}
}

// Ask explains a disc of the edge, and replays a line that flips it if there is one.
func (in *Inspector) Ask(disc int) {
	defer in.act()()
	in.focusOn(disc)
	if v := in.Verdict(); in.Asked()&v.Flippable() != 0 {
		in.replay.startOnEdge(v, disc)
	}
}

// ReplayFlip replays the line of the disc in focus, or of the first that has one.
func (in *Inspector) ReplayFlip() {
	flippable := in.Verdict().Flippable()
	in.Ask(firstOf(in.Asked()&flippable, flippable))
}

// Text returns the edge as it is written, or as far as the user has typed it.
func (in *Inspector) Text() string {
	if in.draft != nil {
		return *in.draft
	}
	return in.Verdict().Edge.String()
}

// Type judges an edge that is not on the board, as soon as the text is one.
func (in *Inspector) Type(text string) {
	defer in.act()()
	in.draft = &text
	if in.Tab.Get() == GameTab {
		in.Tab.Set(WhyTab)
	}
	edge, err := stability.ParseEdge(text)
	if err != nil {
		in.tell(Notice{Text: "Type eight of x (black), o (white) and - (empty)."})
		return
	}
	in.typed, in.disc = &edge, NoDisc
	if in.game.SettingUp.Get() {
		in.tell(Notice{Text: fmt.Sprintf("Enter puts this on the %v edge.", in.side)})
	}
}

// Submit reports whether the text is an edge. In Set Up it goes on the chosen side.
func (in *Inspector) Submit() bool {
	defer in.act()()
	edge, err := stability.ParseEdge(in.Text())
	if err != nil {
		in.tell(Notice{Text: err.Error() + ".", Warning: true})
	} else if in.game.SettingUp.Get() {
		in.game.SetBoard(in.side.WithEdge(in.game.Position().Board, edge))
		in.Choose(in.side)
	}
	return err == nil
}

// EndTyping puts back the edge that is judged, in place of one half typed.
func (in *Inspector) EndTyping() {
	if in.draft != nil {
		defer in.act()()
		in.draft = nil
	}
}
