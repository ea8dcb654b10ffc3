package cli

import (
	"path/filepath"
	"runtime/debug"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

// BenchmarkPerfect4k reads, solves and exports a picture of 16 million cells.
func BenchmarkPerfect4k(b *testing.B) {
	args := []string{"solve", corpus.Path(b, "mazes/pictures/perfect4k.png"), "-o", filepath.Join(b.TempDir(), "solved.png")}
	for b.Loop() {
		b.StopTimer()
		debug.FreeOSMemory() // so that each run starts as a new program does
		b.StartTimer()
		var output strings.Builder
		if code := (Program{Out: &output, Err: &output}).Run(b.Context(), args); code != exitAnswered {
			b.Fatalf("exit %d: %s", code, &output)
		}
	}
}
