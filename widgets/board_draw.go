package widgets

import (
	"image/color"

	"fyne.io/fyne/v2"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

var (
	railColour        = color.NRGBA{0x30, 0x49, 0x3f, 0xff}
	bestMoveColour    = color.NRGBA{0x8f, 0xe8, 0xc4, 0xff}
	hoveredRailColour = color.NRGBA{0xf7, 0xdc, 0x9a, 0xff}
)

// A boardGeometry says where the parts of a board lie, in whole units so that
// the grid is even.
type boardGeometry struct {
	felt           area
	pitch, railing float32 // the widths of a square and of a rail
}

func newBoardGeometry(size fyne.Size) boardGeometry {
	whole := func(length float32) float32 { return float32(int(length)) }
	width := min(size.Width, size.Height)
	pitch := whole((width - 2*min(max(width/16, 20), 30)) / 8)
	return boardGeometry{
		felt:  area{whole(size.Width/2 - 4*pitch), whole(size.Height/2 - 4*pitch), 8 * pitch, 8 * pitch},
		pitch: pitch, railing: whole(width/2 - 4*pitch),
	}
}

func (g boardGeometry) square(s reversi.Square) area {
	return area{g.felt.x + float32(s.Column())*g.pitch, g.felt.y + float32(s.Row())*g.pitch, g.pitch, g.pitch}
}

// edge returns the eight squares along a side.
func (g boardGeometry) edge(side stability.Side) area {
	first, last := g.square(side.Square(0)), g.square(side.Square(stability.EdgeLength-1))
	return area{first.x, first.y, last.x + g.pitch - first.x, last.y + g.pitch - first.y}
}

func (g boardGeometry) rail(side stability.Side) area {
	felt := g.felt
	return [...]area{
		stability.Top:    {felt.x, felt.y - g.railing, felt.width, g.railing},
		stability.Right:  {felt.x + felt.width, felt.y, g.railing, felt.height},
		stability.Bottom: {felt.x, felt.y + felt.height, felt.width, g.railing},
		stability.Left:   {felt.x - g.railing, felt.y, g.railing, felt.height},
	}[side]
}

func (b *Board) draw(s *sketch) {
	g := newBoardGeometry(b.Size())
	s.box(g.felt.inset(-g.railing), frameColour, g.railing/2)
	s.box(g.felt, feltColour, 0)
	for _, side := range stability.Sides() {
		b.drawRail(s, g, side)
	}
	for square := range b.hovered.square.All() {
		s.box(g.square(square), withOpacity(whiteDiscColour, 0x22), 0)
	}
	drawGrid(s, g)
	for square := range reversi.Square(64) {
		at := g.square(square)
		b.drawSquare(s, area{at.x, at.y, at.width - 1, at.height - 1}, square) // within the grid lines
	}
}

func (b *Board) drawRail(s *sketch, g boardGeometry, side stability.Side) {
	fill, ink := railColour, frameColour
	switch {
	case b.view.SideChosen && b.view.Side == side:
		fill = stableColour
	case b.hovered.isRail && b.hovered.side == side:
		fill = hoveredRailColour
	default:
		ink = coordinateColour
	}
	if fill != railColour {
		s.box(g.edge(side), litFeltColour, 0)
	}
	rail := g.rail(side)
	s.box(rail.inset(float32(int(g.railing/6))), fill, g.railing)
	for i := range stability.EdgeLength {
		name, at := side.Square(i).String(), g.square(side.Square(i)).centre()
		if rail.width > rail.height {
			name, at.Y = name[:1], rail.centre().Y-1
		} else {
			name, at.X = name[1:], rail.centre().X
		}
		s.write(name, at, pen{ink, min(g.railing/2, 13), fill != railColour, fyne.TextAlignCenter})
	}
}

func drawGrid(s *sketch, g boardGeometry) {
	for line := float32(1); line < 8; line++ {
		s.box(area{g.felt.x + line*g.pitch - 1, g.felt.y, 1, g.felt.height}, gridColour, 0)
		s.box(area{g.felt.x, g.felt.y + line*g.pitch - 1, g.felt.width, 1}, gridColour, 0)
	}
}

func (b *Board) drawSquare(s *sketch, at area, square reversi.Square) {
	view, centre := &b.view, at.centre()
	s.disc(centre, at.width, discLook{
		colour: view.Position.At(square), before: view.Before.At(square), remaining: view.Remaining,
		stable: view.Stable.Has(square), unknown: view.Unknown.Has(square), ringed: view.Ringed.Has(square),
		note: view.Notes[square],
	})
	if view.Position.At(square) == reversi.Empty {
		b.drawVacancy(s, at, square)
	}
	if view.LastMove.Has(square) {
		s.add(shape{form: cornerForm, at: area{at.x, at.y, at.width / 4, at.width / 4}, fill: accentColour})
	}
	if view.Cursor.Has(square) {
		s.outline(at, whiteDiscColour, 2, 4)
	}
}

func (b *Board) drawVacancy(s *sketch, at area, square reversi.Square) {
	view, centre := &b.view, at.centre()
	note := pen{whiteDiscColour, at.width * 0.34, true, fyne.TextAlignCenter}
	switch {
	case view.Best.Has(square):
		s.box(at.inset(at.width/9), bestMoveColour, at.width/8)
		note.colour = blackDiscColour
		s.write(view.Notes[square], centre, note)
	case view.Notes[square] != "":
		s.write(view.Notes[square], centre, note)
	case view.Legal.Has(square) && b.hovered.square.Has(square):
		s.circle(centre, concentric(discRadius, at.width), withOpacity(discColour(view.Position.Turn), 0x80))
	case view.Legal.Has(square):
		s.circle(centre, concentric(0.12, at.width), withOpacity(discColour(view.Position.Turn), 0x90))
	}
}
