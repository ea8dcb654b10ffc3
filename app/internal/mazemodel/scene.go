package mazemodel

import (
	"context"
	"slices"

	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
)

// mostRecordedNodes bounds the memory that playback takes: about a gigabyte.
const mostRecordedNodes = 1 << 25

// A scene is a maze and its searches, ready to draw. It never changes.
type scene struct {
	maze    maze.Maze
	drawing *mazeimage.Drawing
	runs    []run // one a pane; nil before a search
}

// A run is a finished search.
type run struct {
	race.Entry
	trace *mazeimage.Trace
}

func (s scene) isOf(m maze.Maze) bool {
	return s.drawing.Shows(m) && s.maze.Moves == m.Moves && slices.Equal(s.maze.Starts, m.Starts) && slices.Equal(s.maze.Goals, m.Goals)
}

// steps returns the length of the longest recorded search.
func (s scene) steps() (steps int) {
	for _, r := range s.runs {
		if r.Result.Record != nil {
			steps = max(steps, r.Result.Record.Steps())
		}
	}
	return steps
}

func (r run) isOverAt(step int) bool {
	return r.Result.Record == nil || step >= r.Result.Record.Steps()
}

// build returns the work that makes the scene of a maze and some searches,
// reusing this scene's drawing if it can.
func (s scene) build(m maze.Maze, searches []search.Options) func(context.Context, func(engine.Progress)) (scene, error) {
	drawing := s.drawing
	return func(ctx context.Context, report func(engine.Progress)) (built scene, err error) {
		if drawing == nil || !drawing.Shows(m) {
			if drawing, err = mazeimage.Prepare(ctx, m, report); err != nil {
				return scene{}, err
			}
		}
		built = scene{maze: m, drawing: drawing}
		if len(searches) == 0 {
			return built, nil
		}
		entries, err := race.Run(ctx, m, recorded(m, searches), report)
		if err != nil {
			return scene{}, err
		}
		for _, entry := range entries {
			trace, err := drawing.Trace(ctx, m, entry.Result)
			if err != nil {
				return scene{}, err
			}
			built.runs = append(built.runs, run{entry, trace})
		}
		return built, nil
	}
}

// recorded returns the searches with their record on, if the maze allows.
func recorded(m maze.Maze, searches []search.Options) []search.Options {
	searches = slices.Clone(searches)
	for i := range searches {
		searches[i].Record = m.Len() <= mostRecordedNodes
	}
	return searches
}
