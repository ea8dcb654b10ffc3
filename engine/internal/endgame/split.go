package endgame

import (
	"fmt"
	"slices"
	"sync"
	"sync/atomic"

	"edgewise/engine/reversi"
)

// A split is a position whose likeliest move has failed. The others will then
// probably all need searching, so idle cores may take some of them.
type split struct {
	parent         *split
	alpha, empties int
	list           []candidate
	taken          atomic.Int32
	abandoned      atomic.Bool // a move has succeeded, or the whole search is stopped
	helpers        sync.WaitGroup

	mutex sync.Mutex
	best  int
	move  reversi.Square
}

// isAbandoned reports whether work below the split has become useless.
func (s *split) isAbandoned() bool {
	for ; s != nil; s = s.parent {
		if s.abandoned.Load() {
			return true
		}
	}
	return false
}

// shareOut searches the remaining moves of a position with whatever help it can get.
func (w *worker) shareOut(list []candidate, best, alpha, empties int) (int, reversi.Square) {
	s := &split{parent: w.split, alpha: alpha, empties: empties, list: slices.Clone(list), best: best, move: reversi.Pass}
	for i := range s.list {
		takeBest(s.list[i:])
	}
	w.workOn(s)
	w.split = s.parent

	// While this goroutine waits, its core is free to help its helpers.
	w.idleCores.Add(1)
	s.helpers.Wait()
	w.idleCores.Add(-1)
	return s.best, s.move
}

func (w *worker) workOn(s *split) {
	w.split = s
	for !s.isAbandoned() {
		i := int(s.taken.Add(1)) - 1
		if i >= len(s.list) {
			return
		}
		if w.idleCores.Load() > 0 {
			w.recruit()
		}
		c := s.list[i]
		margin := -w.margin(c.next, c.other, -s.alpha-1, s.empties-1)

		s.mutex.Lock()
		if margin > s.best && !s.isAbandoned() {
			s.best, s.move = margin, c.move
			s.abandoned.Store(margin > s.alpha)
		}
		s.mutex.Unlock()
	}
}

// recruit sets an idle core to work on the highest split above this worker that
// has moves left, since those are the largest tasks.
func (w *worker) recruit() {
	var highest *split
	for s := w.split; s != nil; s = s.parent {
		if int(s.taken.Load()) < len(s.list) {
			highest = s
		}
	}
	if idle := w.idleCores.Load(); highest != nil && idle > 0 && w.idleCores.CompareAndSwap(idle, idle-1) {
		solver := w.Solver
		highest.helpers.Go(func() { solver.help(highest) })
	}
}

func (s *Solver) help(with *split) {
	defer func() {
		if cause := recover(); cause != nil {
			s.fail(with, fmt.Errorf("internal error: %v", cause))
		}
		s.idleCores.Add(1)
	}()
	helper := s.takeWorker()
	helper.workOn(with)
	s.nodes.Add(helper.nodes)
	helper.nodes = 0

	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.spare = append(s.spare, helper)
}

func (s *Solver) takeWorker() *worker {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if len(s.spare) == 0 {
		return s.newWorker()
	}
	last := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return last
}

// fail stops the whole search.
func (s *Solver) fail(at *split, err error) {
	for at.parent != nil {
		at = at.parent
	}
	at.abandoned.Store(true)
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.failure = err
}
