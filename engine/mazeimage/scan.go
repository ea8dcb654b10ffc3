package mazeimage

import (
	"context"
	"image"
	"image/color"
	"image/draw"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/internal/paint"
)

// surveyPicture returns the width of a picture's corridors, which is 1 if its
// pixels are cells, and whether it is a scan, to be shown as it is. A picture in
// pure black and white is none: the walls show all of it, and follow the theme.
// Nor is one whose only colour is a pixel for each end, as its pixels are cells.
func surveyPicture(ctx context.Context, grid *maze.Grid, picture image.Image) (passage int, scan bool) {
	if picture == nil || grid == nil || picture.Bounds().Size() != sizeOf(grid) || grid.Terrain() != maze.Flat {
		return 1, false
	}
	if passage = trail.Passage(grid); passage == 1 {
		return 1, isPhoto(picture)
	}
	line, strays := image.NewRGBA(image.Rect(0, 0, grid.Width(), 1)), 0
	for y := 0; y < grid.Height() && strays <= fewEnds && ctx.Err() == nil; y++ {
		line.Rect = image.Rect(0, y, grid.Width(), y+1)
		row := layOnWhite(line, picture, y)
		for x, tile := range grid.Tiles()[y*grid.Width():][:grid.Width()] {
			if grey := 255 - wallCover(tile); paint.Pixel(row[4*x:]) != paint.RGB(grey, grey, grey) {
				strays++ // neither black wall nor white floor
			}
		}
	}
	if strays > 0 && strays <= fewEnds {
		return 1, false
	}
	return passage, strays > 0
}

// isPhoto reports whether a picture has more shades than a drawing of a pixel a
// cell. A photo is shown as it is, even where its tracing found only specks.
func isPhoto(picture image.Image) bool {
	const samples, mostShades = 32, 24 // along a side; in a drawing
	bounds, shades := picture.Bounds(), map[color.Color]bool{}
	for i := range samples * samples {
		at := bounds.Min.Add(image.Pt(i%samples*bounds.Dx(), i/samples*bounds.Dy()).Div(samples))
		shades[color.RGBAModel.Convert(picture.At(at.X, at.Y))] = true
	}
	return len(shades) > mostShades
}

// layOnWhite copies a row of a picture as it looks on white paper, and returns it.
func layOnWhite(dst *image.RGBA, picture image.Image, y int) []byte {
	draw.Draw(dst, image.Rect(0, y, dst.Rect.Dx(), y+1), picture, picture.Bounds().Min.Add(image.Pt(0, y)), draw.Src)
	row := paint.Row(dst, 0, dst.Rect.Dx(), y)
	for at := 0; at < len(row); at += 4 {
		// Pixels are premultiplied, so none overflows as white is laid under it.
		paint.SetPixel(row[at:], paint.Pixel(row[at:])+paint.Colour(255-row[at+3])*0x01010101)
	}
	return row
}

// scanColours returns a picture as the ground.
func scanColours(ctx context.Context, picture image.Image) (*pyramid.Pyramid[paint.Colour], error) {
	scan := image.NewRGBA(image.Rectangle{Max: picture.Bounds().Size()})
	for y := range scan.Rect.Dy() {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		layOnWhite(scan, picture, y)
	}
	return pyramid.New(ctx, scan.Rect.Size(), func(dst []paint.Colour, x, y int) {
		row := paint.Row(scan, x, x+len(dst), y)
		for i := range dst {
			dst[i] = paint.Pixel(row[4*i:])
		}
	}, mergeColours)
}
