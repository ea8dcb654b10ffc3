package terrain

import (
	"bytes"
	"fmt"
	"io"

	"edgewise/engine/mazefile/internal/picture"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// Fill reads a file that may be a tile or an archive of one, before it is refused as
// binary data, and reports whether it did. R is all of the file, which begins with
// head. Its size is 0 if unknown.
func Fill(in *reader.Input, r io.Reader, head []byte, size int64) (isFilled bool, err error) {
	var most int64
	tooLong := inputfile.ErrUnpacksTooLarge
	switch name := in.Names[0]; {
	case isArchive(head):
		most = inputfile.MaxUnpackedBytes
	case IsTile(name, head, size):
		most = 2 * fineSide * fineSide
		tooLong = fmt.Errorf("this has the wrong length for an SRTM tile: the largest has %s", words.Counted(int(most), "byte"))
	case size == 0 && isBareElevations(head):
		return true, errNoLatitude
	default:
		return false, nil
	}
	if size > most {
		return true, tooLong
	}
	if in.Data, err = inputfile.ReadAll(in.Ctx, io.LimitReader(r, most+1), size, in.Report); int64(len(in.Data)) > most {
		return true, tooLong
	}
	return true, err
}

// isBareElevations tells ground, which has no name in a pipe, from zeros and UTF-16.
func isBareElevations(head []byte) bool {
	return looksLikeElevations(head) && bytes.ContainsAny(head, "\x01\x02\x03\x04") && !picture.Matches(head)
}
