//go:build !cgo || !linux

package display

// Available reports true: these systems always have a display.
func Available() bool { return true }
