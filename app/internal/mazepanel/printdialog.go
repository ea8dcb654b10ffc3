package mazepanel

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/mazemodel"
	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

const previewSide = 300

// askWhatToPrint shows the choices beside the first page that they make.
func askWhatToPrint(h *host.Host, b puzzle.Booklet, confirm func(puzzle.Booklet)) {
	var validate func()
	typed := func() { validate() }
	chosen := func() { validate(); h.Window.Canvas().Unfocus() }
	width, height := h.NewEntry(strconv.Itoa(b.Width), typed), h.NewEntry(strconv.Itoa(b.Height), typed)
	count, seed := h.NewEntry(strconv.Itoa(b.Count), typed), h.NewEntry(strconv.FormatUint(b.Seed, 10), typed)
	form := widget.NewForm(
		widget.NewFormItem("Shape", selectOf(h, puzzle.Shapes(), nameOf, &b.Shape, chosen)),
		widget.NewFormItem("Width", width), widget.NewFormItem("Height", height),
		widget.NewFormItem("Seed", container.NewBorder(nil, nil, nil, shuffleButton(seed), seed)),
		widget.NewFormItem("Puzzles", count),
		widget.NewFormItem("", &widget.Check{Text: "Add answer pages", Checked: b.Answers, OnChanged: func(on bool) { b.Answers = on; chosen() }}))
	var page puzzle.Page
	preview := canvas.NewRaster(func(width, height int) image.Image {
		return thumbnail(page.Picture(), image.Pt(2*width, 2*height)) // walls under a pixel wide would be ragged
	})
	preview.SetMinSize(fyne.NewSquareSize(previewSide))
	content := container.NewBorder(nil, nil, nil, container.NewPadded(preview), look.Sized(previewSide, 0, form))
	validate = askForm(h, "Print a puzzle", content, host.Choice{Label: "Save PDF…", Do: func() { confirm(b) }}, func() error {
		look.SetEnabled(height, b.Shape != puzzle.Round)
		if err := mazemodel.ParseBooklet(&b, width.Text, height.Text, count.Text, seed.Text); err != nil {
			return err
		}
		first, err := b.Page(0)
		page = first
		preview.Refresh()
		return err
	})
}

// thumbnail draws a picture as large as fits in the middle of an image.
func thumbnail(picture paint.Picture, size image.Point) image.Image {
	whole := image.NewRGBA(image.Rectangle{Max: size})
	if picture.Size == (image.Point{}) {
		return whole
	}
	scale := min(float64(size.X)/float64(picture.Size.X), float64(size.Y)/float64(picture.Size.Y))
	sheet := paint.BoxOf(image.Rectangle{Max: picture.Size}).Mul(scale).Snapped().Pixels()
	window := whole.SubImage(sheet.Add(size.Sub(sheet.Max).Div(2))).(*image.RGBA)
	window.Rect = window.Rect.Sub(window.Rect.Min)
	raster := new(paint.Raster).On(window)
	picture.Draw(paint.Scaled(raster, scale))
	raster.Rounded(raster.Bounds(), 0, 2, paint.Black.Faded(0.3))
	return whole
}
