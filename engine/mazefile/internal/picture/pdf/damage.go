package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/klauspost/compress/zlib"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/progress"
)

// mostChecked bounds the time spent on checksums, in bytes unpacked.
const mostChecked = 128 << 20

const mayBeDamaged = "the PDF had to be repaired, so check that no wall is missing"

func damaged(cause string) error { return errors.New("the PDF is damaged: " + cause) }

// packedHead matches what comes before a stream that is packed with zlib.
var packedHead = regexp.MustCompile(`/Filter\s*\[?\s*/FlateDecode(?s:.*)>>\s*stream\r?\n$`)

// checkWhole looks for the damage that PDFium passes over: it draws what it
// can, and a maze that has lost some walls would get a wrong path.
func checkWhole(in *reader.Input) error {
	ctx, data := in.Ctx, in.Data
	end := bytes.LastIndex(data, []byte("%%EOF"))
	if end < 0 || bytes.Contains(data[end:], []byte(" obj")) {
		return errors.New("the PDF is truncated")
	}
	if bytes.Contains(data, []byte("/Encrypt")) {
		return nil // the streams are enciphered, even if no password is needed
	}
	left := int64(mostChecked)
	for rest := data; left > 0 && ctx.Err() == nil; {
		object, after, found := bytes.Cut(rest, []byte("endstream"))
		if !found {
			break
		}
		at := len(data) - len(rest)
		rest = after
		start, isPacked := streamIn(object)
		if !isPacked {
			continue
		}
		unpacked, err := unpack(ctx, object[start:], left)
		if errors.Is(err, io.ErrUnexpectedEOF) { // some writers only leave the checksum out
			in.Notef(mayBeDamaged)
		} else if err != nil && ctx.Err() == nil {
			return damaged(fmt.Sprintf("the data from byte %d on is corrupt", at+start))
		}
		left -= max(unpacked, 4<<10)
	}
	return ctx.Err()
}

var streamKeyword = regexp.MustCompile(`>>\s*stream\r?\n`)

// streamIn returns where the data of the first stream in a text starts.
func streamIn(text []byte) (start int, isPacked bool) {
	keyword := streamKeyword.FindIndex(text)
	if keyword == nil {
		return 0, false
	}
	head := text[:keyword[1]]
	head = head[max(0, bytes.LastIndex(head, []byte(" obj"))):]
	return keyword[1], packedHead.Match(head) && len(bytes.TrimSpace(text[keyword[1]:])) > 0
}

func unpack(ctx context.Context, packed []byte, most int64) (int64, error) {
	r, err := zlib.NewReader(bytes.NewReader(packed))
	if err != nil {
		return 0, err
	}
	return io.Copy(progress.Writer(ctx, io.Discard), io.LimitReader(r, most))
}
