package progress

import "sync/atomic"

// A Counter adds up the work of one stage. Goroutines may share one.
type Counter struct {
	tracker      Tracker
	stage        string
	total, every int
	done, due    atomic.Int64
}

// Counter begins a stage of total units of work. It reports, and looks for a
// cancel, at the first Add and then once in every so many units.
func (t Tracker) Counter(stage string, total, every int) *Counter {
	return &Counter{tracker: t, stage: stage, total: total, every: every}
}

// Add counts work done. It is cheap enough to call for each line of a file.
func (c *Counter) Add(work int) error {
	done := c.done.Add(int64(work))
	if done < c.due.Load() {
		return nil
	}
	c.due.Store(done + int64(c.every))
	return c.tracker.Report(c.stage, int(min(done, int64(c.total))), c.total)
}
