// Package parallel shares numbered tasks among all the cores.
package parallel

import (
	"context"
	"fmt"
	"runtime"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// A Task does the work that has a number.
type Task func(ctx context.Context, number int) error

// Do runs tasks 0 to count-1, and stops at the first error or panic. Each
// goroutine calls newTask once, so a task may keep state that it need not share.
func Do(ctx context.Context, count int, newTask func() Task) error {
	group, ctx := errgroup.WithContext(ctx)
	var taken atomic.Int64
	for range min(count, runtime.GOMAXPROCS(0)) {
		group.Go(func() (err error) {
			defer func() {
				if cause := recover(); cause != nil {
					err = fmt.Errorf("internal error: %v", cause)
				}
			}()
			task := newTask()
			for err == nil {
				number := int(taken.Add(1)) - 1
				if number >= count {
					break
				}
				if err = ctx.Err(); err == nil {
					err = task(ctx, number)
				}
			}
			return err
		})
	}
	return group.Wait()
}

// Each is Do for a task that keeps no state.
func Each(ctx context.Context, count int, task Task) error {
	return Do(ctx, count, func() Task { return task })
}
