package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
)

const (
	gap            = 6
	messageHeight  = 24
	sidebarWidth   = 116
	inspectorWidth = 420 // the least, beside the board
	pageHeight     = 180 // the least, under the board
)

// An arrangement puts the inspector under the board, or beside it if the panel
// is wide. Its minimum size is fixed, so that no text can move the divider.
type arrangement struct {
	toolbar, message, board, sidebar fyne.CanvasObject
	header, edgePage, rule, gamePage fyne.CanvasObject

	wide          bool
	onWideChanged func()
}

func (a *arrangement) container() *fyne.Container {
	return container.New(a, a.message, a.toolbar, a.board, a.sidebar, a.header, a.edgePage, a.rule, a.gamePage)
}

func (a *arrangement) MinSize([]fyne.CanvasObject) fyne.Size { return fyne.NewSize(400, 560) }

func (a *arrangement) Layout(_ []fyne.CanvasObject, size fyne.Size) {
	if wide := size.Width >= max(850, 1.3*size.Height); wide != a.wide {
		a.wide = wide
		a.onWideChanged()
	}
	top := 2 + a.toolbar.MinSize().Height + messageHeight
	header := a.header.MinSize().Height
	if !a.wide {
		board := min(size.Width-sidebarWidth-gap, size.Height-top-header-pageHeight-gap)
		a.placeBoard(size.Width, top, board)
		y := top + board + gap
		place(a.header, 0, y, size.Width, header)
		place(a.edgePage, 0, y+header, size.Width, size.Height-y-header)
		place(a.rule, 0, y+header-1, size.Width, 1)
		place(a.gamePage, 0, y+header, size.Width, size.Height-y-header)
		return
	}
	board := min(size.Width-sidebarWidth-inspectorWidth-4*gap, size.Height-top-gap)
	a.placeBoard(board+gap+sidebarWidth, top, board)
	x, y := board+sidebarWidth+4*gap, header+pageHeight+4*gap
	place(a.header, x, 2, size.Width-x, header)
	place(a.edgePage, x, 2+header, size.Width-x, y-header-2)
	place(a.rule, x, y+2, size.Width-x, 1)
	place(a.gamePage, x, y+gap, size.Width-x, size.Height-y-2*gap)
}

func (a *arrangement) placeBoard(width, top, board float32) {
	place(a.toolbar, 0, 2, width, a.toolbar.MinSize().Height)
	text := a.message.MinSize().Height
	place(a.message, 0, top-1-float32(int(messageHeight+text)/2), width, text)
	left := float32(int(width-board-gap-sidebarWidth) / 2)
	place(a.board, left, top, board, board)
	place(a.sidebar, left+board+gap, top, sidebarWidth, board)
}

func place(object fyne.CanvasObject, x, y, width, height float32) {
	whole := func(length float32) float32 { return float32(int(length)) } // keeps text and lines sharp
	object.Move(fyne.NewPos(whole(x), whole(y)))
	object.Resize(fyne.NewSize(whole(width), whole(height)))
}

func row(objects ...fyne.CanvasObject) *fyne.Container {
	return container.New(layout.NewCustomPaddedHBoxLayout(2), objects...)
}

// setVisible shows or hides an object, and lays out its parent if that changes anything.
func setVisible(parent *fyne.Container, object fyne.CanvasObject, visible bool) {
	if object.Visible() == visible {
		return
	}
	if visible {
		object.Show()
		object.Refresh()
	} else {
		object.Hide()
	}
	parent.Layout.Layout(parent.Objects, parent.Size())
}
