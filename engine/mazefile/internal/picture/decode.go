// Package picture decodes a picture within the limits and turns it the right way
// up, or has a page of SVG or PDF drawn as one.
package picture

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"image/gif"
	"image/jpeg"
	"image/png"
	"io"
	"slices"
	"strings"

	"github.com/bep/imagemeta"
	"github.com/jsummers/gobmp"
	"golang.org/x/image/webp"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/picture/pdf"
	"edgewise/engine/mazefile/internal/picture/svg"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// A pictureKind is one way of encoding a picture. The decoders are named here,
// since those registered with package image depend on what else is linked in.
type pictureKind struct {
	name   string
	magic  string // the first bytes, with ? for any
	config func(io.Reader) (image.Config, error)
	decode func(io.Reader) (image.Image, error)
	// pixelsPerByte is more than the encoding can pack into a byte.
	pixelsPerByte int
	exif          imagemeta.ImageFormat // zero if it has no EXIF
}

var pictureKinds = []pictureKind{
	{"PNG", "\x89PNG", pngConfig, png.Decode, 8 * 1032, imagemeta.PNG},
	{"JPEG", "\xff\xd8\xff", jpeg.DecodeConfig, jpeg.Decode, 1024, imagemeta.JPEG},
	{"GIF", "GIF8?a", gif.DecodeConfig, gif.Decode, 4096, 0},
	{"BMP", "BM?????????????\x00\x00\x00", bmpConfig, gobmp.Decode, 8, 0},
	{"WebP", "RIFF????WEBP", webp.DecodeConfig, webp.Decode, 1 << 16, imagemeta.WebP},
}

// pngConfig and bmpConfig read the size themselves, since their decoders call
// one that is far past the limit merely unsupported.
func pngConfig(r io.Reader) (image.Config, error) {
	var header struct {
		_             [16]byte
		Width, Height uint32
	}
	err := binary.Read(r, binary.BigEndian, &header)
	return image.Config{Width: int(header.Width), Height: int(header.Height)}, err
}

func bmpConfig(r io.Reader) (image.Config, error) {
	var header struct {
		_                   [14]byte
		Kind, Width, Height int32
	}
	err := binary.Read(r, binary.LittleEndian, &header)
	width, height := int(header.Width), int(header.Height)
	if oldestKind := int32(12); header.Kind == oldestKind { // both sides are in 16 bits
		width, height = int(uint16(header.Width)), int(uint16(header.Width>>16))
	}
	return image.Config{Width: width, Height: max(height, -height)}, err
}

func pictureKindOf(data []byte) (pictureKind, bool) {
	for _, kind := range pictureKinds {
		head := data[:min(len(data), len(kind.magic))]
		if slices.EqualFunc([]byte(kind.magic), head, func(want, got byte) bool { return want == '?' || want == got }) {
			return kind, true
		}
	}
	return pictureKind{}, false
}

// size returns the size that the header states, if it is within the limit.
func (k pictureKind) size(data []byte) (width, height int, err error) {
	if err := refuseVariant(k.name, data); err != nil {
		return 0, 0, err
	}
	config, err := k.config(bytes.NewReader(data))
	if err != nil {
		return 0, 0, k.damaged(err)
	}
	return config.Width, config.Height, maze.CheckSize(config.Width, config.Height)
}

var errTruncated = errors.New("truncated")

func (k pictureKind) damaged(err error) error {
	if variant, isVariant := errors.AsType[jpeg.UnsupportedError](err); isVariant && jpegRefusals[variant] != "" {
		return inputfile.ForeignError{Name: jpegRefusals[variant], Advice: saveAgain}
	}
	// The decoders seldom wrap io.EOF, and each has its own words for running out.
	for _, words := range []string{"EOF", "not enough", "short"} {
		if strings.Contains(err.Error(), words) {
			return fmt.Errorf("the %s picture is %w", k.name, errTruncated)
		}
	}
	return fmt.Errorf("the %s picture cannot be read: %w", k.name, err)
}

// Matches reports whether data begins as a picture does.
func Matches(data []byte) bool {
	_, ok := pictureKindOf(data)
	return ok || inputfile.IsPDF(data) || inputfile.IsSVG(data)
}

// CheckPage refuses a page that is asked of anything but a PDF.
func CheckPage(in *reader.Input) error {
	if in.Options.Page != 0 && !inputfile.IsPDF(in.Data) {
		return fmt.Errorf("there is no page %d: only a PDF has pages", in.Options.Page)
	}
	return nil
}

// Vet refuses a picture by its first bytes, which may not hold all of its header.
func Vet(head []byte) error {
	k, ok := pictureKindOf(head)
	if !ok {
		return nil
	}
	if _, _, err := k.size(head); !errors.Is(err, errTruncated) {
		return err
	}
	return nil
}

// Decode returns the picture the right way up, and for a PDF how many pages it has.
func Decode(in *reader.Input) (picture image.Image, pages int, err error) {
	switch {
	case inputfile.IsPDF(in.Data):
		return pdf.Render(in)
	case inputfile.IsSVG(in.Data):
		picture, err = svg.Render(in, func(embedded []byte) (image.Image, error) {
			return decodePixels(&reader.Input{Ctx: in.Ctx, Data: embedded})
		})
	default:
		picture, err = decodePixels(in)
	}
	return picture, 0, err
}

func decodePixels(in *reader.Input) (image.Image, error) {
	kind, ok := pictureKindOf(in.Data)
	if !ok {
		return nil, cmp.Or(inputfile.Foreign(in.Data), errors.New("this is not a PNG, JPEG, GIF, BMP, WebP, SVG or PDF picture"))
	}
	width, height, err := kind.size(in.Data)
	if err != nil {
		return nil, err
	}
	if width*height/kind.bestPacking(in.Data) > len(in.Data) {
		return nil, fmt.Errorf("the %s picture is %w: %s cannot hold %d×%d pixels",
			kind.name, errTruncated, words.Counted(len(in.Data), "byte"), width, height)
	}
	const stride = 512 // since a few bytes can make many pixels
	picture, err := kind.decode(in.Counter("Decoding the picture", len(in.Data)).Reader(bytes.NewReader(in.Data), stride))
	if err != nil {
		return nil, kind.damaged(err)
	}
	if picture.Bounds().Empty() {
		return nil, maze.CheckSize(0, 0)
	}
	return upright(in.Ctx, picture, orientationOf(in.Data, kind.exif))
}

// bestPacking returns the most pixels that a byte of this very file can hold.
func (k pictureKind) bestPacking(data []byte) int {
	if k.name == "PNG" && len(data) > 25 {
		channels := map[byte]int{2: 3, 4: 2, 6: 4}[data[25]]
		return max(1, k.pixelsPerByte/max(1, int(data[24])*max(1, channels)))
	}
	if k.name == "BMP" && len(data) > 30 {
		if runLengths := data[30] == 1 || data[30] == 2; runLengths {
			return 256
		}
		return max(1, k.pixelsPerByte/max(1, int(data[28])))
	}
	return k.pixelsPerByte
}
