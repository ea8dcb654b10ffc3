package reversimodel

import (
	"slices"

	"edgewise/app/internal/reversitext"
	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

// play follows a move that the game has, and otherwise adds it. Nothing is ever replaced.
func (g *Game) play(square reversi.Square) error {
	now := g.history.Now
	if _, err := now.given().Play(square); err != nil {
		return err
	}
	tree, line, ply := now.tree, now.line, now.Ply
	known := slices.IndexFunc(line[ply].Next, func(next *gametree.Node) bool { return next.Move == square })
	switch {
	case known >= 0 && g.computer != reversi.Empty: // the line ends there, so that the computer answers afresh
		g.history.Checkpoint()
		g.history.Now = momentOf(tree, line.Via(ply, line[ply].Next[known])[:ply+2], ply+1)
	case !now.atEnd() && now.Moves[ply] == square:
		g.GoTo(ply + 1)
	case known >= 0:
		g.history.Now = momentOf(tree, line.Via(ply, line[ply].Next[known]), ply+1)
	case now.atEnd() && now.Result != "" && ply > 0: // a game that was resigned keeps its end
		g.edit(momentOf(tree, line.WithMoves(ply-1, now.LastMove(), square), ply+1))
	default:
		g.edit(momentOf(tree, line.WithMoves(ply, square), ply+1))
	}
	return nil
}

// InVariation reports whether the line on show is not the main line.
func (g *Game) InVariation() bool { return !g.Now().line.IsMain() }

// ShowMainLine goes back to where the line on show left the main line.
func (g *Game) ShowMainLine() {
	defer g.act()()
	now := g.history.Now
	g.showMainLine(min(now.Ply, now.Fork()-1))
}

func (g *Game) showMainLine(ply int) {
	now := g.history.Now
	if g.exercise = nil; !now.line.IsMain() {
		g.history.Now = momentOf(now.tree, now.tree.MainLine(), ply)
	}
	g.GoTo(ply)
}

// DeleteVariation deletes the innermost variation that the board is in, or else the one ahead.
func (g *Game) DeleteVariation() {
	defer g.act()()
	now := g.history.Now
	forks := now.line.Forks()
	if forks == nil {
		return
	}
	passed, _ := slices.BinarySearch(forks, now.Ply+1)
	fork := forks[max(0, passed-1)]
	g.edit(momentOf(now.tree, now.line.Without(fork), min(now.Ply, fork-1)))
	g.Status.Say("Deleted the variation. Undo brings it back.")
}

// PromoteVariation makes the line on show the main line.
func (g *Game) PromoteVariation() {
	defer g.act()()
	now := g.history.Now
	tree := now.tree
	tree.Result = ""
	g.edit(momentOf(tree, now.line.Promoted(), now.Ply))
	g.Status.Say("This is now the main line. The old one is a variation, and its result no longer stands.")
}

// Alternatives spells the start of each line that the game has for the move on
// the board, that move's own among them, and says which is on show.
func (m Moment) Alternatives() (lines []string, shown int) {
	const longest = 3
	if m.Ply == 0 {
		return nil, 0
	}
	siblings := m.line[m.Ply-1].Next
	for _, node := range siblings {
		moves := m.tree.Game(m.line.Via(m.Ply-1, node)).Moves[m.Ply-1:]
		text := reversitext.Moves(moves[:min(len(moves), longest)])
		if len(moves) > longest {
			text += "…"
		}
		lines = append(lines, text)
	}
	return lines, slices.Index(siblings, m.line[m.Ply])
}

// ShowAlternative shows one of [Moment.Alternatives], counting round and round.
func (g *Game) ShowAlternative(index int) {
	defer g.act()()
	if now := g.history.Now; now.Ply > 0 {
		siblings := now.line[now.Ply-1].Next
		g.history.Now = momentOf(now.tree, now.line.Via(now.Ply-1, siblings[index%len(siblings)]), now.Ply)
	}
}

// NoteWriter returns a function that changes the note of the move that is on the
// board now, even if the computer has played on by the time that it is called.
func (g *Game) NoteWriter() func(note string) {
	history, asked := g.history, g.history.Now
	return func(note string) {
		defer g.act()()
		now, ply := g.history.Now, asked.Ply
		if g.history == history && ply < len(now.line) && gametree.CleanNote(note) != now.Note(ply) {
			g.edit(momentOf(now.tree, now.line.WithNote(ply, note), now.Ply))
		}
	}
}
