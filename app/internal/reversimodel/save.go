package reversimodel

import (
	"context"
	"io"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/gamefile"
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

func byExtension(fill func(w io.Writer, extension string) error) model.Writer {
	return func(ctx context.Context, path string, _ func(engine.Progress)) error {
		return safefile.Write(ctx, path, func(w io.Writer) error { return fill(w, strings.ToLower(filepath.Ext(path))) })
	}
}
