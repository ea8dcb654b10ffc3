package pdf

import (
	"context"
	"fmt"
	"io"
	"math/bits"
	"os"
	"path/filepath"
	"runtime"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/webassembly"
	"github.com/tetratelabs/wazero"
	"github.com/tetratelabs/wazero/api"
	"github.com/tetratelabs/wazero/experimental"
)

const (
	mostMemory     = 512 << 20
	memoryPageSize = 64 << 10
)

// A compiler keeps PDFium as machine code, for this process and on disk.
type compiler struct {
	turn   chan struct{} // a lock that can be given up waiting for
	folder func() (string, error)
	cache  wazero.CompilationCache // nil until the first PDF is opened
}

var shared = &compiler{turn: make(chan struct{}, 1), folder: func() (string, error) {
	folder, err := os.UserCacheDir()
	return filepath.Join(folder, "edgewise", "pdfium"), err
}}

// withPDFium lends out a new instance, which is stopped if the context ends.
// Nothing of a document outlasts it.
func withPDFium(ctx context.Context, use func(pdfium.Pdfium) error) error {
	pool, err := shared.start(ctx)
	if err != nil {
		return fmt.Errorf("the PDF reader cannot start: %w", err)
	}
	defer pool.Close()
	library, err := pool.GetInstanceWithContext(ctx)
	if err != nil {
		return fmt.Errorf("the PDF reader cannot start: %w", err)
	}
	defer library.Close()
	return use(library)
}

// start does without the folder if that cannot be used.
func (c *compiler) start(ctx context.Context) (pdfium.Pool, error) {
	select {
	case c.turn <- struct{}{}:
		defer func() { <-c.turn }()
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	if c.cache != nil {
		return newPool(ctx, c.cache)
	}
	if folder, err := c.folder(); err == nil {
		if cache, err := wazero.NewCompilationCacheWithDir(folder); err == nil {
			pool, err := newPool(ctx, cache)
			if err != nil && ctx.Err() == nil { // if only the writing failed, the code is in memory now
				pool, err = newPool(ctx, cache)
			}
			if err == nil || ctx.Err() != nil {
				c.cache = cache
				return pool, err
			}
			_ = os.RemoveAll(folder) // it is damaged, and the next launch fills it again
		}
	}
	c.cache = wazero.NewCompilationCache()
	return newPool(ctx, c.cache)
}

func newPool(ctx context.Context, cache wazero.CompilationCache) (pdfium.Pool, error) {
	ctx = experimental.WithMemoryAllocator(ctx, experimental.MemoryAllocatorFunc(func(_, _ uint64) experimental.LinearMemory { return &memory{} }))
	return webassembly.Init(webassembly.Config{
		// One worker alone would not notice a cancel.
		Context:  experimental.WithCompilationWorkers(ctx, max(2, runtime.GOMAXPROCS(0))),
		MaxTotal: 1,
		FSConfig: wazero.NewFSConfig(), // left out, this would be the whole disk
		Stdout:   io.Discard,
		Stderr:   io.Discard,
		RuntimeConfig: wazero.NewRuntimeConfig().
			WithCoreFeatures(api.CoreFeaturesV2 | experimental.CoreFeaturesExceptionHandling).
			WithCompilationCache(cache).
			WithMemoryLimitPages(mostMemory / memoryPageSize).
			WithCloseOnContextDone(true),
	})
}

// A memory is the library's. It grows by doubling: wazero's own grows by a
// quarter, and on the way to the limit leaves four times as much garbage.
type memory struct{ bytes []byte }

func (m *memory) Free() {}

func (m *memory) Reallocate(size uint64) []byte {
	if size > uint64(cap(m.bytes)) {
		m.bytes = append(make([]byte, 0, uint64(1)<<bits.Len64(size-1)), m.bytes...)
	}
	m.bytes = m.bytes[:size]
	return m.bytes
}
