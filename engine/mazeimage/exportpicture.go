package mazeimage

import (
	"image"
	"time"

	"edgewise/engine/mazeimage/internal/animation"
	"edgewise/internal/paint"
)

const (
	mostFrames   = 90
	filmLength   = 6 * time.Second // of the search, unless that would drag
	slowestFrame = 400 * time.Millisecond
	firstFrame   = 600 * time.Millisecond
	lastFrame    = 3 * time.Second
)

// onSheet returns the writer of a format that is a picture.
func onSheet(write func(*sheet) error) func(*export) error {
	return func(e *export) error {
		s, err := e.newSheet()
		if err != nil {
			return err
		}
		return write(s)
	}
}

func (s *sheet) writePNG() error { return s.picture().WritePNG(s.out) }

func (s *sheet) writeSVG() error { return s.picture().WriteSVG(s.out) }

func (s *sheet) writePDF() error { return s.picture().WritePDF(s.out) }

func (s *sheet) writeJPEG() error { return s.picture().WriteJPEG(s.out) }

// writeGIF plays every search against one clock, so the thriftiest ends first.
func (s *sheet) writeGIF() error {
	steps := 1
	for _, entry := range s.entries {
		steps = max(steps, entry.Result.Expanded)
	}
	picture, census := image.NewRGBA(image.Rectangle{Max: s.size}), animation.Census{}
	canvas := new(paint.Raster).On(picture)
	for _, step := range []int{steps, steps / 2, steps / 8, 0} {
		s.draw(canvas, step)
		if census.Add(picture); s.work.Err() != nil {
			return s.work.Err()
		}
	}
	film, frames := animation.New(s.size, census), min(steps, mostFrames)
	for frame := range frames + 1 {
		if err := s.checkpoint(frame, frames+frames/3); err != nil {
			return err
		}
		shown := min(filmLength/time.Duration(frames), slowestFrame)
		switch frame {
		case 0:
			shown = firstFrame
		case frames:
			shown = lastFrame
		}
		s.draw(canvas, steps*frame/frames)
		film.Add(picture, shown)
	}
	return film.Encode(s.out)
}
