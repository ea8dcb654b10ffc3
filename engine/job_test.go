package engine_test

import (
	"context"
	"errors"
	"strings"
	"sync"
	"testing"

	"go.uber.org/goleak"

	"edgewise/engine"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func countTo(limit int) func(context.Context, func(int)) (int, error) {
	return func(_ context.Context, report func(int)) (int, error) {
		for n := 1; n <= limit; n++ {
			report(n)
		}
		return limit, nil
	}
}

func TestUnreadReportsAreReplaced(t *testing.T) {
	job := engine.Start(t.Context(), countTo(1000))
	if result, err := job.Wait(); result != 1000 || err != nil {
		t.Fatalf("Wait() = %d, %v", result, err)
	}
	if last := <-job.Progress(); last != 1000 {
		t.Errorf("the report left is %d, want the newest", last)
	}
	if _, open := <-job.Progress(); open {
		t.Error("the progress channel is still open")
	}
}

func TestReportsArriveInOrder(t *testing.T) {
	previous := 0
	for n := range engine.Start(t.Context(), countTo(50_000)).Progress() {
		if n <= previous {
			t.Fatalf("report %d came after %d", n, previous)
		}
		previous = n
	}
	if previous != 50_000 {
		t.Errorf("the last report is %d", previous)
	}
}

func TestWorkersMayReportTogether(t *testing.T) {
	job := engine.Start(t.Context(), func(ctx context.Context, report func(int)) (int, error) {
		var workers sync.WaitGroup
		for range 4 {
			workers.Go(func() { _, _ = countTo(5000)(ctx, report) })
		}
		workers.Wait()
		return 0, nil
	})
	last := 0
	for last = range job.Progress() {
		continue
	}
	if last != 5000 {
		t.Errorf("the last report is %d, want 5000", last)
	}
}

func TestCancelStopsTheWork(t *testing.T) {
	job := engine.Start(t.Context(), func(ctx context.Context, report func(int)) (int, error) {
		for ctx.Err() == nil {
			report(1)
		}
		return 0, ctx.Err()
	})
	<-job.Progress()
	job.Cancel()
	if _, err := job.Wait(); !errors.Is(err, context.Canceled) {
		t.Errorf("Wait() gave %v, want context.Canceled", err)
	}
}

func TestPanicBecomesAnError(t *testing.T) {
	job := engine.Start(t.Context(), func(context.Context, func(int)) (int, error) { panic("out of discs") })
	if _, err := job.Wait(); err == nil || !strings.Contains(err.Error(), "out of discs") {
		t.Errorf("Wait() gave %v, want the panic's cause", err)
	}
}
