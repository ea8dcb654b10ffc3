package mazemodel

import (
	"slices"

	"edgewise/app/internal/prefs"
	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/words"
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
	mostBeamWidth = 1 << 20
)

// MostWeight is the largest weight of an estimate.
const MostWeight = 5

// Settings are the user's choices for searching. They outlast the maze.
type Settings struct {
	Algorithm, Rival search.Algorithm
	Compare          bool // the rival runs beside the algorithm, while there is room
	Estimate         search.Estimate
	Weight           float64
	BeamWidth        int
	Speed            Speed
	ShowExplored     bool
}

func loadSettings(store *prefs.Store) Settings {
	s := Settings{
		Rival:        search.Dijkstra,
		Weight:       min(max(prefs.Get(store, weightKey, 1.0), 1), MostWeight),
		BeamWidth:    min(max(prefs.Get(store, beamWidthKey, search.DefaultBeamWidth), 1), mostBeamWidth),
		Speed:        prefs.Get(store, speedKey, automaticSpeed),
		ShowExplored: prefs.Get(store, exploredKey, true),
	}
	// An unknown name parses as the zero value, which is the default.
	s.Algorithm, _ = search.ParseAlgorithm(prefs.Get(store, algorithmKey, s.Algorithm.String()))
	s.Estimate, _ = search.ParseEstimate(prefs.Get(store, estimateKey, s.Estimate.String()))
	if rival, err := search.ParseAlgorithm(prefs.Get(store, rivalKey, noRival)); err == nil {
		s.Rival, s.Compare = rival, true
	}
	if !slices.Contains(Speeds, s.Speed) {
		s.Speed = automaticSpeed
	}
	return s
}

func (s Settings) save(store *prefs.Store) {
	prefs.Set(store, algorithmKey, s.Algorithm.String())
	prefs.Set(store, rivalKey, noRival)
	if s.Compare {
		prefs.Set(store, rivalKey, s.Rival.String())
	}
	prefs.Set(store, estimateKey, s.Estimate.String())
	prefs.Set(store, weightKey, s.Weight)
	prefs.Set(store, beamWidthKey, s.BeamWidth)
	prefs.Set(store, speedKey, s.Speed)
	prefs.Set(store, exploredKey, s.ShowExplored)
}

// searches returns the options of the algorithm and of its rival. When an algorithm
// races itself, the rival runs plain, to show what the estimate and weight change.
func (s Settings) searches() []search.Options {
	first := search.Options{Algorithm: s.Algorithm, Estimate: s.Estimate, Weight: s.Weight, BeamWidth: s.BeamWidth}
	second := first
	if second.Algorithm = s.Rival; s.Rival == s.Algorithm {
		second = search.Options{Algorithm: s.Rival}
	}
	return []search.Options{first, second}
}

// fit replaces each choice that does not apply to a maze by one that does, and
// returns why, or "".
func (s *Settings) fit(m maze.Maze) (reason string) {
	if err := (search.Options{Estimate: s.Estimate}).Check(m); err != nil {
		s.Estimate, reason = search.Automatic, "Back to the automatic estimate: "+err.Error()
	}
	if err := s.searches()[0].Check(m); err != nil {
		s.Algorithm, reason = search.AStar, "Back to A*: "+err.Error()
	}
	if err := s.searches()[1].Check(m); err != nil {
		s.Rival, reason = search.Dijkstra, "Back to Dijkstra: "+err.Error()
	}
	return words.Sentence(reason)
}
