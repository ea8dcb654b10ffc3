package mazeimage

import (
	"context"
	"image"
	"image/draw"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/internal/paint"
)

// keepScan makes a picture the ground, laid on white paper. A picture in pure
// black and white is left out: the walls show all of it, and follow the theme.
// So is one whose only colour is a pixel for each end, as its pixels are cells.
func (g *ground) keepScan(ctx context.Context, grid *maze.Grid, picture image.Image) (err error) {
	scan, strays := image.NewRGBA(image.Rectangle{Max: sizeOf(grid)}), 0
	read := func(dst []paint.Colour, x, y int) {
		row := paint.Row(scan, x, x+len(dst), y)
		for i := range dst {
			dst[i] = paint.Pixel(row[4*i:])
		}
	}
	for y := range grid.Height() {
		if ctx.Err() != nil {
			return ctx.Err()
		}
		draw.Draw(scan, image.Rect(0, y, grid.Width(), y+1), picture, picture.Bounds().Min.Add(image.Pt(0, y)), draw.Src)
		row := paint.Row(scan, 0, grid.Width(), y)
		for x, tile := range grid.Tiles()[y*grid.Width():][:grid.Width()] {
			// Pixels are premultiplied, so none overflows as white is laid under it.
			colour := paint.Pixel(row[4*x:]) + paint.Colour(255-row[4*x+3])*0x01010101
			paint.SetPixel(row[4*x:], colour)
			if grey := 255 - wallCover(tile); colour != paint.RGB(grey, grey, grey) {
				strays++ // neither black wall nor white floor
			}
		}
	}
	switch {
	case strays > fewEnds:
		g.scan = true
		g.colours, err = pyramid.New(ctx, sizeOf(grid), read, mergeColours)
	case strays > 0:
		g.passage = 1
	}
	return err
}
