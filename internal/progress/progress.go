// Package progress is how slow work says how far it is and notices a cancel.
// Every call that counts work returns the context's error, which means stop.
package progress

import "context"

// A snapshot has the fields of engine.Progress, which this package cannot import.
type snapshot = struct {
	Stage       string
	Done, Total int64
}

// A Tracker is the context of some work, with whoever follows its progress.
// Goroutines may share one if they may share its report function.
type Tracker struct {
	context.Context
	report func(snapshot)
}

// New returns a tracker that calls report, which may be nil, with an engine.Progress.
func New[P ~snapshot](ctx context.Context, report func(P)) Tracker {
	if report == nil {
		return Silent(ctx)
	}
	return Tracker{ctx, func(s snapshot) { report(P(s)) }}
}

// Silent returns a tracker that reports to nobody.
func Silent(ctx context.Context) Tracker { return Tracker{Context: ctx} }

// Report says how far a stage is, unless the work is cancelled. The total is 0 if unknown.
func (t Tracker) Report(stage string, done, total int) error {
	if t.report != nil && t.Err() == nil {
		t.report(snapshot{stage, int64(done), int64(total)})
	}
	return t.Err()
}

// Stretches does some quick work on many items, and reports between stretches of them.
func (t Tracker) Stretches(stage string, items int, work func(from, to int)) error {
	const stretch = 1 << 16
	for from := 0; from < items; from += stretch {
		if err := t.Report(stage, from, items); err != nil {
			return err
		}
		work(from, min(from+stretch, items))
	}
	return nil
}
