package safefile

import (
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"syscall"
	"testing"
)

// oldFile returns the path of a file that holds "old", alone in its folder.
func oldFile(t *testing.T, mode fs.FileMode) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "maze.txt")
	check(t, os.WriteFile(path, []byte("old"), mode))
	check(t, os.Chmod(path, mode))
	return path
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func writeNew(w io.Writer) error {
	_, err := io.WriteString(w, "new")
	return err
}

// expect checks a file's content, and the names of all that its folder holds.
func expect(t *testing.T, path, content string, names ...string) {
	t.Helper()
	if got, err := os.ReadFile(path); err != nil || string(got) != content {
		t.Errorf("the file holds %.20q (%v), want %q", got, err, content)
	}
	got, err := fs.Glob(os.DirFS(filepath.Dir(path)), "*")
	if err != nil || !slices.Equal(got, names) {
		t.Errorf("the folder holds %q (%v), want %q", got, err, names)
	}
}

func needUnix(t *testing.T) {
	t.Helper()
	if runtime.GOOS == "windows" {
		t.Skip("skipped: Windows has other links and permissions")
	}
}

func TestCreatesAndReplaces(t *testing.T) {
	for _, path := range []string{filepath.Join(t.TempDir(), "maze.txt"), oldFile(t, 0o644)} {
		check(t, Write(t.Context(), path, writeNew))
		expect(t, path, "new", "maze.txt")
	}
}

func TestAFullDiskLeavesTheOldFile(t *testing.T) {
	path := oldFile(t, 0o644)
	err := Write(t.Context(), path, func(w io.Writer) error {
		_, err := w.Write(make([]byte, 1<<20)) // more than is buffered
		check(t, err)
		return &fs.PathError{Op: "write", Path: "temporary", Err: syscall.ENOSPC}
	})
	if !errors.Is(err, syscall.ENOSPC) || err.Error() != path+": cannot be saved: "+syscall.ENOSPC.Error() {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old", "maze.txt")
}

func TestCancellingStopsTheWriterAndLeavesTheOldFile(t *testing.T) {
	for _, size := range []int{0, 10, 1 << 20} {
		path := oldFile(t, 0o644)
		ctx, cancel := context.WithCancel(t.Context())
		err := Write(ctx, path, func(w io.Writer) error {
			cancel()
			if _, err := w.Write(make([]byte, size)); size == 1<<20 && err == nil {
				t.Error("a long write went on")
			}
			return nil
		})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%d bytes: got %v", size, err)
		}
		expect(t, path, "old", "maze.txt")
	}
}

func TestAPanicLeavesTheOldFile(t *testing.T) {
	needUnix(t)
	path := oldFile(t, 0o644)
	defer func() {
		if recover() == nil {
			t.Error("the panic was swallowed")
		}
		expect(t, path, "old", "maze.txt")
	}()
	check(t, Write(t.Context(), path, func(io.Writer) error { panic("a fault in an encoder") }))
}

func TestALinkIsWrittenThrough(t *testing.T) {
	needUnix(t)
	path := oldFile(t, 0o644)
	link := filepath.Join(t.TempDir(), "link.txt")
	check(t, os.Symlink(path, link))
	check(t, Write(t.Context(), link, writeNew))
	expect(t, path, "new", "maze.txt")
	if target, err := os.Readlink(link); err != nil || target != path {
		t.Errorf("the link leads to %q (%v)", target, err)
	}
}

func TestPermissionsAreKept(t *testing.T) {
	needUnix(t)
	for _, mode := range []fs.FileMode{0o600, 0o666} {
		path := oldFile(t, mode)
		check(t, Write(t.Context(), path, writeNew))
		info, err := os.Stat(path)
		if check(t, err); info.Mode() != mode {
			t.Errorf("%v became %v", mode, info.Mode())
		}
	}
}

func TestRefusalsNameTheFileAndTheCause(t *testing.T) {
	path := oldFile(t, 0o444)
	folder := filepath.Dir(path)
	for target, cause := range map[string]string{path: "read-only", folder: "not a regular file", filepath.Join(folder, "absent", "a.txt"): ""} {
		err := Write(t.Context(), target, writeNew)
		if err == nil || !strings.HasPrefix(err.Error(), target+": cannot be saved: ") || !strings.Contains(err.Error(), cause) || strings.Contains(err.Error(), ".edgewise-") {
			t.Errorf("%s: got %v", target, err)
		}
	}
	expect(t, path, "old", "maze.txt")
}

func TestAReadOnlyFolderLeavesTheOldFile(t *testing.T) {
	if needUnix(t); os.Geteuid() == 0 {
		t.Skip("skipped: no folder is read-only to root")
	}
	path := oldFile(t, 0o644)
	check(t, os.Chmod(filepath.Dir(path), 0o555))
	t.Cleanup(func() { check(t, os.Chmod(filepath.Dir(path), 0o755)) })
	if err := Write(t.Context(), path, writeNew); !errors.Is(err, fs.ErrPermission) {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old", "maze.txt")
}
