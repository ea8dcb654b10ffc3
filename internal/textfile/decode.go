// Package textfile makes text as people save it read like clean text.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"edgewise/internal/inputfile"
)

// ErrEmpty says that a file holds nothing but white space.
var ErrEmpty = errors.New("the file is empty")

// Decode returns data as UTF-8 with LF line ends and no byte-order mark. It
// reads UTF-8, UTF-16 and Windows-1252, and refuses empty or binary data.
// Clean input is returned as it is, not copied.
func Decode(data []byte) ([]byte, error) {
	if enc := encodingOf(data); enc != nil {
		decoded, err := enc.NewDecoder().Bytes(data)
		if err != nil {
			return nil, fmt.Errorf("the text cannot be decoded: %w", err)
		}
		data = decoded
	}
	data = bytes.TrimPrefix(data, []byte("\uFEFF"))
	data = bytes.TrimSuffix(data, []byte("\x1a")) // the DOS end-of-file mark
	if bytes.IndexByte(data, '\r') >= 0 {
		data = bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
		data = bytes.ReplaceAll(data, []byte("\r"), []byte("\n"))
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return nil, inputfile.Errorf(LineAt(data, at), "this is binary data, not text")
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, inputfile.Errorf(1, "%w", ErrEmpty)
	}
	return data, nil
}

// LineAt returns the number, from 1, of the line that holds text[offset].
func LineAt(text []byte, offset int) int {
	return 1 + bytes.Count(text[:offset], []byte("\n"))
}

// encodingOf returns nil for UTF-8.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case utf8.Valid(data):
		return nil
	}
	return charmap.Windows1252
}
