// Package engine runs work in the background and streams its progress over a
// channel. The packages below it hold the algorithms; none imports a toolkit.
//
// Slow functions throughout the engine share one shape: they take a context,
// which stops them, and a report function, which may be nil. [Start] turns
// any such function into a [Job].
package engine

import (
	"context"
	"fmt"
)

// A Job is work running in its own goroutine. It streams reports of type P and
// ends with a result of type R. A job that nobody reads leaks nothing.
type Job[P, R any] struct {
	progress chan P
	done     chan struct{}
	cancel   context.CancelFunc
	result   R
	err      error
}

// Start runs work in a new goroutine. The work may call report from any
// goroutine until it returns; report never blocks. A panic in work becomes the
// job's error.
func Start[P, R any](ctx context.Context, work func(ctx context.Context, report func(P)) (R, error)) *Job[P, R] {
	ctx, cancel := context.WithCancel(ctx)
	job := &Job[P, R]{progress: make(chan P, 1), done: make(chan struct{}), cancel: cancel}
	go func() {
		defer job.finish()
		job.result, job.err = work(ctx, job.report)
	}()
	return job
}

// Progress returns the channel of reports, which is closed when the job ends.
// A newer report replaces an unread one, so a slow reader never slows the job.
func (j *Job[P, R]) Progress() <-chan P { return j.progress }

// Done returns a channel that is closed when the job has ended.
func (j *Job[P, R]) Done() <-chan struct{} { return j.done }

// Wait blocks until the job has ended and returns its result.
func (j *Job[P, R]) Wait() (R, error) {
	<-j.done
	return j.result, j.err
}

// Cancel asks the job to stop, and returns without waiting for it.
func (j *Job[P, R]) Cancel() { j.cancel() }

func (j *Job[P, R]) report(latest P) {
	for {
		select {
		case j.progress <- latest:
			return
		default:
		}
		select {
		case <-j.progress:
		default:
		}
	}
}

func (j *Job[P, R]) finish() {
	if cause := recover(); cause != nil {
		j.err = fmt.Errorf("internal error: %v", cause)
	}
	j.cancel()
	close(j.progress)
	close(j.done)
}
