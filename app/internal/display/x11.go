//go:build cgo && linux

package display

// #cgo LDFLAGS: -lX11
// #include <X11/Xlib.h>
import "C"

// Available reports whether the X server answers. DISPLAY being set is not
// enough: it often outlives its server, as in a reattached terminal.
func Available() bool {
	connection := C.XOpenDisplay(nil)
	if connection == nil {
		return false
	}
	C.XCloseDisplay(connection)
	return true
}
