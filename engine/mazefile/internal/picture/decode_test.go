package picture

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"
	"image/png"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/mazefile/internal/reader"
)

func TestVariantsAreNamed(t *testing.T) {
	var plain bytes.Buffer
	if err := jpeg.Encode(&plain, image.NewRGBA(image.Rect(0, 0, 48, 48)), nil); err != nil {
		t.Fatal(err)
	}
	// changed overwrites bytes of the frame header.
	changed := func(offset int, with ...byte) []byte {
		data := slices.Clone(plain.Bytes())
		copy(data[bytes.Index(data, []byte{0xff, 0xc0})+offset:], with)
		return data
	}
	for name, data := range map[string][]byte{
		"an arithmetic-coded JPEG":                 changed(1, 0xc9),
		"a lossless JPEG":                          changed(1, 0xc3),
		"a hierarchical JPEG":                      changed(1, 0xc5),
		"a JPEG-LS picture":                        changed(1, 0xf7),
		"a 12-bit JPEG":                            changed(4, 12),
		"a JPEG that leaves its height to the end": changed(5, 0, 0),
		"a JPEG with unusual colour subsampling":   changed(11, 0x31),
		"a JPEG with unusual colour channels":      changed(3, 14),
		"an animated WebP":                         []byte("RIFF\x16\x00\x00\x00WEBPVP8X\x0a\x00\x00\x00\x02\x00\x00\x00\x0f\x00\x00\x0f\x00\x00"),
	} {
		_, _, err := Decode(&reader.Input{Ctx: t.Context(), Data: data})
		for _, err := range []error{err, Vet(data)} {
			if message := fmt.Sprint(err); !strings.HasPrefix(message, "this is "+name+", ") || !strings.Contains(message, "as PNG") {
				t.Errorf("%s: %v", name, err)
			}
		}
	}
}

func TestAPictureInADrawingIsDrawn(t *testing.T) {
	var embedded bytes.Buffer
	if err := png.Encode(&embedded, &image.Gray{Pix: []byte{0, 255}, Stride: 2, Rect: image.Rect(0, 0, 2, 1)}); err != nil {
		t.Fatal(err)
	}
	text := `<svg viewBox="0 0 40 1"><image x="2" width="2" height="1" href="data:image/png;base64,` +
		base64.StdEncoding.EncodeToString(embedded.Bytes()) + `"/></svg>`
	picture, _, err := Decode(&reader.Input{Ctx: t.Context(), Data: []byte(text)})
	if err != nil {
		t.Fatal(err)
	}
	for x, want := range map[int]uint8{99: 255, 100: 0, 149: 0, 150: 255} {
		if got := color.GrayModel.Convert(picture.At(x, 25)).(color.Gray).Y; got != want {
			t.Errorf("the pixel at %d is %d, want %d", x, got, want)
		}
	}
}
