package progress

import (
	"image"
	"iter"
	"sync/atomic"
)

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

// Rows yields the rows of an area, as one stage. It stops short once the work is
// cancelled, and the outcome must then be thrown away.
func (t Tracker) Rows(stage string, area image.Rectangle) iter.Seq[int] {
	return func(yield func(int) bool) {
		counter := t.Counter(stage, area.Dx()*area.Dy(), 128<<10)
		for y := area.Min.Y; y < area.Max.Y; y++ {
			if counter.Add(area.Dx()) != nil || !yield(y) {
				return
			}
		}
	}
}
