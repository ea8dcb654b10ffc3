package paint

import (
	"bytes"
	"cmp"
	"image"
	"math"
	"strconv"

	"codeberg.org/go-pdf/fpdf"
)

// Grid draws each run of like cells as a rectangle.
func (p *pdf) Grid(grid Grid) {
	if grid.Photo {
		p.file.SetError(p.embed(grid))
		return
	}
	p.within(grid.Origin, Pt(grid.Scale, grid.Scale), func() {
		p.file.SetError(grid.runs(p.picture.report, func(colour Colour, boxes []Box) { p.Fill(colour, boxes...) }))
	})
}

// embed puts a photograph in as pixels, no more of them than a printer can show.
func (p *pdf) embed(grid Grid) error {
	const dotsPerPoint = 300.0 / 72
	extent := BoxOf(image.Rectangle{Max: grid.Size}).Size()
	place := Box{grid.Origin, grid.Origin.Add(extent.Mul(grid.Scale))}
	// The library orders images by width, and at random if that is equal, so each is a pixel wider than the last.
	width := math.Ceil(extent.X*min(1, grid.Scale*p.scale*dotsPerPoint)) + float64(p.photos)
	grid.Origin, grid.Scale = Point{}, width/extent.X
	photo := Picture{image.Pt(int(width), max(1, grid.Pixels().Dy())), true, func(c Canvas) { c.Grid(grid) }, p.picture.Progress}
	var exact, lossy bytes.Buffer
	if err := cmp.Or(photo.WritePNG(&exact), photo.WriteJPEG(&lossy)); err != nil {
		return err
	}
	data, kind := &exact, fpdf.ImageOptions{ImageType: "png"}
	if exact.Len() > 2*lossy.Len() { // a drawing packs well as it is, and JPEG would smudge it
		data, kind.ImageType = &lossy, "jpg"
	}
	p.photos++
	name := strconv.Itoa(p.photos)
	p.file.RegisterImageOptionsReader(name, kind, data)
	_, bottom := p.file.GetPageSize()
	p.use(Black)
	p.within(Pt(place.Min.X, place.Max.Y), Pt(place.Size().X, -place.Size().Y), func() {
		p.file.ImageOptions(name, 0, bottom-1, 1, 1, false, kind, 0, "")
	})
	return nil
}
