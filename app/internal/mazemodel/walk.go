package mazemodel

import (
	"edgewise/engine/maze"
	"edgewise/internal/words"
)

// HasElevations reports whether the maze is real ground.
func (d *Document) HasElevations() bool { return d.Maze().HasElevations() }

// Walk returns the measures of the path on show over real ground, or nil.
func (l Pane) Walk() *maze.Walk {
	if r, isOver := l.run(); isOver {
		return r.Result.Walk
	}
	return nil
}

func walkSentence(r *run, explored string) string {
	return words.Clauses(words.WalkingTime(r.Result.Cost), words.Metres(r.Result.Walk.Climb)+" of climb", explored)
}
