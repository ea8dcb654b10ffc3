//go:build unix

package safefile

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
)

func TestADanglingLinkIsWrittenThrough(t *testing.T) {
	root := t.TempDir()
	check(t, os.MkdirAll(filepath.Join(root, "deep", "er"), 0o700))
	check(t, os.Symlink("deep/er", filepath.Join(root, "short")))
	check(t, os.Symlink("short/../maze.txt", filepath.Join(root, "second")))
	check(t, os.Symlink("second", filepath.Join(root, "first")))
	check(t, Write(t.Context(), filepath.Join(root, "first"), writeNew))
	expect(t, filepath.Join(root, "deep", "maze.txt"), "new", "er", "maze.txt")
	expect(t, filepath.Join(root, "first"), "new", "deep", "first", "second", "short")

	circle := filepath.Join(t.TempDir(), "circle")
	check(t, os.Symlink("circle", circle))
	if err := Write(t.Context(), circle, writeNew); err == nil || !strings.Contains(err.Error(), "round in a circle") {
		t.Errorf("got %v", err)
	}
}

func TestHardLinksAreKept(t *testing.T) {
	path := oldFile(t, 0o644)
	other := filepath.Join(filepath.Dir(path), "other.txt")
	check(t, os.Link(path, other))
	for _, content := range []string{"longer than before", "short", "equal", ""} {
		check(t, Write(t.Context(), path, func(w io.Writer) error {
			_, err := io.WriteString(w, content)
			return err
		}))
		expect(t, other, content, "maze.txt", "other.txt")
	}
	check(t, Write(t.Context(), path, writeNew))
	if err := Write(t.Context(), path, func(io.Writer) error { return syscall.ENOSPC }); err == nil {
		t.Error("a failure passed")
	}
	expect(t, other, "new", "maze.txt", "other.txt")
}

func TestADescriptorIsWrittenWhereItStands(t *testing.T) {
	for flag, want := range map[int]string{os.O_APPEND: "old(new)", os.O_TRUNC: "(new)"} {
		path := oldFile(t, 0o644)
		log, err := os.OpenFile(path, os.O_WRONLY|flag, 0)
		check(t, err)
		link := filepath.Join(t.TempDir(), "stdout")
		check(t, os.Symlink(fmt.Sprint("/dev/fd/", log.Fd()), link))
		fmt.Fprint(log, "(")
		check(t, Write(t.Context(), link, writeNew))
		fmt.Fprint(log, ")")
		check(t, log.Close())
		expect(t, path, want, "maze.txt")
	}
}

func TestAnInputIsProtectedByAnyName(t *testing.T) {
	path := oldFile(t, 0o644)
	hard, soft := filepath.Join(t.TempDir(), "hard"), filepath.Join(t.TempDir(), "soft")
	check(t, errors.Join(os.Link(path, hard), os.Symlink(path, soft)))
	ctx := Protect(t.Context(), func() []fs.FileInfo { return Identify(soft, "absent") })
	for _, name := range []string{path, hard, soft} {
		if err := Write(ctx, name, writeNew); !errors.Is(err, errInput) {
			t.Errorf("%s: got %v", name, err)
		}
	}
	expect(t, path, "old", "maze.txt")
	check(t, Write(ctx, oldFile(t, 0o644), writeNew))
}

const nobody = 65534

// foreignFile returns a file of root's, in a folder that anyone may write to.
func foreignFile(t *testing.T, mode fs.FileMode) string {
	if os.Geteuid() != 0 {
		t.Skip("skipped: only root can make the files of two users")
	}
	path := oldFile(t, mode)
	check(t, errors.Join(os.Chmod(filepath.Dir(path), 0o777), os.Chmod(filepath.Dir(filepath.Dir(path)), 0o755)))
	return path
}

func writeAs(t *testing.T, user int, path string) error {
	check(t, syscall.Seteuid(user))
	defer func() { check(t, syscall.Seteuid(0)) }()
	return Write(t.Context(), path, writeNew)
}

func TestTheOwnerIsKept(t *testing.T) {
	for writer, owner := range map[int]int{0: nobody, nobody: 0} {
		path := foreignFile(t, 0o666)
		check(t, os.Chown(path, owner, owner))
		check(t, writeAs(t, writer, path))
		expect(t, path, "new", "maze.txt")
		if now := Identify(path)[0].Sys().(*syscall.Stat_t); int(now.Uid) != owner || int(now.Gid) != owner {
			t.Errorf("user %d gave the file of %d to %d:%d", writer, owner, now.Uid, now.Gid)
		}
	}
}

func TestAFileThatOnlyAnotherMayWriteIsReadOnly(t *testing.T) {
	path := foreignFile(t, 0o644)
	if err := writeAs(t, nobody, path); err == nil || !strings.Contains(err.Error(), "read-only") {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old", "maze.txt")
}

func TestADiskThatFillsWhileOverwritingLeavesTheOldFile(t *testing.T) {
	const room = 1 << 20
	path := oldFile(t, 0o644)
	complete, err := os.Create(filepath.Join(t.TempDir(), "complete"))
	check(t, err)
	defer complete.Close()
	var usual syscall.Rlimit
	check(t, errors.Join(complete.Truncate(2*room), syscall.Getrlimit(syscall.RLIMIT_FSIZE, &usual)))
	check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &syscall.Rlimit{Cur: room, Max: usual.Max}))
	err = overwrite(path, complete)
	if check(t, syscall.Setrlimit(syscall.RLIMIT_FSIZE, &usual)); !errors.Is(err, syscall.EFBIG) {
		t.Errorf("got %v", err)
	}
	expect(t, path, "old", "maze.txt")
}
