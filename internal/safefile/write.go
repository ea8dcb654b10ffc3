// Package safefile saves a file so that a failure leaves the old one whole.
package safefile

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"sync"

	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
)

// saving is held for reading by each Write that has a temporary file.
var saving sync.RWMutex

// Finish waits until no save is under way, and lets no other begin. After it the
// program can exit, and leave no file half written.
func Finish() { saving.Lock() }

// Write has fill write a temporary file beside path, which takes the place of
// path once it is complete. If anything fails or ctx ends, nothing is left behind.
// A link is written through, and an old file keeps its permissions, its owner and
// its other names. A path such as /dev/stdout is written as the stream that it is.
func Write(ctx context.Context, path string, fill func(io.Writer) error) error {
	err := write(ctx, path, fill)
	if err == nil {
		return nil
	}
	return inputfile.Named(path, fmt.Errorf("cannot be saved: %w", withoutPath(err)))
}

// withoutPath drops the name from a system's error: it is the temporary file's, which the user never sees.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

func write(ctx context.Context, path string, fill func(io.Writer) error) error {
	if isProtected(ctx, path) {
		return errInput
	}
	path, stream, err := follow(path)
	if err != nil {
		return err
	}
	if stream != nil {
		return cmp.Or(fillBuffered(ctx, stream, fill), stream.Close())
	}
	return replace(ctx, path, fill)
}

// follow returns the name that links lead to, which need not exist yet; or else
// the stream, if they lead to one that the program was started with.
func follow(path string) (target string, stream *os.File, err error) {
	const mostLinks = 40
	for range mostLinks {
		folder, name := filepath.Split(path)
		if resolved, err := filepath.EvalSymlinks(folder); err == nil && folder != "" {
			path = filepath.Join(resolved, name)
		}
		if stream, err := openDescriptor(path); stream != nil || err != nil {
			return "", stream, err
		}
		link, err := os.Readlink(path)
		if err != nil {
			return path, nil, nil
		}
		// Not filepath.Join, which would cancel a ".." against a folder that is a link.
		if folder, _ = filepath.Split(path); filepath.IsAbs(link) {
			folder = ""
		}
		path = folder + link
	}
	return "", nil, errors.New("its links go round in a circle")
}

func replace(ctx context.Context, path string, fill func(io.Writer) error) error {
	old, err := checkOld(path)
	if err != nil {
		return err
	}
	saving.RLock()
	defer saving.RUnlock()

	// Not os.CreateTemp, whose files ignore the user's umask.
	name, mode := filepath.Join(filepath.Dir(path), ".edgewise-"+rand.Text()[:10]), fs.FileMode(0o666)
	if old != nil {
		mode = old.Mode().Perm()
	}
	temp, err := os.OpenFile(name, os.O_RDWR|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return err
	}
	defer func() {
		if temp.Close(); !errors.Is(err, errHalfWritten) {
			os.Remove(name) // fails, harmlessly, once it is renamed
		}
	}()
	canRename := old == nil || passesFor(temp, path, old)
	if err = fillBuffered(ctx, temp, fill); err != nil {
		return err
	}
	if err = cmp.Or(temp.Sync(), ctx.Err()); err != nil {
		return err
	}
	if canRename {
		return rename(temp, path)
	}
	err = overwrite(path, temp)
	return err
}

// checkOld returns the file that is to be replaced, or nil if there is none.
func checkOld(path string) (fs.FileInfo, error) {
	old, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil, nil
	case err != nil:
		return nil, err
	case !old.Mode().IsRegular():
		return nil, errors.New("it is not a regular file")
	}
	// A rename asks only the folder's permission, and root is refused nothing.
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if file.Close(); errors.Is(err, fs.ErrPermission) || old.Mode().Perm()&0o222 == 0 {
		return nil, errors.New("the file is read-only")
	}
	return old, nil
}

func fillBuffered(ctx context.Context, file *os.File, fill func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(progress.Writer(ctx, file), 1<<16)
	if err := fill(buffer); err != nil {
		return err
	}
	return buffer.Flush()
}

func rename(temp *os.File, path string) error {
	if err := temp.Close(); err != nil {
		return err
	}
	if err := os.Rename(temp.Name(), path); err != nil {
		return err
	}
	// The new name outlasts a power cut only once its folder is on disk.
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows and some file systems cannot
		folder.Close()
	}
	return nil
}
