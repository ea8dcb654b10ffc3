package inputfile

import (
	"maps"
	"slices"
	"sync"
)

// A Log lists the files that [Open] opens, so that none is later overwritten. It
// hears of all that the program opens, since not every reader takes a context.
type Log struct{ paths map[string]bool }

var logs = struct {
	sync.Mutex
	running map[*Log]bool
}{running: map[*Log]bool{}}

// StartLog returns an empty log, which runs until Stop.
func StartLog() *Log {
	logs.Lock()
	defer logs.Unlock()
	l := &Log{paths: map[string]bool{}}
	logs.running[l] = true
	return l
}

// Stop ends the log.
func (l *Log) Stop() {
	logs.Lock()
	defer logs.Unlock()
	delete(logs.running, l)
}

// Paths returns the files so far.
func (l *Log) Paths() []string {
	logs.Lock()
	defer logs.Unlock()
	return slices.Collect(maps.Keys(l.paths))
}

func logOpened(path string) {
	logs.Lock()
	defer logs.Unlock()
	for l := range logs.running {
		l.paths[path] = true
	}
}
