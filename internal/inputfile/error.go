// Package inputfile reads a user's file within the size limit, and words what
// is wrong with one as "FILE:LINE: cause".
package inputfile

import (
	"errors"
	"fmt"
	"io/fs"
)

// Error is a fault in a user's file.
type Error struct {
	File  string
	Line  int // from 1; 0 when the fault is on no one line
	Cause error
}

// Errorf returns a fault on a line. A parser need not know its file's name:
// [Named] adds it.
func Errorf(line int, format string, args ...any) error {
	return &Error{Line: line, Cause: fmt.Errorf(format, args...)}
}

// Named returns err as a fault in the given file. It returns nil for nil.
func Named(file string, err error) error {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*Error](err); ok {
		if fault.File != "" {
			return err
		}
		return &Error{File: file, Line: fault.Line, Cause: fault.Cause}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its own text would name the file twice
	}
	return &Error{File: file, Cause: err}
}

func (e *Error) Error() string {
	switch {
	case e.File != "" && e.Line > 0:
		return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Cause)
	case e.File != "":
		return fmt.Sprintf("%s: %v", e.File, e.Cause)
	case e.Line > 0:
		return fmt.Sprintf("line %d: %v", e.Line, e.Cause)
	}
	return e.Cause.Error()
}

func (e *Error) Unwrap() error { return e.Cause }
