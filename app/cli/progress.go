package cli

import (
	"context"
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"github.com/spf13/cobra"
	"golang.org/x/term"

	"edgewise/engine"
)

// quietStart is how long work may run before it earns a progress bar.
const quietStart = 300 * time.Millisecond

// runJob runs work as a background job and waits for it, showing its progress
// on standard error if that is a terminal.
func runJob[R any](cmd *cobra.Command, work func(context.Context, func(engine.Progress)) (R, error)) (R, error) {
	job := engine.Start(cmd.Context(), work)
	if file, ok := unescaped(cmd.ErrOrStderr()).(*os.File); ok && term.IsTerminal(int(file.Fd())) {
		showProgress(file, job.Progress())
	}
	return job.Wait()
}

func showProgress(terminal io.Writer, reports <-chan engine.Progress) {
	const steps = 1000
	began := time.Now()
	var bar *progressbar.ProgressBar
	for progress := range reports {
		if time.Since(began) < quietStart {
			continue
		}
		if bar == nil {
			bar = progressbar.NewOptions(steps, progressbar.OptionSetWriter(terminal),
				progressbar.OptionSetPredictTime(false), progressbar.OptionThrottle(50*time.Millisecond))
		}
		bar.Describe(progress.Stage)
		// A bar that fills stops drawing, and a later stage may follow.
		_ = bar.Set(min(steps-1, int(progress.Fraction()*steps)))
	}
	if bar != nil {
		_ = bar.Clear()
	}
}
