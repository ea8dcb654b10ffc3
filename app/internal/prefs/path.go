package prefs

import (
	"net/url"
	"strings"
	"unicode/utf8"
)

// escapedMark begins no absolute path.
const escapedMark = "file:"

// A Path is a file's absolute name. JSON holds only UTF-8, so any other name is
// kept with percent signs, as in a URL.
type Path string

// MarshalText implements encoding.TextMarshaler.
func (p Path) MarshalText() ([]byte, error) {
	if utf8.ValidString(string(p)) {
		return []byte(p), nil
	}
	return []byte(escapedMark + url.PathEscape(string(p))), nil
}

// UnmarshalText implements encoding.TextUnmarshaler.
func (p *Path) UnmarshalText(text []byte) (err error) {
	name, isEscaped := strings.CutPrefix(string(text), escapedMark)
	if isEscaped {
		name, err = url.PathUnescape(name)
	}
	*p = Path(name)
	return err
}
