package reversimodel

import (
	"context"
	"io"
	"os"

	"edgewise/app/internal/model"
	"edgewise/app/internal/recovery"
	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

// computerFile is the extra in a copy that names the computer's colour.
const computerFile = "computer.txt"

// A copiedGame is what a recovery copy holds.
type copiedGame struct {
	*record
	computer reversi.Colour
}

// keepCopy keeps the recovery copy up with the game.
func (f *Files) keepCopy() {
	if !f.game.history.IsUnsaved() {
		f.dropCopy()
		return
	}
	now := copiedGame{f.game.history.Now.record, f.game.computer}
	if now.Fork() <= len(now.Moves) { // a game opens on its main line, where the computer was not playing
		now.computer = reversi.Empty
	}
	if now == f.copied {
		return
	}
	f.copied = now
	f.keeper.Keep(recovery.Draft{
		Work: func(w io.Writer) error {
			_, err := gamefile.Write(w, "PGN", now.tree)
			return err
		},
		Extras: []recovery.Extra{{File: computerFile, Write: func(w io.Writer) error {
			_, err := io.WriteString(w, now.computer.String())
			return err
		}}},
	})
}

func (f *Files) dropCopy() {
	f.copied = copiedGame{}
	f.keeper.Drop()
}

// Restore opens a recovery copy as unsaved work. If it cannot, the copy stays.
func (f *Files) Restore(kept *recovery.Copy) {
	var computer reversi.Colour // by the job, before it is done
	model.RunTask(f.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) (gametree.Tree, error) {
		file, err := gamefile.Load(ctx, kept.WorkPath(), report)
		if err != nil {
			return gametree.Tree{}, err
		}
		name, _ := os.ReadFile(kept.Path(computerFile)) // without it, the computer plays neither colour
		computer = map[string]reversi.Colour{reversi.Black.String(): reversi.Black, reversi.White.String(): reversi.White}[string(name)]
		return file.Games[0].Tree(), nil
	}, func(tree gametree.Tree, err error) {
		if !f.Failed("Cannot open the game", err) {
			f.ConfirmDiscard(func() {
				defer f.act()()
				f.start(tree)
				f.game.computer = computer
				f.game.history.MarkEdited()
				f.keeper.Adopt(kept)
			})
		}
	})
}
