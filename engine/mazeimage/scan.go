package mazeimage

import (
	"context"
	"image"
	"image/draw"

	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/internal/paint"
)

// keepScan makes a picture the ground, laid on white paper. A picture in pure
// black and white is left out: the walls show all of it, and follow the theme.
// So is one whose only colour is a pixel for each end, as its pixels are cells.
func (g *ground) keepScan(ctx context.Context, picture image.Image) (err error) {
	const band = 64 // rows
	scan := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	strays := 0
	for y := 0; y < scan.Rect.Dy(); y += band {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		rows := image.Rect(0, y, scan.Rect.Dx(), y+band).Intersect(scan.Rect)
		draw.Draw(scan, rows, picture, picture.Bounds().Min.Add(rows.Min), draw.Src)
		layOnWhite(scan.Pix[rows.Min.Y*scan.Stride : rows.Max.Y*scan.Stride])
		if strays <= fewEnds {
			strays += g.countStrays(scan, rows)
		}
	}
	if strays <= fewEnds {
		if strays > 0 {
			g.passage = 1
		}
		return nil
	}
	read := func(dst []paint.Colour, x, y int) {
		row := paint.Row(scan, x, x+len(dst), y)
		for i := range dst {
			dst[i] = paint.Pixel(row[4*i:])
		}
	}
	g.scan = scan
	g.colours, err = pyramid.New(ctx, scan.Rect.Size(), read, mergeColours)
	return err
}

// layOnWhite makes pixels opaque. They are premultiplied, so none overflows.
func layOnWhite(pixels []byte) {
	for ; len(pixels) >= 4; pixels = pixels[4:] {
		paint.SetPixel(pixels, paint.Pixel(pixels)+paint.Colour(255-pixels[3])*0x01010101)
	}
}

// countStrays counts the pixels that are neither black wall nor white floor.
func (g *ground) countStrays(scan *image.RGBA, rows image.Rectangle) (strays int) {
	covers := make([]uint8, rows.Dx())
	for y := rows.Min.Y; y < rows.Max.Y; y++ {
		g.walls.Read(covers, 0, 0, y)
		row := paint.Row(scan, 0, len(covers), y)
		for x, cover := range covers {
			if grey := 255 - cover; paint.Pixel(row[4*x:]) != paint.RGB(grey, grey, grey) {
				strays++
			}
		}
	}
	return strays
}
