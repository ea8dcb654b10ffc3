package picture

import (
	"encoding/binary"
	"fmt"
	"image/jpeg"

	"edgewise/internal/inputfile"
)

const saveAgain = "save it as PNG or as an ordinary JPEG"

// jpegRefusals names the valid files among those that the decoder calls unsupported.
var jpegRefusals = map[jpeg.UnsupportedError]string{
	"luma/chroma subsampling ratio": "a JPEG with unusual colour subsampling",
	"number of components":          "a JPEG with unusual colour channels",
	"unknown color model: 4-component JPEG doesn't have Adobe APP14 metadata": "a CMYK JPEG without Adobe's marker",
}

// refuseVariant names a valid file of a sort that its decoder would call damaged.
func refuseVariant(kind string, data []byte) error {
	const animationBit = 2
	if kind == "WebP" && len(data) > 20 && string(data[12:16]) == "VP8X" && data[20]&animationBit != 0 {
		return inputfile.ForeignError{Name: "an animated WebP", Advice: "save one frame of it as PNG"}
	}
	if kind == "JPEG" {
		if name := jpegVariant(data); name != "" {
			return inputfile.ForeignError{Name: name, Advice: saveAgain}
		}
	}
	return nil
}

// jpegVariant goes from marker to marker up to the frame header, which tells the coding.
func jpegVariant(data []byte) string {
	for at := 2; at+7 <= len(data) && data[at] == 0xff; {
		switch marker, bits := data[at+1], data[at+4]; marker {
		case 0xff: // padding
			at++
		case 0xc0, 0xc1, 0xc2:
			if bits == 12 || bits == 16 {
				return fmt.Sprintf("a %d-bit JPEG", bits)
			} else if data[at+5] == 0 && data[at+6] == 0 {
				return "a JPEG that leaves its height to the end"
			}
			return ""
		case 0xc3, 0xcb:
			return "a lossless JPEG"
		case 0xc9, 0xca:
			return "an arithmetic-coded JPEG"
		case 0xc5, 0xc6, 0xc7, 0xcd, 0xce, 0xcf, 0xde:
			return "a hierarchical JPEG"
		case 0xf7:
			return "a JPEG-LS picture"
		default:
			at += 2 + int(binary.BigEndian.Uint16(data[at+2:]))
		}
	}
	return ""
}
