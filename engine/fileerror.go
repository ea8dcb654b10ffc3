package engine

import "fmt"

// A FileError is a fault in a user's file. It reads "FILE:LINE: cause".
type FileError struct {
	File  string
	Line  int // from 1; 0 when the fault is on no one line
	Cause error
}

func (e *FileError) Error() string {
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

func (e *FileError) Unwrap() error { return e.Cause }
