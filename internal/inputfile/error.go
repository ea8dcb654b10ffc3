// Package inputfile reads a user's file within the limits, and words what is
// wrong with one, or was left out of it.
package inputfile

import (
	"errors"
	"fmt"
	"io/fs"

	"edgewise/engine"
)

// Errorf returns a fault on a line. A parser need not know its file's name:
// [Named] adds it.
func Errorf(line int, format string, args ...any) error {
	return &engine.FileError{Line: line, Cause: fmt.Errorf(format, args...)}
}

// At returns err as a fault on a line, unless it is nil or has its line already.
func At(line int, err error) error {
	if _, located := errors.AsType[*engine.FileError](err); located || err == nil {
		return err
	}
	return &engine.FileError{Line: line, Cause: err}
}

// Named returns err as a fault in the given file. It returns nil for nil.
func Named(file string, err error) error {
	if err == nil {
		return nil
	}
	if fault, ok := errors.AsType[*engine.FileError](err); ok {
		if fault.File != "" {
			return err
		}
		return &engine.FileError{File: file, Line: fault.Line, Cause: fault.Cause}
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err // its own text would name the file twice
	}
	return &engine.FileError{File: file, Cause: err}
}
