//go:build window && linux

package windowtest

import (
	"image"
	"image/color"
	"slices"

	"edgewise/engine/reversi"
)

// The colours by which the tests find things, in the light theme.
var (
	boardFrame = color.RGBA{0x1b, 0x2b, 0x25, 0xff}
	felt       = color.RGBA{0x2e, 0x7d, 0x5b, 0xff}
	litFelt    = color.RGBA{0x45, 0x9a, 0x74, 0xff}
	gold       = color.RGBA{0xf2, 0xb6, 0x32, 0xff}
	whiteDisc  = color.RGBA{0xf4, 0xf2, 0xec, 0xff}
	wallColour = color.RGBA{0x23, 0x2b, 0x38, 0xff}
	pathColour = color.RGBA{0xdb, 0x1f, 0x48, 0xff}
)

func isNear(a, b color.RGBA, tolerance int) bool {
	differs := func(x, y uint8) bool { return max(int(x)-int(y), int(y)-int(x)) > tolerance }
	return !differs(a.R, b.R) && !differs(a.G, b.G) && !differs(a.B, b.B)
}

// boundsOf returns the smallest rectangle round every pixel of these colours.
func boundsOf(picture *image.RGBA, colours ...color.RGBA) (bounds image.Rectangle) {
	for y := picture.Rect.Min.Y; y < picture.Rect.Max.Y; y++ {
		for x := picture.Rect.Min.X; x < picture.Rect.Max.X; x++ {
			if slices.Contains(colours, picture.RGBAAt(x, y)) {
				bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return bounds
}

// countNear returns how many pixels of an area are about one colour.
func countNear(picture *image.RGBA, area image.Rectangle, colour color.RGBA) (count int) {
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if isNear(picture.RGBAAt(x, y), colour, 24) {
				count++
			}
		}
	}
	return count
}

// A lattice is an area of the screen divided into equal cells.
type lattice struct {
	image.Rectangle
	columns, rows int
}

// at returns the pixel at a position measured in cells.
func (l lattice) at(x, y float64) image.Point {
	return l.Min.Add(image.Pt(int(x*float64(l.Dx())/float64(l.columns)), int(y*float64(l.Dy())/float64(l.rows))))
}

func (l lattice) colourAt(picture *image.RGBA, x, y float64) color.RGBA {
	pixel := l.at(x, y)
	return picture.RGBAAt(pixel.X, pixel.Y)
}

// findBoard returns the squares of the Reversi board. The strip and the graph have
// its colours too, so only a square at the top left is searched.
func findBoard(picture *image.RGBA) lattice {
	frame := boundsOf(picture, boardFrame)
	frame.Max = frame.Min.Add(image.Pt(1, 1).Mul(min(frame.Dx(), frame.Dy())))
	return lattice{boundsOf(picture.SubImage(frame).(*image.RGBA), felt, litFelt), 8, 8}
}

// squaresShowing returns the squares that have a colour at some height, from 0
// to 1, down their middle.
func squaresShowing(picture *image.RGBA, board lattice, height float64, colour color.RGBA) (squares reversi.Squares) {
	for s := range reversi.Square(64) {
		if isNear(board.colourAt(picture, float64(s.Column())+0.5, float64(s.Row())+height), colour, 24) {
			squares |= s.Set()
		}
	}
	return squares
}
