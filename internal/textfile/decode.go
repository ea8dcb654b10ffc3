// Package textfile makes text as people save it read like clean text.
package textfile

import (
	"bytes"
	"context"
	"errors"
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
func Decode(data []byte) ([]byte, error) { return DecodeContext(context.Background(), data) }

// DecodeContext is [Decode] for a file so large that one may want to cancel.
func DecodeContext(ctx context.Context, data []byte) ([]byte, error) {
	const mark = "\uFEFF"
	if err := inputfile.Foreign(data); err != nil {
		return nil, err
	}
	data = bytes.TrimPrefix(data, []byte(mark))
	if enc := encodingOf(data); enc != nil {
		var err error
		if data, err = inputfile.ReadAll(ctx, enc.NewDecoder().Reader(bytes.NewReader(data)), int64(len(data)), nil); err != nil {
			return nil, err
		}
	}
	data = bytes.TrimPrefix(data, []byte(mark))
	data = bytes.TrimSuffix(data, []byte("\x1a")) // the DOS end-of-file mark
	data = withLineFeeds(ctx, data)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if at := bytes.IndexByte(data, 0); at >= 0 {
		return nil, inputfile.Errorf(Whole(data).LineAt(at), "this is binary data, not text")
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, inputfile.At(1, ErrEmpty)
	}
	return data, nil
}

// withLineFeeds turns CR and CRLF into LF. So too CRCRLF, which is what comes
// of converting a file twice.
func withLineFeeds(ctx context.Context, text []byte) []byte {
	if bytes.IndexByte(text, '\r') < 0 {
		return text
	}
	clean := make([]byte, 0, len(text))
	for len(text) > 0 && ctx.Err() == nil {
		line, rest, found := bytes.Cut(text, []byte("\r"))
		clean, text = append(clean, line...), rest
		if found && !bytes.HasPrefix(rest, []byte("\n")) && !bytes.HasPrefix(rest, []byte("\r\n")) {
			clean = append(clean, '\n')
		}
	}
	return clean
}

// encodingOf returns nil for UTF-8. The detectors in libraries will not do: they
// miss an accent late in a long file or in a very short one, and unmarked UTF-16.
func encodingOf(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte{0xFF, 0xFE}), bytes.HasPrefix(data, []byte{0xFE, 0xFF}), isWideASCII(data, 0):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case isWideASCII(data, 1):
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return nil
}

// isWideASCII reports whether data begins like UTF-16 with no byte-order mark:
// plain characters at every other byte from the first given, and zeros between.
func isWideASCII(data []byte, first int) bool {
	const evidence = 16
	for i, b := range data[:min(len(data), evidence)] {
		isText := b >= ' ' && b <= '~' || b == '\t' || b == '\n' || b == '\r'
		if i%2 == first && !isText || i%2 != first && b != 0 {
			return false
		}
	}
	return len(data) >= evidence
}
