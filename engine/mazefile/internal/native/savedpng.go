package native

import (
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"image"
	"image/color"
	"image/png"
	"io"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/progress"
	"edgewise/internal/textfile"
)

// pngHeaderBytes is the length of the signature and first chunk of every PNG.
const pngHeaderBytes = 33

// stampChunk begins the PNG text chunk that holds a stamp.
const stampChunk = "tEXtEdgewise\x00"

// WritePNG writes a grid maze a pixel a cell, with its stamp in a text chunk.
// A layer of costs, which greys cannot hold, follows the stamp there.
func WritePNG(ctx context.Context, w io.Writer, m maze.Maze) error {
	in := &reader.Input{Ctx: ctx}
	s, st, err := spell(in, m, layoutOf(m.Grid.Terrain(), false))
	if err != nil {
		return err
	}
	saved := []byte(st.String())
	if st.hasLayer {
		if saved, err = layerText(in, m); err != nil {
			return err
		}
	}
	symbols, palette := paletteOf(st.terrain)
	var indexes [256]uint8 // any symbol that is not listed is black
	for i, c := range symbols {
		indexes[c] = uint8(i)
	}
	for i, c := range s.cells {
		s.cells[i] = indexes[c]
	}
	picture := &image.Paletted{Pix: s.cells, Stride: s.width, Rect: image.Rect(0, 0, s.width, s.height), Palette: palette}
	var encoded bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(progress.Writer(ctx, &encoded), picture); err != nil {
		return err
	}
	text := append([]byte(stampChunk), saved...)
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
		symbols, palette = append(symbols, c), append(palette, color.RGBA{shade, shade, shade, 255})
	}
	return symbols, palette
}

// savedText returns what Edgewise put in a PNG's text chunk, or nothing.
func savedText(data []byte) textfile.Span {
	const reach = 256 << 10
	at := bytes.Index(data[:min(len(data), reach)], []byte(stampChunk))
	if at < pngHeaderBytes {
		return textfile.Span{}
	}
	end := min(int64(len(data)), int64(at+len("tEXt"))+int64(binary.BigEndian.Uint32(data[at-4:])))
	return textfile.Span{Text: data[min(end, int64(at+len(stampChunk))):end]}
}

// ReadPNG returns [reader.ErrOther] for a picture that Edgewise did not save, or
// that has been resized or painted in other colours since.
func ReadPNG(in *reader.Input, picture image.Image) (*reader.Result, error) {
	line, rows := savedText(in.Data).CutFirst()
	st, err := parseStamp(string(line))
	if err != nil || st.terrain == maze.Elevations {
		return nil, reader.ErrOther
	}
	s, err := readPixels(in, st, picture)
	var result *reader.Result
	if err == nil && st.hasLayer {
		result, err = readPictureOfLayer(in, st, rows, s)
	} else if err == nil {
		result, err = readCells(in, st, s, layoutOf(st.terrain, false), func(int) int { return 0 })
	}
	if errors.Is(err, reader.ErrOther) {
		in.Notef("traced the picture, as it has been changed since Edgewise saved it")
	} else if err == nil {
		result.Format, result.LineOfRow = reader.Picture, nil
	}
	return result, err
}

// readPictureOfLayer takes the costs from the text, if the pixels still show them.
func readPictureOfLayer(in *reader.Input, st stamp, rows textfile.Span, pixels *sheet) (*reader.Result, error) {
	result, err := readLayer(in, st, rows)
	if err != nil {
		return nil, reader.ErrOther
	}
	if drawn, _, err := spell(in, result.Maze, packed); err != nil || !bytes.Equal(drawn.cells, pixels.cells) {
		return nil, reader.ErrOther
	}
	return result, nil
}

func readPixels(in *reader.Input, st stamp, picture image.Image) (*sheet, error) {
	s := layoutOf(st.terrain, false).sheet(st.width, st.height)
	if picture.Bounds() != image.Rect(0, 0, s.width, s.height) {
		return nil, reader.ErrOther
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
	for y := range in.Rows("Reading the pixels", s.width, s.height) {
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
		if bytes.IndexByte(row, 0) >= 0 {
			return nil, reader.ErrOther
		}
	}
	return s, in.Ctx.Err()
}
