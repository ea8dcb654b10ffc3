package search

import "edgewise/engine/maze"

var depthFirst = method{
	name:    "dfs",
	title:   "Depth-first",
	summary: "Expands the node it found last, following one passage to its end before it backs up to try another.",

	newList: func(Options) openList { return new(stack) },
	warning: func(maze.Maze, Options) string {
		return "Depth-first search takes the first path it finds, which may be far from the shortest."
	},
}

// A stack is an open list that gives the newest node first.
type stack []maze.Node

func (s *stack) reset(listOwner) { *s = (*s)[:0] }

func (s *stack) push(e entry) { *s = append(withRoom(*s), e.node) }

func (s *stack) pop() maze.Node {
	last := len(*s) - 1
	if last < 0 {
		return maze.NoNode
	}
	node := (*s)[last]
	*s = (*s)[:last]
	return node
}
