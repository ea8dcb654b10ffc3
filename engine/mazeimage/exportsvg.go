package mazeimage

import (
	"cmp"
	"image"
	"maps"
	"slices"

	"edgewise/engine/mazeimage/internal/paint"
)

func (e *export) writeSVG() error {
	sheet, err := e.newSheet()
	if err != nil {
		return err
	}
	svg := paint.NewSVG(e.out, sheet.size)
	svg.Fill([]paint.Box{svg.Bounds()}, sheet.colours.paper)
	for _, p := range sheet.panels {
		s := sheet.sceneOf(p, theEnd)
		s.scratch, s.canvas = new(scratch), svg
		switch {
		case s.ground == nil:
		case s.isScan():
			err = e.embedGround(svg, &s)
		default:
			err = e.tileGround(svg, &s)
		}
		if err != nil {
			return err
		}
		s.drawShapes()
	}
	sheet.drawCaptions(svg, theEnd)
	return svg.Close()
}

// embedGround puts a scan in as the pixels that it is.
func (e *export) embedGround(svg *paint.SVG, s *scene) error {
	picture, read := image.NewRGBA(s.ground.scan.Rect), s.texelReader(0)
	colours := make([]paint.Colour, picture.Rect.Dx())
	for y := range picture.Rect.Dy() {
		if err := e.checkpoint(y, 4*picture.Rect.Dy()); err != nil {
			return err
		}
		read(colours, 0, y)
		for x, colour := range colours {
			paint.SetPixel(picture.Pix[picture.PixOffset(x, y):], colour)
		}
	}
	svg.Image(picture, s.View.boxInPixels(paint.BoxOf(picture.Rect)))
	return svg.Err()
}

// tileGround draws each run of like cells as a rectangle, gathered by colour.
func (e *export) tileGround(svg *paint.SVG, s *scene) error {
	const mostGathered = 50_000
	size, read := sizeOf(s.maze.Grid), s.texelReader(0)
	svg.Tiles([]paint.Box{paint.BoxOf(image.Rectangle{Max: size})}, s.palette.floor, s.View.Origin, s.View.Scale)
	colours, runs, gathered := make([]paint.Colour, size.X), map[paint.Colour][]paint.Box{}, 0
	for y := range size.Y {
		read(colours, 0, y)
		for from, to := 0, 1; to <= size.X; to++ {
			if colour := colours[from]; to == size.X || colours[to] != colour {
				if colour != s.palette.floor {
					runs[colour] = append(runs[colour], paint.BoxOf(image.Rect(from, y, to, y+1)))
				}
				from, gathered = to, gathered+1
			}
		}
		if gathered >= mostGathered || y == size.Y-1 {
			for _, colour := range slices.Sorted(maps.Keys(runs)) {
				svg.Tiles(runs[colour], colour, s.View.Origin, s.View.Scale)
				runs[colour] = runs[colour][:0]
			}
			gathered = 0
		}
		if err := e.checkpoint(y, size.Y); err != nil || svg.Err() != nil {
			return cmp.Or(err, svg.Err())
		}
	}
	return nil
}
