package app

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"edgewise/internal/safefile"
)

// graceTime is how long an interrupted command has to end by itself.
const graceTime = 300 * time.Millisecond

// catchSignals returns a context that ends when the program is told to. A command
// that waits on a terminal or a pipe never looks at it, so the program then exits
// without that command, unless beWaitedFor was called.
func catchSignals() (ctx context.Context, beWaitedFor, stop func()) {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as nohup has it
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, release := signal.NotifyContext(context.Background(), signals...)
	waitedFor, beWaitedFor := context.WithCancel(context.Background())
	context.AfterFunc(ctx, func() {
		select {
		case <-waitedFor.Done():
		case <-time.After(graceTime):
			signal.Reset(os.Interrupt) // another Ctrl-C does not wait for a save to be undone
			safefile.Finish()
			fmt.Fprintln(os.Stderr, "edgewise: interrupted")
			os.Exit(130)
		}
	})
	return ctx, beWaitedFor, func() {
		beWaitedFor()
		release()
	}
}
