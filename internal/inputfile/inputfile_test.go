package inputfile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/iotest"

	"edgewise/engine"
)

func TestErrorsNameFileAndLineOnce(t *testing.T) {
	cause := errors.New("cause")
	for want, err := range map[string]error{
		"line 3: cause": Errorf(3, "%w", cause),
		"a:3: cause":    Named("a", Errorf(3, "%w", cause)),
		"b: cause":      Named("b", cause),
		"c: cause":      Named("outer", Named("c", cause)),
		"d: cause":      Named("d", &fs.PathError{Op: "open", Path: "d", Err: cause}),
		"cause":         Errorf(0, "%w", cause),
	} {
		if err.Error() != want || !errors.Is(err, cause) {
			t.Errorf("got %q, want %q", err, want)
		}
	}
	if err := Named("a", nil); err != nil {
		t.Errorf("nil became %v", err)
	}
}

func TestReadReportsProgress(t *testing.T) {
	path, content := filepath.Join(t.TempDir(), "file"), strings.Repeat("x", chunkBytes+1)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	var reports []engine.Progress
	data, err := Read(t.Context(), path, func(p engine.Progress) { reports = append(reports, p) })
	if err != nil || string(data) != content || len(reports) < 2 || reports[len(reports)-1].Fraction() != 1 {
		t.Errorf("read %d bytes with reports %v and error %v", len(data), reports, err)
	}
}

func TestReadRefuses(t *testing.T) {
	folder := t.TempDir()
	huge := filepath.Join(folder, "huge")
	if err := errors.Join(os.WriteFile(huge, nil, 0o600), os.Truncate(huge, MaxBytes+1)); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]error{folder: errFolder, huge: errTooLarge, huge + "r": fs.ErrNotExist} {
		if _, err := Read(t.Context(), path, nil); !errors.Is(err, want) || !strings.HasPrefix(err.Error(), path+": ") {
			t.Errorf("%s gave %v, want %v", path, err, want)
		}
	}
}

func TestReadAllOfUnknownSize(t *testing.T) {
	content := strings.Repeat("maze", 1000)
	if data, err := ReadAll(t.Context(), iotest.OneByteReader(strings.NewReader(content)), 0, nil); err != nil || string(data) != content {
		t.Errorf("read %d bytes, %v", len(data), err)
	}
	if _, err := ReadAll(t.Context(), iotest.ErrReader(io.ErrClosedPipe), 0, nil); !errors.Is(err, io.ErrClosedPipe) {
		t.Errorf("a broken pipe gave %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := ReadAll(ctx, strings.NewReader(content), 0, func(engine.Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelling gave %v", err)
	}
}
