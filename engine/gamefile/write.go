package gamefile

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

// WritePosition writes a line of OBF: 64 squares and the side to move.
func WritePosition(w io.Writer, p reversi.Position) error {
	_, err := fmt.Fprintf(w, "%v;\n", p)
	return err
}

// WriteTranscript writes each game as a line of moves, without names. A game
// that does not begin as usual, or has no moves, has its position first.
func WriteTranscript(w io.Writer, games ...reversi.Game) error {
	for _, game := range games {
		if _, err := game.Positions(); err != nil {
			return err
		}
		line := game.Transcript()
		if game.Start != reversi.Start() || line == "" {
			line = strings.TrimSpace(game.Start.String() + " " + line)
		}
		if _, err := fmt.Fprintln(w, line); err != nil {
			return err
		}
	}
	return nil
}

// WritePGN writes games as PGN, with "--" for a pass. A game that does not begin
// as usual has its position in a FEN tag.
func WritePGN(w io.Writer, games ...reversi.Game) error {
	for _, game := range games {
		if _, err := Write(w, "PGN", gametree.New(game)); err != nil {
			return err
		}
	}
	return nil
}

// Write writes a game as "PGN", "SGF", "GGF" or a "transcript". It returns what
// the game has and the format cannot hold, such as "variations" and "notes".
func Write(w io.Writer, format string, tree gametree.Tree) (lost []string, err error) {
	if err := checkMoves(tree.Root, tree.Start, 1); err != nil {
		return nil, err
	}
	d := &draft{Tree: tree, game: tree.Game(tree.MainLine())}
	positions, _ := d.game.Positions()
	d.last = positions[len(positions)-1]
	switch format {
	case "PGN":
		d.writePGN()
	case "SGF":
		d.writeSGF()
	case "GGF":
		d.writeGGF()
	case "transcript":
		d.loseAllButTheMainLine()
		d.loseIf(d.Black+d.White+d.Event+d.Date != "", "names")
		d.loseIf(len(d.Tags) > 0, "tags")
		d.loseIf(d.Result != "" && !d.last.Over(), "result")
		return d.lost, WriteTranscript(w, d.game)
	default:
		return nil, fmt.Errorf("%q is not a format that games are written in", format)
	}
	_, err = io.WriteString(w, d.text.String())
	return d.lost, err
}

func checkMoves(node *gametree.Node, position reversi.Position, number int) error {
	for _, next := range node.Next {
		after, err := position.Play(next.Move)
		if err != nil {
			return fmt.Errorf("move %d is illegal: %w", number, err)
		}
		if err := checkMoves(next, after, number+1); err != nil {
			return err
		}
	}
	return nil
}

// A draft is a legal game being written.
type draft struct {
	gametree.Tree
	game reversi.Game     // the main line
	last reversi.Position // of the main line

	text      strings.Builder
	lineStart int
	lost      []string
}

func (d *draft) loseIf(has bool, what string) {
	if has && !slices.Contains(d.lost, what) {
		d.lost = append(d.lost, what)
	}
}

const lostMarks = "marks on moves"

func (d *draft) loseAllButTheMainLine() {
	d.loseIf(anyNode(d.Root, func(n *gametree.Node) bool { return len(n.Next) > 1 }), "variations")
	d.loseIf(anyNode(d.Root, func(n *gametree.Node) bool { return n.Note != "" }), "notes")
	d.loseIf(anyNode(d.Root, func(n *gametree.Node) bool { return len(n.Tags) > 0 }), lostMarks)
}

// anyNode reports whether a node, or one that follows it in any variation, fits.
func anyNode(node *gametree.Node, fits func(*gametree.Node) bool) bool {
	return fits(node) || slices.ContainsFunc(node.Next, func(next *gametree.Node) bool { return anyNode(next, fits) })
}

// add writes a word after a gap, or on a new line if this one is full.
func (d *draft) add(gap, word string) {
	const width = 79
	if used := d.text.Len() - d.lineStart; used > 0 && used+len(gap)+len(word) > width {
		d.endLine()
	} else if used > 0 {
		d.text.WriteString(gap)
	}
	d.text.WriteString(word)
}

func (d *draft) endLine() {
	if d.text.Len() > d.lineStart {
		d.text.WriteByte('\n')
		d.lineStart = d.text.Len()
	}
}

// line writes a line of its own.
func (d *draft) line(text string) {
	d.endLine()
	d.text.WriteString(text + "\n")
	d.lineStart = d.text.Len()
}

// A turn is a legal position, and who is due to move or pass in it.
type turn struct {
	position reversi.Position
	due      reversi.Colour
}

func (t turn) mover() reversi.Colour { return t.position.Settled().Turn }

func (t turn) after(move reversi.Square) turn {
	position, _ := t.position.Play(move)
	return turn{position, t.mover().Opponent()}
}
