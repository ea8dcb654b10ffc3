// Package stoppable lets a context stop an encoder that takes none.
package stoppable

import (
	"context"
	"io"
)

// Writer returns a writer that fails once ctx has ended.
func Writer(ctx context.Context, w io.Writer) io.Writer { return writer{ctx, w} }

type writer struct {
	ctx context.Context
	to  io.Writer
}

func (w writer) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.to.Write(data)
}
