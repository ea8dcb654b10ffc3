package shell

import (
	"context"
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/model"
)

var (
	cardSize    = fyne.NewSize(132, 148)
	pictureSize = fyne.NewSize(120, 94)
)

// showGallery offers the samples of both halves. Their pictures fill in as they are drawn.
func (s *Shell) showGallery() {
	var dialog *host.Dialog
	sections, widest, scale := container.NewVBox(), 0, look.TextScale()
	cardSize := fyne.NewSize(cardSize.Width*scale, pictureSize.Height+(cardSize.Height-pictureSize.Height)*scale)
	for _, p := range []*host.Panel{s.maze, s.reversi} {
		cards := container.NewGridWrap(cardSize)
		for _, sample := range p.Samples {
			cards.Add(s.sampleCard(sample, func() {
				dialog.Hide()
				s.host.Touch(p)
				s.showAlone(p)
				sample.Open()
			}))
		}
		sections.Add(look.NewHeading(p.Name))
		sections.Add(cards)
		widest = max(widest, len(cards.Objects))
	}
	scroll := container.NewVScroll(sections)
	whole := fyne.NewSize(float32(widest)*(cardSize.Width+5), 3*(cardSize.Height+30))
	scroll.SetMinSize(whole.Min(s.host.Window.Canvas().Size().SubtractWidthHeight(70, 160)))
	dialog = s.host.Ask("Samples", scroll, host.Choice{Label: "Close"})
	dialog.Prefer(-1)
}

func (s *Shell) sampleCard(sample model.Sample, open func()) fyne.CanvasObject {
	picture := &canvas.Image{FillMode: canvas.ImageFillContain}
	picture.SetMinSize(pictureSize)
	scale, dark := s.host.Window.Canvas().Scale(), look.IsDark()
	background.Run(s.host.Runner.NewSlot(), func(ctx context.Context, _ func(struct{})) (image.Image, error) {
		return sample.Picture(ctx, image.Pt(int(pictureSize.Width*scale), int(pictureSize.Height*scale)), dark)
	}, nil, func(drawn image.Image, err error) {
		if err == nil { // the title alone will do
			picture.Image = drawn
			picture.Refresh()
		}
	})
	title := look.NewParagraph(look.Small)
	title.Text, title.Alignment = sample.Title, fyne.TextAlignCenter
	return container.NewStack(widget.NewButton("", open), container.NewBorder(look.Padded(6, -4, container.NewCenter(picture)), nil, nil, nil, title))
}
