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
	runs    []run  // one a pane; nil before a search
	note    string // on the places' own h, and whether the searches took it

	// earlier is the search from before a stroke, which guides the brush until a slow one can be run again.
	earlier *mazeimage.Trace
}

// A run is a finished search.
type run struct {
	race.Entry
	trace *mazeimage.Trace
}

// Note says whether the searches on show took the places' own h, and where that is inconsistent.
func (s *Solver) Note() string { return s.scene.note }

func (s scene) isOf(m maze.Maze) bool {
	return s.drawing.Shows(m) && s.maze.Moves == m.Moves && s.hasEndsOf(m)
}

func (s scene) hasEndsOf(m maze.Maze) bool {
	return slices.Equal(s.maze.Starts, m.Starts) && slices.Equal(s.maze.Goals, m.Goals)
}

func (s scene) hasNoPath() bool { return len(s.runs) > 0 && s.runs[0].Verdict == race.NoPath }

// lastTrace returns the latest search that was shown, or nil.
func (s scene) lastTrace() *mazeimage.Trace {
	if len(s.runs) > 0 {
		return s.runs[0].trace
	}
	return s.earlier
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
// reusing this scene's drawing if it can. Of a picture in doubt it keeps only a
// search that finds no path, which shows where to look.
func (s scene) build(now state, searches []search.Options) func(context.Context, func(engine.Progress)) (scene, error) {
	m, drawing := now.Maze, s.drawing
	return func(ctx context.Context, report func(engine.Progress)) (built scene, err error) {
		switch {
		case drawing != nil && drawing.Shows(m):
		case drawing != nil && m.Graph != nil:
			drawing, err = drawing.Edited(ctx, m)
		case drawing != nil && m.Picture != nil:
			drawing, err = drawing.Retouched(ctx, m, now.traced)
		default:
			drawing, err = mazeimage.Prepare(ctx, m, report)
		}
		built = scene{maze: m, drawing: drawing}
		if err != nil || len(searches) == 0 {
			return built, err
		}
		entries, err := race.Run(ctx, m, recorded(m, searches), report)
		if err != nil {
			return scene{}, err
		}
		if now.doubt != "" && entries[0].Verdict != race.NoPath {
			return built, nil
		}
		for _, entry := range entries {
			trace, err := drawing.Trace(ctx, m, entry.Result)
			if err != nil {
				return scene{}, err
			}
			if built.runs = append(built.runs, run{entry, trace}); built.note == "" {
				built.note = entry.Options.Note(ctx, m)
			}
		}
		return built, nil
	}
}

// recorded returns the searches with their record on, if the maze allows, and timed without it.
func recorded(m maze.Maze, searches []search.Options) []search.Options {
	searches = slices.Clone(searches)
	for i := range searches {
		searches[i].Record, searches[i].Retime = m.Len() <= mostRecordedNodes, true
	}
	return searches
}
