// Package boardimage draws a Reversi board with its stable discs marked, as a
// PNG or an SVG of the same design.
package boardimage

import (
	"context"
	"errors"
	"image/color"
	"io"
	"path/filepath"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
	"edgewise/internal/safefile"
)

// A Picture is a board and what to mark on it. Each mark has a shape of its own,
// so the picture still reads when printed in grey.
type Picture struct {
	Board    reversi.Board
	Stable   reversi.Squares // marked with a diamond
	Unknown  reversi.Squares // marked with a ring; the other discs can flip
	LastMove reversi.Squares // marked with a triangle; empty if there is none
	Caption  string          // a line under the board; may be empty
}

// A Palette is the colours of a board.
type Palette struct {
	Felt, Grid, Frame, Coordinates color.NRGBA
	Black, White                   color.NRGBA // the discs
	Stable, Unknown, LastMove      color.NRGBA // the marks
}

// Colours is the palette of every picture, for a live board to match.
var Colours = Palette{
	Felt: rgb(0x2E7D5B), Grid: rgb(0x1F5C42), Frame: rgb(0x1B2B25), Coordinates: rgb(0xC9D6CF),
	Black: rgb(0x1A1D21), White: rgb(0xF4F2EC),
	Stable: rgb(0xF2B632), Unknown: rgb(0x8A9099), LastMove: rgb(0xFF6B57),
}

func rgb(hex uint32) color.NRGBA {
	return color.NRGBA{uint8(hex >> 16), uint8(hex >> 8), uint8(hex), 0xFF}
}

// Save writes the picture as a PNG or an SVG, by the path's extension. If it
// fails, an old file at the path stays whole.
func Save(ctx context.Context, path string, p Picture) error {
	write := map[string]func(io.Writer, Picture) error{".png": WritePNG, ".svg": WriteSVG}[strings.ToLower(filepath.Ext(path))]
	if write == nil {
		return inputfile.Named(path, errors.New("a board is saved as .png or .svg"))
	}
	return safefile.Write(ctx, path, func(w io.Writer) error { return write(w, p) })
}
