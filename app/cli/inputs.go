package cli

import (
	"context"
	"io"
	"io/fs"

	"edgewise/internal/inputfile"
	"edgewise/internal/safefile"
)

// protectInputs returns a context under which no file is saved over one that has
// been read by then, or over the one that standard input comes from.
func protectInputs(ctx context.Context, stdin io.Reader) (_ context.Context, stop func()) {
	opened := inputfile.StartLog()
	return safefile.Protect(ctx, func() []fs.FileInfo {
		inputs := safefile.Identify(opened.Paths()...)
		if file, ok := stdin.(fs.File); ok {
			if info, err := file.Stat(); err == nil {
				inputs = append(inputs, info)
			}
		}
		return inputs
	}), opened.Stop
}
