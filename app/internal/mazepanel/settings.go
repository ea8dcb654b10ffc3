package mazepanel

import (
	"slices"

	"edgewise/app/internal/prefs"
	"edgewise/engine/maze"
	"edgewise/engine/search"
)

const (
	algorithmKey = "maze.algorithm"
	rivalKey     = "maze.rival"
	estimateKey  = "maze.estimate"
	weightKey    = "maze.weight"
	beamWidthKey = "maze.beamWidth"
	speedKey     = "maze.speed"
	exploredKey  = "maze.explored"

	noRival       = "none"
	mostWeight    = 5
	mostBeamWidth = 1 << 20
)

// settings are the user's choices for searching. They outlast the maze.
type settings struct {
	algorithms   []search.Algorithm // one, or two that race
	estimate     search.Estimate
	weight       float64
	beamWidth    int
	speed        speed
	showExplored bool
}

func loadSettings(store *prefs.Store) settings {
	s := settings{
		weight:       min(max(prefs.Get(store, weightKey, 1.0), 1), mostWeight),
		beamWidth:    min(max(prefs.Get(store, beamWidthKey, search.DefaultBeamWidth), 1), mostBeamWidth),
		speed:        prefs.Get(store, speedKey, automaticSpeed),
		showExplored: prefs.Get(store, exploredKey, true),
	}
	// An unknown name parses as the zero value, which is the default.
	first, _ := search.ParseAlgorithm(prefs.Get(store, algorithmKey, ""))
	s.estimate, _ = search.ParseEstimate(prefs.Get(store, estimateKey, ""))
	s.algorithms = []search.Algorithm{first}
	if rival, err := search.ParseAlgorithm(prefs.Get(store, rivalKey, search.Dijkstra.String())); err == nil {
		s.algorithms = append(s.algorithms, rival)
	}
	if !slices.Contains(speeds, s.speed) {
		s.speed = automaticSpeed
	}
	return s
}

func (s settings) save(store *prefs.Store) {
	prefs.Set(store, algorithmKey, s.algorithms[0].String())
	prefs.Set(store, rivalKey, noRival)
	if s.isRace() {
		prefs.Set(store, rivalKey, s.algorithms[1].String())
	}
	prefs.Set(store, estimateKey, s.estimate.String())
	prefs.Set(store, weightKey, s.weight)
	prefs.Set(store, beamWidthKey, s.beamWidth)
	prefs.Set(store, speedKey, s.speed)
	prefs.Set(store, exploredKey, s.showExplored)
}

func (s settings) isRace() bool { return len(s.algorithms) > 1 }

// searches returns the options of each lane. When an algorithm races itself,
// the second lane runs it plain, to show what the estimate and weight change.
func (s settings) searches() []search.Options {
	options := make([]search.Options, len(s.algorithms))
	for i, algorithm := range s.algorithms {
		options[i].Algorithm = algorithm
		if i == 0 || algorithm != s.algorithms[0] {
			options[i].Estimate, options[i].Weight, options[i].BeamWidth = s.estimate, s.weight, s.beamWidth
		}
	}
	return options
}

// fit replaces each choice that does not apply to a maze by one that does, and
// returns why, or "".
func (s *settings) fit(m maze.Maze) (reason string) {
	if err := (search.Options{Estimate: s.estimate}).Check(m); err != nil {
		s.estimate, reason = search.Automatic, "Back to the automatic estimate: "+err.Error()
	}
	fallbacks := []search.Algorithm{search.AStar, search.Dijkstra}
	for i, options := range s.searches() {
		if err := options.Check(m); err != nil {
			s.algorithms[i], reason = fallbacks[i], "Back to "+fallbacks[i].Title()+": "+err.Error()
		}
	}
	return reason
}
