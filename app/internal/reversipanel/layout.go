package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

const (
	gap        = 6
	leastDepth = 580 // the width of the views beside the board
)

// An arrangement lays out the board, and the summary under it or else the depth
// beside it. Its least size is fixed, so that no text can move the divider.
type arrangement struct{ isAlone func() bool }

func (a arrangement) MinSize([]fyne.CanvasObject) fyne.Size {
	return either(a.isAlone(), fyne.NewSize(320+leastDepth, 540), fyne.NewSize(400, 480))
}

func (a arrangement) Layout(objects []fyne.CanvasObject, size fyne.Size) {
	board, summary, depth := objects[0], objects[1], objects[2]
	if a.isAlone() {
		side := min(size.Height-gap, size.Width-leastDepth-3*gap)
		place(board, 0, (size.Height-side)/2, side, side)
		place(depth, side+3*gap, gap/2, size.Width-side-3*gap, size.Height-gap)
		return
	}
	height := summary.MinSize().Height
	side := min(size.Width, size.Height-height-gap)
	x, y := (size.Width-side)/2, (size.Height-side-height)/2
	place(board, x, y, side, side)
	place(summary, x, y+side, side, height)
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	whole := func(length float32) float32 { return float32(int(length)) } // keeps text and lines sharp
	object.Move(fyne.NewPos(whole(x), whole(y)))
	object.Resize(fyne.NewSize(whole(width), whole(height)))
}

func row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(2), objects...)
}

// beside gives an object all the width that a row of others leaves.
func beside(wide fyne.CanvasObject, others ...fyne.CanvasObject) *fyne.Container {
	return container.NewBorder(nil, nil, nil, container.NewCenter(row(others...)), wide)
}
