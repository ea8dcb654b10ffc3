package mazemodel

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"time"

	"edgewise/app/internal/background"
	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

// A search follows a drag up to these sizes. A larger one waits for the pointer to rest.
const (
	mostLiveNodes = 1 << 21
	// A stroke shows only when its search ends, and a picture's path is slow to draw.
	mostLivePaintedPixels = 1 << 18
	// Measuring from landmarks takes some fifty searches, and needs a progress bar.
	mostLiveLandmarkPlaces = 1 << 17

	restTime = 150 * time.Millisecond
)

// A Solver keeps the scene up with the document and the settings.
type Solver struct {
	Warning string // of a choice that can miss the shortest path

	m         *Model
	scene     scene
	wantsPath bool // the user has asked for a path, so every change gets one
	solving   *model.Task

	// A drag changes the maze faster than a big one can be redrawn, and a job
	// superseded on every change would never finish; so a running job is left to
	// end, and then run once more.
	following *background.Slot
	isBehind  bool
	next      func() // runs once the scene has caught up; may be nil
}

// IsRace reports whether two searches are on show.
func (s *Solver) IsRace() bool { return s.m.Settings.Compare && s.m.Display.IsAlone }

// Searches returns the options of each pane.
func (s *Solver) Searches() []search.Options {
	if s.IsRace() {
		return s.m.Settings.searches()
	}
	return s.m.Settings.searches()[:1]
}

// HasResult reports whether a search is on show.
func (s *Solver) HasResult() bool { return s.scene.runs != nil }

// standIn returns an earlier search to show while a slow one is run again, or nil.
func (s *Solver) standIn() *mazeimage.Trace {
	if s.solving.Busy() || s.following.Busy() {
		return s.scene.earlier
	}
	return nil
}

// CanStop reports whether a search or its playback is running.
func (s *Solver) CanStop() bool { return s.solving.Busy() || s.m.Playback.IsPlaying() }

// Check returns why options do not apply to the open maze.
func (s *Solver) Check(options search.Options) error {
	if !s.m.Document.HasMaze() {
		return nil
	}
	return options.Check(s.m.Document.Maze())
}

// Solve searches the maze, and plays the search from its start.
func (s *Solver) Solve() {
	s.m.Files.onceReady(func() {
		s.wantsPath = true
		s.search(s.m.Playback.replay)
	})
}

// Stop cancels a search that is running, or else pauses its playback.
func (s *Solver) Stop() {
	if s.solving.Busy() {
		s.solving.Cancel()
		s.m.say("The search was cancelled.")
	}
	s.m.Playback.Seek(s.m.Playback.Step())
}

// Clear takes the search off the maze.
func (s *Solver) Clear() {
	s.wantsPath = false
	s.update()
}

// Configure changes the settings, and searches again if a search is on show.
func (s *Solver) Configure(change func(*Settings)) {
	change(&s.m.Settings)
	s.update()
}

// Compare starts a race with the rival, or ends it.
func (s *Solver) Compare(on bool) {
	s.Configure(func(settings *Settings) { settings.Compare = on })
	if on {
		s.Solve()
	}
}

// SetBeamWidth takes a width as it was typed.
func (s *Solver) SetBeamWidth(text string) {
	if width, err := strconv.Atoi(text); err == nil && width >= 1 && width <= mostBeamWidth {
		s.Configure(func(settings *Settings) { settings.BeamWidth = width })
	} else {
		s.m.say("A beam's width is a whole number from 1 to " + words.Count(mostBeamWidth) + ".")
	}
}

func (s *Solver) search(then func()) {
	if s.following.Busy() {
		s.next = func() { s.search(then) }
		return
	}
	s.m.Playback.pause()
	build, isDragging := s.scene.build(s.m.Document.history.Now, s.Searches()), s.m.Editor.isDragging()
	model.RunTask(s.solving, "Searching", func(ctx context.Context, report func(engine.Progress)) (scene, error) {
		if isDragging && !waitFor(ctx, restTime) {
			return scene{}, ctx.Err()
		}
		return build(ctx, report)
	}, func(built scene, err error) {
		if s.show(built, err) {
			then()
		}
	})
	s.m.redraw()
}

// waitFor reports whether a time passed before the context ended.
func waitFor(ctx context.Context, delay time.Duration) bool {
	select {
	case <-time.After(delay):
		return true
	case <-ctx.Done():
		return false
	}
}

// update follows a change of the maze or the settings.
func (s *Solver) update() {
	if s.m.Document.HasMaze() {
		s.fitSettings()
		s.solving.Cancel()
		s.m.Playback.pause()
		s.m.checker.follow()
		s.follow()
	}
	s.m.Settings.save(s.m.env.Prefs)
	s.m.redraw()
}

func (s *Solver) fitSettings() {
	if reason := s.m.Settings.fit(s.m.Document.Maze()); reason != "" {
		s.m.say(reason)
	}
	var warnings []string
	for _, options := range s.Searches() {
		warnings = append(warnings, options.Warning(s.m.Document.Maze()))
	}
	s.Warning = strings.TrimSpace(strings.Join(slices.Compact(warnings), " "))
}

func (s *Solver) follow() {
	now, isDragging := s.m.Document.history.Now, s.m.Editor.isDragging()
	if s.isBehind = s.following.Busy() && isDragging; s.isBehind {
		return
	}
	var searches []search.Options
	var earlier *mazeimage.Trace
	s.next = nil
	switch {
	case !s.wantsPath || !s.m.Document.HasEnds() || now.isUnchecked:
	case s.isLive(now.Maze):
		searches = s.Searches()
	default:
		if s.scene.hasEndsOf(now.Maze) && now.doubt == "" {
			earlier = s.scene.lastTrace()
		}
		s.next = func() { s.search(func() {}) }
	}
	background.Run(s.following, s.scene.build(now, searches), nil, func(built scene, err error) {
		built.earlier = earlier
		s.show(built, err)
		if next := s.next; s.isBehind {
			s.follow()
		} else if next != nil {
			s.next = nil
			next()
		}
	})
}

func (s *Solver) isLive(m maze.Maze) bool {
	if m.Picture != nil && !s.scene.drawing.Shows(m) {
		return m.Len() <= mostLivePaintedPixels
	}
	if s.m.Settings.Estimate == search.Landmarks {
		return m.Len() <= mostLiveLandmarkPlaces
	}
	return m.Len() <= mostLiveNodes
}

// restart drops every job, and shows the first scene of a new document.
func (s *Solver) restart(first scene) {
	s.solving.Cancel()
	s.following.Cancel()
	s.m.checker.task.Cancel()
	s.wantsPath, s.isBehind, s.next = false, false, nil
	s.fitSettings()
	s.show(first, nil)
}

// show puts a scene on screen at its last moment, and reports whether it could.
func (s *Solver) show(built scene, err error) bool {
	if s.m.env.Failed("Cannot search this maze", err) {
		return false
	}
	if s.scene = built; int(s.m.Display.Hovered) >= built.maze.Len() { // a place was deleted
		s.m.Display.Hovered = maze.NoNode
	}
	s.m.Playback.clock.end = built.steps()
	s.m.Playback.Seek(built.steps())
	return true
}
