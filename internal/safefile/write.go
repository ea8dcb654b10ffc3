// Package safefile saves a file so that a failure leaves the old one whole.
package safefile

import (
	"bufio"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
)

// Write has fill write a temporary file beside path, and renames it to path
// once it is complete. If anything fails or ctx ends, nothing is left behind.
// A link is written through, and an old file's permissions are kept.
func Write(ctx context.Context, path string, fill func(io.Writer) error) error {
	err := replace(ctx, path, fill)
	if err == nil {
		return nil
	}
	// The system's errors name the temporary file, which the user never sees.
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = linkErr.Err
	}
	return inputfile.Named(path, fmt.Errorf("cannot be saved: %w", err))
}

func replace(ctx context.Context, path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, err := os.Stat(path)
	hasOld := err == nil
	switch {
	case hasOld && !old.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case hasOld && old.Mode().Perm()&0o222 == 0:
		return errors.New("the file is read-only")
	}

	// Not os.CreateTemp, whose files ignore the user's umask.
	name := filepath.Join(filepath.Dir(path), ".edgewise-"+rand.Text()[:10])
	temp, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer os.Remove(name) // fails, harmlessly, once it is renamed
	if hasOld {
		_ = temp.Chmod(old.Mode().Perm()) // some file systems have no permissions
	}
	err = fillAndSync(ctx, temp, fill)
	if closeErr := temp.Close(); err == nil {
		err = closeErr
	}
	if err != nil {
		return err
	}
	return os.Rename(name, path)
}

func fillAndSync(ctx context.Context, file *os.File, fill func(io.Writer) error) error {
	buffer := bufio.NewWriterSize(progress.Writer(ctx, file), 1<<16)
	if err := fill(buffer); err != nil {
		return err
	}
	if err := buffer.Flush(); err != nil {
		return err
	}
	if err := file.Sync(); err != nil {
		return err
	}
	return ctx.Err()
}
