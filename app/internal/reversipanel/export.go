package reversipanel

import (
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/boardimage"
	"edgewise/engine/weights"
)

const (
	tableFormatKey  = "reversi.tableFormat"
	tableWeightsKey = "reversi.tableWeights"
)

// exportPicture writes the marked board as PNG, or as SVG if the name ends so.
func (p *Panel) exportPicture(extension string) {
	p.apply(p.replay.stop) // so that the picture is of what is on show
	picture := p.picture()
	p.host.PickSave("board"+extension, []string{".png", ".svg"}, func(path string) {
		write := boardimage.WritePNG
		if hasExtension(path, ".svg") {
			write = boardimage.WriteSVG
		}
		p.writeFile(p.exporting, path, func(w io.Writer) error { return write(w, picture) }, nil)
	})
}

func (p *Panel) picture() boardimage.Picture {
	picture := boardimage.Picture{Board: p.position().Board, LastMove: p.lastMove().Set()}
	picture.Stable, picture.Unknown = p.marks()
	if p.options.overlay {
		picture.Caption = fmt.Sprintf("Stable discs: Black %d, White %d",
			(picture.Stable & picture.Board.Black).Count(), (picture.Stable & picture.Board.White).Count())
	} else if v := &p.query.verdict; !v.typed {
		picture.Caption = v.heading()
	}
	return picture
}

func (p *Panel) askToExportTable() {
	format := p.newRadio([]string{"C", "Go", "CSV", "JSON"}, tableFormatKey, nil)
	values := p.newRadio([]string{"Ours, in discs", "Iago's, in points"}, tableWeightsKey, nil)
	content := look.Column(0,
		host.Paragraph("All 6,561 edges, each with the mask of its stable discs and its value at each stage of the game."),
		newForm(widget.NewLabel("Format"), format, widget.NewLabel("Values"), values))
	p.host.Ask("Export the edge table", content, host.Choice{Label: "Cancel"}, host.Choice{Label: "Export…", Do: func() {
		load := weights.Fitted
		if values.Selected != values.Options[0] {
			load = weights.Iago
		}
		p.exportTable(strings.ToLower(format.Selected), load)
	}})
}

// exportTable follows the name that the user types, if it ends in another format's extension.
func (p *Panel) exportTable(format string, load func() *weights.Weights) {
	extensions := []string{".h"}
	for _, other := range weights.ExportFormats() {
		extensions = append(extensions, "."+other)
	}
	p.host.PickSave("edge_table."+either(format == "c", "h", format), extensions, func(path string) {
		typed := strings.ToLower(filepath.Ext(path)[1:])
		if typed == "h" {
			typed = "c"
		}
		p.writeFile(p.exporting, path, func(w io.Writer) error { return load().Export(w, typed) }, nil)
	})
}
