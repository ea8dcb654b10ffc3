package safefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
)

var errHalfWritten = errors.New("the file is only partly written")

// overwrite copies a complete file into one that a rename would rob of its owner
// or its other names. What makes it longer goes first, so that a full disk is met
// while the old content is still whole.
func overwrite(path string, from *os.File) error {
	to, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	defer to.Close()
	oldSize, oldErr := to.Seek(0, io.SeekEnd)
	size, err := from.Seek(0, io.SeekEnd)
	if err := cmp.Or(oldErr, err); err != nil {
		return err
	}
	copyPart := func(start, end int64) error {
		_, err := io.Copy(io.NewOffsetWriter(to, start), io.NewSectionReader(from, start, end-start))
		return cmp.Or(err, to.Sync())
	}
	shared := min(oldSize, size)
	if err := copyPart(shared, size); err != nil {
		_ = to.Truncate(oldSize)
		return err
	}
	if err := cmp.Or(to.Truncate(size), copyPart(0, shared)); err != nil {
		return fmt.Errorf("%w (%w); all of it is in %s", errHalfWritten, withoutPath(err), from.Name())
	}
	return nil
}
