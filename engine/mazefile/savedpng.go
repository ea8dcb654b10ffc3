package mazefile

import (
	"bytes"
	"context"
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"

	"edgewise/engine/maze"
	"edgewise/internal/stoppable"
)

// pngHeaderBytes is the length of the signature and first chunk of every PNG.
const pngHeaderBytes = 33

// stampChunk begins the PNG text chunk that holds a stamp.
const stampChunk = "tEXtEdgewise\x00"

// WritePNG writes a grid maze as a picture that is read back as the same tiles,
// ends and moves. A cell is a pixel (boxes take two, with their walls): walls
// are black, all else is light, and the ends are green and red.
func WritePNG(ctx context.Context, w io.Writer, m maze.Maze) error {
	if m.Grid == nil {
		return errNotAGrid
	}
	in := &input{ctx: ctx}
	s, st, err := in.spell(m, layoutOf(m.Grid.Terrain(), false))
	if err != nil {
		return err
	}
	symbols, palette := paletteOf(st.terrain)
	var indexes [256]maze.Tile // any symbol that is not listed is black
	for i, c := range symbols {
		indexes[c] = maze.Tile(i)
	}
	if err := in.translate(s, &indexes); err != nil {
		return err
	}
	picture := &image.Paletted{Pix: asBytes(s.cells), Stride: s.width, Rect: image.Rect(0, 0, s.width, s.height), Palette: palette}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(stoppable.Writer(ctx, &encoded), picture); err != nil {
		return err
	}
	text := []byte(stampChunk + st.String())
	chunk := append(binary.BigEndian.AppendUint32(nil, uint32(len(text)-len("tEXt"))), text...)
	chunk = binary.BigEndian.AppendUint32(chunk, crc32.ChecksumIEEE(text))
	_, err = w.Write(slices.Insert(encoded.Bytes(), pngHeaderBytes, chunk...))
	return err
}

// paletteOf returns the symbols of a terrain and their colours. Saved pictures
// are read by these colours, so they must never change.
func paletteOf(terrain maze.Terrain) ([]symbol, color.Palette) {
	sp := spellings[terrain]
	symbols := []symbol{wallSymbol, outsideSymbol, startSymbol, sp.goalSymbol}
	palette := color.Palette{color.RGBA{0, 0, 0, 255}, color.RGBA{224, 224, 232, 255},
		color.RGBA{60, 220, 80, 255}, color.RGBA{255, 100, 100, 255}}
	for i, c := range []byte(sp.symbols) {
		shade := uint8(255 - 100*i/max(1, len(sp.symbols)-1))
		symbols, palette = append(symbols, symbol(c)), append(palette, color.RGBA{shade, shade, shade, 255})
	}
	return symbols, palette
}

// stampOfPNG returns the stamp in a PNG that Edgewise saved.
func stampOfPNG(data []byte) (stamp, bool) {
	at := bytes.Index(data[:min(len(data), headBytes)], []byte(stampChunk))
	if at < pngHeaderBytes {
		return stamp{}, false
	}
	end := min(int64(len(data)), int64(at+len("tEXt"))+int64(binary.BigEndian.Uint32(data[at-4:])))
	st, err := parseStamp(string(data[min(end, int64(at+len(stampChunk))):end]))
	return st, err == nil
}

// readStampedPicture returns nil if the picture has been resized or painted in
// other colours since it was saved, and so must be traced like any other.
func (in *input) readStampedPicture(st stamp, picture image.Image) (*File, error) {
	l := layoutOf(st.terrain, false)
	s := &sheet{linesPerRow: 1}
	if s.width, s.height = l.sheetSize(st.width, st.height); picture.Bounds() != image.Rect(0, 0, s.width, s.height) {
		return nil, nil
	}
	symbols, palette := paletteOf(st.terrain)
	symbolOf := func(c color.Color) symbol {
		if i := slices.Index(palette, color.RGBAModel.Convert(c)); i >= 0 {
			return symbols[i]
		}
		return 0
	}
	var ofIndex [256]symbol
	paletted, isPaletted := picture.(*image.Paletted)
	for i := 0; isPaletted && i < len(paletted.Palette); i++ {
		ofIndex[i] = symbolOf(paletted.Palette[i])
	}
	s.cells = make([]symbol, s.width*s.height)
	progress := in.meter("Reading the pixels", len(s.cells))
	for y := range s.height {
		row := s.row(y)
		if isPaletted {
			for x, index := range paletted.Pix[y*paletted.Stride:][:len(row)] {
				row[x] = ofIndex[index]
			}
		} else {
			for x := range row {
				row[x] = symbolOf(picture.At(x, y))
			}
		}
		s.tally(row)
		if err := progress.add(len(row)); err != nil || s.counts[0] > 0 {
			return nil, err
		}
	}
	file, err := in.readStamped(st, 0, s, l)
	if err == nil {
		file.Format, file.lineOfRow = Picture, nil
	}
	return file, err
}
