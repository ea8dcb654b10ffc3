package background

import (
	"context"
	"slices"
	"testing"
	"time"

	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// newQueuedRunner returns a runner whose callbacks wait for the test to run them.
func newQueuedRunner(t *testing.T) (*Runner, chan func()) {
	queue := make(chan func(), 100)
	runner := NewRunner(func(callback func()) { queue <- callback })
	t.Cleanup(runner.Shutdown)
	return runner, queue
}

func answer(text string) func(context.Context, func(int)) (string, error) {
	return func(context.Context, func(int)) (string, error) { return text, nil }
}

func TestSupersededResultIsDropped(t *testing.T) {
	runner, queue := newQueuedRunner(t)
	slot := runner.NewSlot()
	var shown []string
	show := func(text string, _ error) { shown = append(shown, text) }

	Run(slot, answer("old"), nil, show)
	alreadyQueued := <-queue
	Run(slot, answer("new"), nil, show)
	alreadyQueued()
	(<-queue)()

	if !slices.Equal(shown, []string{"new"}) || slot.Busy() || !runner.Idle() {
		t.Errorf("shown %q, busy %v, idle %v", shown, slot.Busy(), runner.Idle())
	}
}

func TestOneFrameIsPendingAtMost(t *testing.T) {
	runner, queue := newQueuedRunner(t)
	finished := make(chan struct{})
	var latest int
	Run(runner.NewSlot(), func(_ context.Context, report func(int)) (string, error) {
		defer close(finished)
		for n := range 100_000 {
			report(n)
		}
		return "", nil
	}, func(n int) { latest = n }, func(string, error) {})

	<-finished
	for !runner.Idle() {
		callback := <-queue
		if len(queue) > 0 {
			t.Fatalf("%d more frames are pending", len(queue))
		}
		callback()
	}
	if latest != 99_999 {
		t.Errorf("the last report shown is %d", latest)
	}
}

func TestCancelledClockStops(t *testing.T) {
	runner, queue := newQueuedRunner(t)
	slot := runner.NewSlot()
	ticks := 0
	Tick(slot, func(time.Duration) {
		if ticks++; ticks == 3 {
			slot.Cancel()
		}
	})
	for !runner.Idle() {
		(<-queue)()
	}
	runner.Shutdown()
	for len(queue) > 0 {
		(<-queue)()
	}
	if ticks != 3 {
		t.Errorf("%d ticks, want 3", ticks)
	}
}

func TestShutdownNeedsNoReader(t *testing.T) {
	runner, queue := newQueuedRunner(t)
	Run(runner.NewSlot(), answer("late"), nil, func(string, error) { t.Error("a result came after shutdown") })
	late := <-queue
	runner.Shutdown()
	late()
}
