package progress_test

import (
	"context"
	"errors"
	"io"
	"slices"
	"strings"
	"sync"
	"testing"

	"edgewise/engine"
	"edgewise/internal/progress"
)

// listen returns a tracker, and the Done of each report that it has made.
func listen(ctx context.Context) (progress.Tracker, *[]int64) {
	var done []int64
	var mutex sync.Mutex
	return progress.New(ctx, func(p engine.Progress) {
		mutex.Lock()
		defer mutex.Unlock()
		done = append(done, p.Done)
	}), &done
}

func TestReportPassesOnItsFigures(t *testing.T) {
	var got engine.Progress
	err := progress.New(t.Context(), func(p engine.Progress) { got = p }).Report("Reading", 2, 5)
	if want := (engine.Progress{Stage: "Reading", Done: 2, Total: 5}); got != want || err != nil {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestCounterReportsNowAndThenAndNeverPastItsTotal(t *testing.T) {
	tracker, done := listen(t.Context())
	counter := tracker.Counter("Reading", 20, 10)
	for range 7 {
		if err := counter.Add(4); err != nil {
			t.Fatal(err)
		}
	}
	if !slices.Equal(*done, []int64{4, 16, 20}) {
		t.Errorf("reported %v", *done)
	}
}

func TestGoroutinesShareACounter(t *testing.T) {
	tracker, done := listen(t.Context())
	counter := tracker.Counter("Playing", 800, 1)
	var group sync.WaitGroup
	for range 8 {
		group.Go(func() {
			for range 100 {
				_ = counter.Add(1)
			}
		})
	}
	group.Wait()
	if most := slices.Max(*done); most != 800 {
		t.Errorf("counted to %d", most)
	}
}

func TestStretchesCoverEveryItemOnce(t *testing.T) {
	tracker, done := listen(t.Context())
	var starts []int64
	next := 0
	err := tracker.Stretches("Preparing", 200_000, func(from, to int) {
		if from != next {
			t.Errorf("went from %d to %d", next, from)
		}
		starts, next = append(starts, int64(from)), to
	})
	if err != nil || next != 200_000 || len(starts) < 2 || !slices.Equal(*done, starts) {
		t.Errorf("ended at %d with %v, and reported %v", next, err, *done)
	}
}

func TestReaderCountsWhatItGives(t *testing.T) {
	tracker, done := listen(t.Context())
	text, err := io.ReadAll(tracker.Counter("Decoding", 7, 1).Reader(strings.NewReader("a maze."), 3))
	if string(text) != "a maze." || err != nil || !slices.Equal(*done, []int64{3, 6, 7}) {
		t.Errorf("read %q, %v, and reported %v", text, err, *done)
	}
}

func TestEverythingNoticesACancel(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	tracker := progress.New(ctx, func(engine.Progress) { t.Error("reported after the cancel") })
	_, reading := tracker.Counter("", 1, 1).Reader(strings.NewReader("x"), 1).Read(make([]byte, 1))
	_, writing := progress.Writer(ctx, io.Discard).Write([]byte("x"))
	for name, err := range map[string]error{
		"nil":       progress.New[engine.Progress](ctx, nil).Report("", 0, 0),
		"Report":    tracker.Report("", 0, 0),
		"Stretches": tracker.Stretches("", 1, func(int, int) { t.Error("worked after the cancel") }),
		"Add":       tracker.Counter("", 100, 100).Add(1),
		"Reader":    reading,
		"Writer":    writing,
	} {
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s returned %v", name, err)
		}
	}
}
