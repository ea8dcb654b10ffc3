package reversipanel

import (
	"fmt"
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/engine/boardimage"
	"edgewise/engine/reversi"
)

type mark int

const (
	noMark mark = iota
	stableMark
	unknownMark
)

// discIcon returns a square of the board in small. It is an SVG, to be sharp at any scale.
func discIcon(colour reversi.Colour, on mark) fyne.CanvasObject {
	palette := boardimage.Colours
	hex := func(c color.NRGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	marks := [...]string{
		stableMark:  fmt.Sprintf(`<path d="M9 5 13 9 9 13 5 9z" fill="%s"/>`, hex(palette.Stable)),
		unknownMark: fmt.Sprintf(`<circle cx="9" cy="9" r="2.5" fill="none" stroke="%s" stroke-width="1.5"/>`, hex(palette.Unknown)),
	}
	svg := fmt.Appendf(nil, `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 18 18">`+
		`<rect width="18" height="18" rx="3" ry="3" fill="%s"/><circle cx="9" cy="9" r="7" fill="%s"/>%s</svg>`,
		hex(palette.Felt), hex(either(colour == reversi.Black, palette.Black, palette.White)), marks[on])
	icon := canvas.NewImageFromResource(fyne.NewStaticResource(fmt.Sprintf("disc-%v-%d.svg", colour, on), svg))
	place(icon, 6, 1, 18, 18)
	return container.NewWithoutLayout(icon)
}

// keyed returns a tight line of text with an icon before it.
func keyed(icon fyne.CanvasObject, label *widget.Label) fyne.CanvasObject {
	return container.NewStack(container.New(layout.NewCustomPaddedLayout(-4, -5, 22, -6), label), icon)
}
