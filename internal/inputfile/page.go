package inputfile

import (
	"bytes"
	"encoding/xml"
	"io"
	"regexp"
	"slices"
	"strings"
)

// pdfSignature allows for the stray bytes that some servers put first.
var pdfSignature = regexp.MustCompile(`^\x{FEFF}?\s*%PDF-\d`)

// IsPDF reports whether data begins as a PDF does.
func IsPDF(data []byte) bool { return pdfSignature.Match(data[:min(len(data), 1<<10)]) }

// IsSVG reports whether data begins as an SVG file does.
func IsSVG(data []byte) bool {
	const markAndSpace = "\xef\xbb\xbf\xff\xfe\x00 \t\r\n"
	head := data[:min(len(data), 64<<10)]
	at := slices.IndexFunc(head, func(b byte) bool { return strings.IndexByte(markAndSpace, b) < 0 })
	if at < 0 || head[at] != '<' {
		return false
	}
	// Without its zeros, the start of UTF-16 reads as ASCII.
	decoder := xml.NewDecoder(bytes.NewReader(bytes.ToValidUTF8(bytes.ReplaceAll(head[at:], []byte{0}, nil), nil)))
	decoder.Strict = false
	decoder.CharsetReader = func(_ string, r io.Reader) (io.Reader, error) { return r, nil }
	for {
		token, err := decoder.RawToken()
		if start, isStart := token.(xml.StartElement); isStart || err != nil {
			return start.Name.Local == "svg"
		}
	}
}
