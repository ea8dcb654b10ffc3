// Package gametree holds a game of Reversi with its variations, notes and tags.
//
// A node never changes once it is in a tree. An edit copies the nodes from the
// root down to the change and shares the rest, so keeping every version is cheap.
package gametree

import (
	"strings"
	"unicode"

	"edgewise/engine/reversi"
)

// A Tree is a game with its variations. As in a [reversi.Game], passes are left out.
type Tree struct {
	Start reversi.Position
	Root  *Node // stands for Start; its Move is Pass

	Black, White string
	Event, Date  string
	Result       string // of the main line
	Tags         []Tag  // whatever else its file said of it, such as Site or Round
}

// A Node is a move, and what may follow it.
type Node struct {
	Move reversi.Square
	Note string  // as [CleanNote] leaves it
	Tags []Tag   // whatever else its file said of the move, under SGF's names
	Next []*Node // the line's own move, then the variations; a move may come twice
}

// A Tag is a named value that is kept, but not understood.
type Tag struct{ Name, Value string }

// New returns the tree of a game that has no variations.
func New(game reversi.Game) Tree {
	root := &Node{Move: reversi.Pass}
	last := root
	for _, move := range game.Moves {
		last.Next = []*Node{{Move: move}}
		last = last.Next[0]
	}
	return Tree{Start: game.Start, Root: root, Black: game.Black, White: game.White, Event: game.Event, Date: game.Date, Result: game.Result}
}

// MainLine returns the game as it was played.
func (t Tree) MainLine() Line { return Line{t.Root}.continued() }

// Game returns one of the tree's lines as a game. Only the main line has the result.
func (t Tree) Game(line Line) reversi.Game {
	game := reversi.Game{Start: t.Start, Black: t.Black, White: t.White, Event: t.Event, Date: t.Date}
	for _, node := range line[1:] {
		game.Moves = append(game.Moves, node.Move)
	}
	if line.IsMain() {
		game.Result = t.Result
	}
	return game
}

func (n *Node) transformed(by reversi.Symmetry) *Node {
	turned := *n
	turned.Move, turned.Next = n.Move.Transformed(by), nil
	for _, next := range n.Next {
		turned.Next = append(turned.Next, next.transformed(by))
	}
	return &turned
}

// CleanNote returns text as files can hold it: with line feeds and tabs for its
// only control characters, and no space around it or at the end of a line.
func CleanNote(text string) string {
	lines := strings.Split(strings.Map(func(c rune) rune {
		if unicode.IsControl(c) && c != '\n' && c != '\t' {
			return -1
		}
		return c
	}, text), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimRightFunc(line, unicode.IsSpace)
	}
	return strings.TrimSpace(strings.Join(lines, "\n"))
}
