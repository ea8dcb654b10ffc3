package progress

import (
	"context"
	"io"
)

// Reader lets a decoder that takes no context be followed and stopped. It
// counts bytes, and gives at most stride of them between looks for a cancel.
func (c *Counter) Reader(r io.Reader, stride int) io.Reader { return reader{r, c, stride} }

type reader struct {
	from    io.Reader
	counter *Counter
	stride  int
}

func (r reader) Read(buffer []byte) (int, error) {
	if err := r.counter.tracker.Err(); err != nil {
		return 0, err
	}
	n, err := r.from.Read(buffer[:min(len(buffer), r.stride)])
	if stop := r.counter.Add(n); stop != nil {
		return n, stop
	}
	return n, err
}

// Writer lets an encoder that takes no context be stopped: it fails once ctx has ended.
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
