package reversimodel

import (
	"fmt"
	"io"
	"strings"

	"edgewise/app/internal/scannersource"
	"edgewise/engine/boardimage"
	"edgewise/engine/gamefile"
	"edgewise/engine/weights"
	"edgewise/internal/lists"
)

// ExportPicture writes the board as it is marked now: as PNG, or as SVG if the name ends so.
func (m *Model) ExportPicture(extension string) {
	defer m.act()() // which leaves any replay, so that the picture is of what is on show
	scene := m.gameScene()
	picture := boardimage.Picture{Board: scene.Board, Stable: scene.Stable, Unknown: scene.Unknown, LastMove: scene.LastMove}
	if picture.Partial = !m.Options.MarkAll.Get(); !picture.Partial {
		picture.Caption = fmt.Sprintf("Stable discs: Black %d, White %d", (scene.Stable & scene.Black).Count(), (scene.Stable & scene.White).Count())
	} else if v := m.Inspector.Verdict(); !v.Typed {
		picture.Caption = v.Heading()
	}
	m.Files.export("board"+extension, []string{".png", ".svg"}, func(w io.Writer, extension string) error {
		if extension == ".svg" {
			return boardimage.WriteSVG(w, picture)
		}
		return boardimage.WritePNG(w, picture)
	})
}

// ExportTable writes every edge as the options say, or in the format whose
// extension the user types.
func (f *Files) ExportTable() {
	suggested := [...]string{".h", ".go", ".csv", ".json"}[f.options.TableFormat.Get()]
	load := [...]func() *weights.Weights{weights.Fitted, weights.Iago}[f.options.TableWeights.Get()]
	extensions := []string{".h"}
	for _, format := range weights.ExportFormats() {
		extensions = append(extensions, "."+format)
	}
	f.export("edge_table"+suggested, extensions, func(w io.Writer, extension string) error {
		if extension == ".h" {
			extension = ".c"
		}
		return load().Export(w, extension[1:])
	})
}

// ExportScanner writes the scanner's source, in the language of an extension or
// of the one that the user types.
func (f *Files) ExportScanner(extension string) {
	extensions := lists.Map(scannersource.Languages, func(l scannersource.Language) string { return l.Extension })
	f.export("scanner"+extension, extensions, func(w io.Writer, extension string) error {
		language, _ := scannersource.Find(extension) // the dialog allows no other
		return language.Write(w)
	})
}

// export asks for a file's name, and fills it as its extension says.
func (f *Files) export(name string, extensions []string, fill func(w io.Writer, extension string) error) {
	f.WriteFile(f.exporting, name, extensions, byExtension(fill), nil)
}

// CopyPosition copies the 64 squares and the side to move.
func (f *Files) CopyPosition() { f.copy("position", f.game.Position().String()) }

// CopyVerdict copies the line that the edge command prints.
func (f *Files) CopyVerdict() {
	v := f.inspector.Verdict()
	f.copy("verdict", fmt.Sprintf("%v -> %s", v.Edge, v.Marked()))
}

// CopyMoves copies the transcript.
func (f *Files) CopyMoves() {
	var text strings.Builder
	if !f.Failed("Cannot copy the moves", gamefile.WriteTranscript(&text, f.game.Now().Game)) {
		f.copy("moves", strings.TrimSpace(text.String()))
	}
}

func (f *Files) copy(what, text string) {
	f.User.Copy(text)
	f.Status.Say("Copied the " + what + ": " + text)
}
