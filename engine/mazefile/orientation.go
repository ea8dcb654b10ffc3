package mazefile

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/draw"
)

// An orientation is the EXIF code for how a camera's picture must be turned or
// mirrored to be seen as it was taken. 1 is as stored, and the last is 8.
type orientation uint16

// orientationOf finds the EXIF block of a JPEG, PNG or WebP by its signature.
func orientationOf(data []byte) orientation {
	const reach = 128 << 10
	for _, part := range [][]byte{data[:min(len(data), reach)], data[max(0, len(data)-reach):]} {
		for _, signature := range []string{"Exif\x00\x00", "eXIf", "EXIF"} {
			_, block, found := bytes.Cut(part, []byte(signature))
			if found && signature == "EXIF" {
				block = block[min(len(block), 4):] // its length
			}
			if o := orientationIn(block); found && o != 0 {
				return o
			}
		}
	}
	return 1
}

// orientationIn reads the orientation from the first directory of a TIFF block, or returns 0.
func orientationIn(tiff []byte) orientation {
	const tag, entryBytes = 0x0112, 12
	var order binary.ByteOrder = binary.BigEndian
	if bytes.HasPrefix(tiff, []byte("II*\x00")) {
		order = binary.LittleEndian
	} else if !bytes.HasPrefix(tiff, []byte("MM\x00*")) {
		return 0
	}
	if len(tiff) < 8 || int64(order.Uint32(tiff[4:]))+2 > int64(len(tiff)) {
		return 0
	}
	directory := tiff[order.Uint32(tiff[4:]):]
	entries := directory[2:]
	for count := order.Uint16(directory); count > 0 && len(entries) >= entryBytes; count-- {
		if value := order.Uint16(entries[8:]); order.Uint16(entries) == tag && value <= 8 {
			return orientation(value)
		}
		entries = entries[entryBytes:]
	}
	return 0
}

// upright returns the picture as it is meant to be seen, with its corner at 0,0.
func (in *input) upright(picture image.Image, o orientation) (image.Image, error) {
	bounds := picture.Bounds()
	if o == 1 && bounds.Min == (image.Point{}) {
		return picture, nil
	}
	width, height := bounds.Dx(), bounds.Dy()
	turned := image.NewRGBA(image.Rect(0, 0, width, height))
	// Where the first stored pixel goes, and how far the next across and down go from it.
	origin, across, down := 0, 4, turned.Stride
	if o >= 5 {
		turned.Rect, turned.Stride = image.Rect(0, 0, height, width), 4*height
		across, down = turned.Stride, 4
	}
	if o == 2 || o == 3 || o == 7 || o == 8 {
		origin, across = origin+(width-1)*across, -across
	}
	if o == 3 || o == 4 || o == 6 || o == 7 {
		origin, down = origin+(height-1)*down, -down
	}
	strip, progress := image.NewRGBA(image.Rect(0, 0, width, 1)), in.meter("Turning the picture", width*height)
	for y := range height {
		if err := progress.add(width); err != nil {
			return nil, err
		}
		draw.Draw(strip, strip.Rect, picture, bounds.Min.Add(image.Pt(0, y)), draw.Src)
		for x := range width {
			*(*[4]byte)(turned.Pix[origin+y*down+x*across:]) = [4]byte(strip.Pix[4*x:])
		}
	}
	return turned, nil
}
