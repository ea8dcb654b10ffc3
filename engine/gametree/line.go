package gametree

import (
	"slices"

	"edgewise/engine/reversi"
)

// A Line is one way through a tree: the root, and then a node for each move, so
// that an index is a ply. An edit returns a line of a new tree, whose root is
// that line's first node.
type Line []*Node

// continued returns the line with the moves that follow its last one.
func (l Line) continued() Line {
	for next := l[len(l)-1].Next; len(next) > 0; next = next[0].Next {
		l = append(l, next[0])
	}
	return l
}

// Via returns the line that follows this one to a ply, and goes on with one of that node's Next.
func (l Line) Via(ply int, next *Node) Line { return append(slices.Clip(l[:ply+1]), next).continued() }

// Forks returns the plies at which the line begins a variation.
func (l Line) Forks() (plies []int) {
	for ply := 1; ply < len(l); ply++ {
		if l[ply] != l[ply-1].Next[0] {
			plies = append(plies, ply)
		}
	}
	return plies
}

// IsMain reports whether the line is the whole of the main line.
func (l Line) IsMain() bool { return l.Forks() == nil && len(l[len(l)-1].Next) == 0 }

// edited returns the line up to a ply, in a tree in which change has had a copy of that node.
func (l Line) edited(ply int, change func(*Node)) Line {
	copied := make(Line, ply+1)
	for i := ply; i >= 0; i-- {
		copied[i] = new(*l[i])
		copied[i].Next = slices.Clone(l[i].Next)
		if i < ply {
			copied[i].Next[slices.Index(l[i].Next, l[i+1])] = copied[i+1]
		}
	}
	change(copied[ply])
	return copied
}

// WithNote returns the line with a new note at a ply.
func (l Line) WithNote(ply int, note string) Line {
	return append(l.edited(ply, func(n *Node) { n.Note = CleanNote(note) }), l[ply+1:]...)
}

// WithMoves adds one or more moves after a ply: as the last variation there, or
// as the line's own if it had none. It returns the line through them.
func (l Line) WithMoves(ply int, moves ...reversi.Square) Line {
	first := New(reversi.Game{Moves: moves}).Root.Next[0]
	return l.edited(ply, func(n *Node) { n.Next = append(n.Next, first) }).Via(ply, first)
}

// Without deletes the move at a ply with all that follows it, and returns the line that it left.
func (l Line) Without(ply int) Line {
	return l.edited(ply-1, func(n *Node) {
		n.Next = slices.DeleteFunc(n.Next, func(next *Node) bool { return next == l[ply] })
	}).continued()
}

// Promoted makes this the main line, and the moves that it replaces variations.
func (l Line) Promoted() Line {
	for _, ply := range l.Forks() {
		l = append(l.edited(ply-1, func(n *Node) {
			copy(n.Next[1:], n.Next[:slices.Index(n.Next, l[ply])])
			n.Next[0] = l[ply]
		}), l[ply:]...)
	}
	return l
}

// Transformed returns the same line of the tree turned or mirrored.
func (l Line) Transformed(by reversi.Symmetry) Line {
	turned := Line{l[0].transformed(by)}
	for ply, node := range l[1:] {
		turned = append(turned, turned[ply].Next[slices.Index(l[ply].Next, node)])
	}
	return turned
}
