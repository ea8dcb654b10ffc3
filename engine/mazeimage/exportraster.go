package mazeimage

import (
	"image"
	"image/jpeg"
	"time"

	"edgewise/engine/mazeimage/internal/animation"
	"edgewise/engine/mazeimage/internal/pngstream"
)

const (
	jpegQuality = 92

	mostFrames   = 90
	filmLength   = 6 * time.Second // of the search, unless that would drag
	slowestFrame = 400 * time.Millisecond
	firstFrame   = 600 * time.Millisecond
	lastFrame    = 3 * time.Second
)

func (e *export) writePNG() error {
	sheet, err := e.newSheet()
	if err != nil {
		return err
	}
	png, err := pngstream.New(e.out, sheet.size, sheet.drawing.isScan())
	if err != nil {
		return err
	}
	if err := sheet.eachBand(png.Add); err != nil {
		return err
	}
	return png.Close()
}

func (e *export) writeJPEG() error {
	sheet, err := e.newSheet()
	if err != nil {
		return err
	}
	whole := image.NewRGBA(image.Rectangle{Max: sheet.size})
	err = sheet.eachBand(func(band *image.RGBA) error {
		copy(whole.Pix[whole.PixOffset(0, band.Rect.Min.Y):], band.Pix)
		return nil
	})
	if err != nil {
		return err
	}
	return jpeg.Encode(e.out, whole, &jpeg.Options{Quality: jpegQuality})
}

// writeGIF plays every search against one clock, so the thriftiest ends first.
func (e *export) writeGIF() error {
	sheet, err := e.newSheet()
	if err != nil {
		return err
	}
	steps := 1
	for _, entry := range e.entries {
		steps = max(steps, entry.Result.Expanded)
	}
	picture, census := image.NewRGBA(image.Rectangle{Max: sheet.size}), animation.Census{}
	for _, step := range []int{steps, steps / 2, steps / 8, 0} {
		sheet.draw(picture, step)
		if census.Add(picture); e.ctx.Err() != nil {
			return e.ctx.Err()
		}
	}
	film, frames := animation.New(sheet.size, census), min(steps, mostFrames)
	for frame := range frames + 1 {
		if err := e.checkpoint(frame, frames+frames/3); err != nil {
			return err
		}
		shown := min(filmLength/time.Duration(frames), slowestFrame)
		switch frame {
		case 0:
			shown = firstFrame
		case frames:
			shown = lastFrame
		}
		sheet.draw(picture, steps*frame/frames)
		film.Add(picture, shown)
	}
	return film.Encode(e.out)
}
