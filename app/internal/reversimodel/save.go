package reversimodel

import (
	"context"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/boardimage"
	"edgewise/engine/gamefile"
	"edgewise/engine/weights"
	"edgewise/internal/safefile"
)

// gameFormats gives the format of each extension that a game is saved with.
var gameFormats = map[string]string{".pgn": "PGN", ".sgf": "SGF", ".ggf": "GGF", ".txt": "transcript"}

// Save writes the game as it is now, in the format of the name that the user gives.
func (f *Files) Save(extension string) { f.save(extension, func() {}) }

func (f *Files) save(extension string, saved func()) {
	history := f.game.history
	tree, edition := history.Now.tree, history.Edition()
	var lost []string // by the job, before it is done
	f.SaveFile(f.saving, f.origin, "game"+extension, slices.Sorted(maps.Keys(gameFormats)), byExtension(func(w io.Writer, extension string) (err error) {
		lost, err = gamefile.Write(w, gameFormats[extension], tree)
		return err
	}), func(path string) {
		if !slices.Contains(lost, "variations") && !slices.Contains(lost, "notes") { // or work would be dropped unasked
			history.MarkSaved(edition)
		}
		if f.keepCopy(); history == f.game.history {
			f.origin.Own = append(f.origin.Own, path)
		}
		if f.User.Opened(path); lost != nil {
			end := f.act()
			f.tell(Notice{Text: "Saved without the " + listed(lost) + ", which that format cannot hold.", Warning: true})
			end()
		}
		saved()
	})
}

// ExportPicture writes the board as it is marked now: as PNG, or as SVG if the name ends so.
func (m *Model) ExportPicture(extension string) {
	defer m.act()() // which leaves any replay, so that the picture is of what is on show
	scene := m.gameScene()
	picture := boardimage.Picture{Board: scene.Board, Stable: scene.Stable, Unknown: scene.Unknown, LastMove: scene.LastMove}
	if m.Options.MarkAll.Get() {
		picture.Caption = fmt.Sprintf("Stable discs: Black %d, White %d", (scene.Stable & scene.Black).Count(), (scene.Stable & scene.White).Count())
	} else if v := m.Inspector.Verdict(); !v.Typed {
		picture.Caption = v.Heading()
	}
	m.Files.write(m.Files.exporting, "board"+extension, []string{".png", ".svg"}, func(w io.Writer, extension string) error {
		if extension == ".svg" {
			return boardimage.WriteSVG(w, picture)
		}
		return boardimage.WritePNG(w, picture)
	}, nil)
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
	f.write(f.exporting, "edge_table"+suggested, extensions, func(w io.Writer, extension string) error {
		if extension == ".h" {
			extension = ".c"
		}
		return load().Export(w, extension[1:])
	}, nil)
}

// write is [model.Env.WriteFile] for content that depends only on the extension.
func (f *Files) write(task *model.Task, name string, extensions []string, fill func(w io.Writer, extension string) error, done func(path string)) {
	f.WriteFile(task, name, extensions, byExtension(fill), done)
}

func byExtension(fill func(w io.Writer, extension string) error) model.Writer {
	return func(ctx context.Context, path string, _ func(engine.Progress)) error {
		return safefile.Write(ctx, path, func(w io.Writer) error { return fill(w, strings.ToLower(filepath.Ext(path))) })
	}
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
