package terrain

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"path"
	"slices"
	"strings"

	"github.com/klauspost/compress/flate"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// isArchive reports whether data begins as a zip archive.
func isArchive(head []byte) bool { return bytes.HasPrefix(head, []byte("PK\x03\x04")) }

// Unzip puts the terrain of an archive in the place of the input's data. It leaves
// alone any other data, and an archive with no .hgt or .asc file.
func Unzip(in *reader.Input) error {
	if !isArchive(in.Data) {
		return nil
	}
	archive, err := zip.NewReader(bytes.NewReader(in.Data), int64(len(in.Data)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written
		return errors.New("the zip archive is truncated or damaged")
	}
	archive.RegisterDecompressor(zip.Deflate, flate.NewReader)
	files := lists.Without(archive.File, func(f *zip.File) bool {
		return f.FileInfo().IsDir() || strings.HasPrefix(baseOf(f.Name), ".") // macOS adds a ._NAME for each
	})
	grounds := withExtension(files, ".hgt")
	if len(grounds) == 0 {
		grounds = withExtension(files, ".asc")
	}
	if len(grounds) == 0 {
		return nil
	} else if len(grounds) > 1 {
		return fmt.Errorf("this archive holds %s (%s); unpack it, and open one",
			words.Counted(len(grounds), "tile"), words.Quoted(lists.Map(grounds, func(f *zip.File) string { return f.Name })))
	}
	projections := lists.Filter(withExtension(files, ".prj"), func(f *zip.File) bool {
		return strings.EqualFold(stemOf(f.Name), stemOf(grounds[0].Name)) && f.UncompressedSize64 <= mostProjectionBytes
	})
	if len(projections) > 0 {
		text, err := unzipped(in, projections[0])
		if err != nil {
			return err
		}
		in.Projection = string(text)
	}
	if len(files) > 1+len(projections) {
		in.Notef("read %q, and not the rest of the archive", words.Excerpt(baseOf(grounds[0].Name)))
	}
	in.Names = slices.Insert(in.Names, 0, grounds[0].Name)
	in.Data, err = unzipped(in, grounds[0])
	return err
}

func stemOf(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func withExtension(files []*zip.File, extension string) []*zip.File {
	return lists.Filter(files, func(f *zip.File) bool { return strings.EqualFold(path.Ext(f.Name), extension) })
}

// unzipped can trust the stated size, as package zip reads no further.
func unzipped(in *reader.Input, file *zip.File) (data []byte, err error) {
	const encrypted = 1
	switch {
	case file.UncompressedSize64 > inputfile.MaxUnpackedBytes:
		return nil, inputfile.ErrUnpacksTooLarge
	case file.Flags&encrypted != 0:
		return nil, errors.New("the zip archive needs a password; unpack it")
	}
	var r io.ReadCloser
	if r, err = file.Open(); err == nil {
		defer r.Close()
		data, err = inputfile.ReadAll(in.Ctx, r, int64(file.UncompressedSize64), in.Report)
	}
	if err != nil {
		return nil, fmt.Errorf("%q cannot be unpacked from the archive: %w", words.Excerpt(file.Name), err)
	}
	return data, nil
}
