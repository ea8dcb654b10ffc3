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
	"edgewise/internal/boardscene"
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
	Partial  bool            // only some discs were judged, so an unmarked one may be stable too
}

// A Palette is the colours of a board.
type Palette struct {
	Felt, Grid, Frame, Coordinates color.NRGBA
	Black, White                   color.NRGBA // the discs
	Stable, Unknown, LastMove      color.NRGBA // the marks
}

// Colours is the palette of every picture, for a live board to match.
var Colours = Palette{
	Felt: boardscene.Felt.NRGBA(), Grid: boardscene.Grid.NRGBA(),
	Frame: boardscene.Frame.NRGBA(), Coordinates: boardscene.Coordinates.NRGBA(),
	Black: boardscene.Black.NRGBA(), White: boardscene.White.NRGBA(),
	Stable: boardscene.Stable.NRGBA(), Unknown: boardscene.Unknown.NRGBA(), LastMove: boardscene.Accent.NRGBA(),
}

// WritePNG writes the picture 1,840 pixels wide, which is sharp on paper and on a dense screen.
func WritePNG(w io.Writer, p Picture) error { return p.scaled(4).WritePNG(w) }

// WriteSVG writes the picture as shapes and text that a drawing program can edit.
func WriteSVG(w io.Writer, p Picture) error { return p.scaled(2).WriteSVG(w) }

// Save writes the picture as a PNG or an SVG, by the path's extension. If it
// fails, an old file at the path stays whole.
func Save(ctx context.Context, path string, p Picture) error {
	write := map[string]func(io.Writer, Picture) error{".png": WritePNG, ".svg": WriteSVG}[strings.ToLower(filepath.Ext(path))]
	if write == nil {
		return inputfile.Named(path, errors.New("a board is saved as .png or .svg"))
	}
	return safefile.Write(ctx, path, func(w io.Writer) error { return write(w, p) })
}
