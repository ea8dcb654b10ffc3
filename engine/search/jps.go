package search

import (
	"errors"

	"edgewise/engine/maze"
)

var jumpPoint = method{
	name:    "jps",
	title:   "Jump point search",
	summary: "A* that leaps along straight lines and stops only where a wall may force a turn, so it finds a shortest path with far fewer nodes.",

	ranksByCost: true, ranksByEstimate: true, revises: true,
	newList: newHeap,
	refusal: func(m maze.Maze) error {
		if m.Graph != nil || m.Grid.Terrain() != maze.Flat {
			return errors.New("jump point search needs a grid of plain walls and floor, where all moves are alike")
		}
		return nil
	},
}
