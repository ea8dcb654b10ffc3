package player

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"edgewise/engine/internal/alphabeta"
	"edgewise/engine/reversi"
)

// MonteCarlo returns a player that knows nothing but the rules. It plays random
// games to the end, steering them towards the moves that have won most (UCT).
func MonteCarlo(playouts int, seed uint64) Player { return monteCarlo{playouts, seed} }

type monteCarlo struct {
	playouts int
	seed     uint64
}

func (m monteCarlo) Think(ctx context.Context, p reversi.Position, report func(Thought)) (Thought, error) {
	const playoutsPerReport = 256
	own, opposing := p.Sides()
	root, dice := new(treeNode), diceFor(m.seed, p)
	root.expand(own, opposing)
	for done := 1; done <= m.playouts && len(root.children) > 1; done++ {
		root.visit(own, opposing, dice)
		if done%playoutsPerReport == 0 {
			if ctx.Err() != nil {
				return root.thought(), ctx.Err()
			}
			tell(report, root.thought())
		}
	}
	return root.thought(), nil
}

// A treeNode is a move with the record of the playouts that went through it.
type treeNode struct {
	children []treeNode
	visits   int32
	halves   int32 // two for each win of the side that made the move, one for a draw
	move     reversi.Square
}

func (n *treeNode) expand(own, opposing reversi.Squares) {
	moves := reversi.Moves(own, opposing)
	if moves == 0 && reversi.Moves(opposing, own) != 0 {
		n.children = []treeNode{{move: reversi.Pass}}
		return
	}
	n.children = make([]treeNode, 0, moves.Count())
	for move := range moves.All() {
		n.children = append(n.children, treeNode{move: move})
	}
}

// visit plays one game through the node, and returns the halves won by the owner of own.
func (n *treeNode) visit(own, opposing reversi.Squares, dice *rand.Rand) (halves int32) {
	const visitsToExpand = 4 // sooner would cost memory and tell little
	if n.children == nil && n.visits >= visitsToExpand {
		n.expand(own, opposing)
	}
	if len(n.children) == 0 {
		halves = playout(own, opposing, dice)
	} else {
		child := n.mostUrgent()
		next, other := alphabeta.After(own, opposing, child.move)
		halves = 2 - child.visit(next, other, dice)
	}
	n.visits++
	n.halves += 2 - halves
	return halves
}

// mostUrgent returns the child whose share of wins could plausibly be highest.
func (n *treeNode) mostUrgent() (urgent *treeNode) {
	doubt, highest := math.Log(float64(n.visits))/2, -1.0
	for i := range n.children {
		child := &n.children[i]
		if child.visits == 0 {
			return child
		}
		visits := float64(child.visits)
		if hope := float64(child.halves)/2/visits + math.Sqrt(doubt/visits); hope > highest {
			urgent, highest = child, hope
		}
	}
	return urgent
}

func playout(own, opposing reversi.Squares, dice *rand.Rand) (halves int32) {
	for sign := 1; ; sign = -sign {
		moves := reversi.Moves(own, opposing)
		if moves == 0 && reversi.Moves(opposing, own) == 0 {
			return int32(1 + sign*cmp.Compare(own.Count(), opposing.Count()))
		}
		own, opposing = alphabeta.After(own, opposing, anyOf(moves, dice))
	}
}

// thought follows the most visited moves.
func (n *treeNode) thought() Thought {
	thought := Thought{Move: reversi.Pass, Nodes: int64(n.visits)}
	for at := *n; len(at.children) > 0; {
		at = slices.MaxFunc(at.children, func(a, b treeNode) int { return cmp.Compare(a.visits, b.visits) })
		thought.Line = append(thought.Line, at.move)
		thought.Move, thought.Depth = thought.Line[0], len(thought.Line)
	}
	return thought
}
