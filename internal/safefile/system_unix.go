//go:build unix

package safefile

import (
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
)

// passesFor gives a new file the owner and the permissions of an old one, and
// reports whether it can then take that one's place unnoticed.
func passesFor(file *os.File, _ string, old fs.FileInfo) bool {
	was := old.Sys().(*syscall.Stat_t)
	_ = file.Chown(int(was.Uid), int(was.Gid)) // only root may give a file away
	_ = file.Chmod(old.Mode().Perm())          // some file systems have no permissions
	info, err := file.Stat()
	if err != nil {
		return false
	}
	is := info.Sys().(*syscall.Stat_t)
	return was.Nlink <= 1 && is.Uid == was.Uid && is.Gid == was.Gid
}

// openDescriptor returns the stream that a path such as /dev/fd/1 names, or nil.
// To open that path would start the file afresh, whatever the shell was told.
func openDescriptor(path string) (*os.File, error) {
	number, err := strconv.Atoi(filepath.Base(path))
	if folder := filepath.Dir(path); err != nil || folder != "/dev/fd" && folder != "/proc/"+strconv.Itoa(os.Getpid())+"/fd" {
		return nil, nil
	}
	if number, err = syscall.Dup(number); err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(number), path), nil
}
