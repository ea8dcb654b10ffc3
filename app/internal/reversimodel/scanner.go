package reversimodel

import (
	"fmt"
	"strings"
	"time"

	"edgewise/app/internal/background"
	"edgewise/engine/stability"
)

const (
	scanSteps = len(stability.Trace{})
	scanPace  = 700 * time.Millisecond
)

// A Scanner steps through the scanner's two passes over the chosen edge.
type Scanner struct {
	*shared
	clock     *background.Slot
	inspector *Inspector

	edge subject
	done int // steps, from 0 to scanSteps
}

// follow starts again on a new edge, and pauses while its tab is hidden.
func (s *Scanner) follow() {
	if !s.inspector.shows(ScannerTab) {
		s.clock.Cancel()
	}
	if edge := s.inspector.Verdict().subject; edge != s.edge {
		s.clock.Cancel()
		s.edge, s.done = edge, 0
	}
}

// Step returns the latest step, and how many are done.
func (s *Scanner) Step() (step stability.Step, done int) {
	if s.done > 0 {
		step = stability.Scan(s.edge.Edge)[s.done-1]
	}
	return step, s.done
}

// Running reports whether the scanner steps by itself.
func (s *Scanner) Running() bool { return s.clock.Busy() }

// CanMove reports whether there is such a step to go to.
func (s *Scanner) CanMove(by int) bool { return s.done+by >= 0 && s.done+by <= scanSteps }

// Move goes forwards or backwards.
func (s *Scanner) Move(by int) {
	defer s.act()()
	s.inspector.Tab.Set(ScannerTab)
	s.clock.Cancel()
	s.done = min(max(s.done+by, 0), scanSteps)
}

// RunOrPause lets the scanner step by itself, or stops it.
func (s *Scanner) RunOrPause() {
	defer s.act()()
	s.inspector.Tab.Set(ScannerTab)
	if s.follow(); s.Running() {
		s.clock.Cancel()
		return
	}
	s.done %= scanSteps
	s.pace(s.clock, 0, func() time.Duration {
		if s.done++; s.done == scanSteps {
			s.clock.Cancel()
		}
		return scanPace
	})
}

// Text says what the latest step read, and what the new state means.
func (s *Scanner) Text() string {
	step, done := s.Step()
	if done == 0 {
		return "The scanner reads the edge once from each end.\n" +
			"Each pass finds one side of a disc anchored, guarded or open. A disc is stable if one side is anchored or both are guarded."
	}
	return fmt.Sprintf("Step %d of %d. Pass %d reads %v, %s: from “%v” to “%v”.\n%s", done, scanSteps, 1+(done-1)/stability.EdgeLength,
		s.edge.Side.Square(step.Index), strings.ToLower(step.Read.String()), step.From, step.To, step.To.Meaning())
}
