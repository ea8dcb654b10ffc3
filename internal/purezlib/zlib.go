// Package czlib takes the place of the package of that name, through which
// github.com/paulmach/osm links the C zlib in any build with cgo. The window needs
// cgo, and should not need one more C library on every platform.
package czlib

import (
	"compress/zlib"
	"io"
)

// NewReader returns a reader that unpacks r.
func NewReader(r io.Reader) (io.ReadCloser, error) { return zlib.NewReader(r) }
