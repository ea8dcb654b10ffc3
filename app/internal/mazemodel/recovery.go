package mazemodel

import (
	"cmp"
	"context"
	"image/png"
	"io"
	"os"

	"edgewise/app/internal/recovery"
	"edgewise/engine"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
)

// The extras in the copy of a painted picture: the picture, and its walls before any painting.
const pictureFile, tracedFile = "picture.png", "traced.png"

// keepCopy keeps the recovery copy up with the document.
func (f *Files) keepCopy() {
	doc := f.m.Document
	now := doc.history.Now
	if !doc.history.IsUnsaved() {
		f.dropCopy()
		return
	}
	if was := f.copied; was.Grid == now.Grid && was.Graph == now.Graph && was.Moves == now.Moves && (scene{maze: was}).hasEndsOf(now.Maze) {
		return
	}
	draft := recovery.Draft{Name: doc.Name, Work: func(w io.Writer) error { return mazefile.WriteText(context.Background(), w, now.Maze) }}
	if now.Picture != nil {
		draft.Extras = []recovery.Extra{
			{File: tracedFile, Write: func(w io.Writer) error {
				return mazefile.WritePNG(context.Background(), w, maze.Maze{Grid: now.traced})
			}},
			{File: pictureFile, IsFixed: true, Write: func(w io.Writer) error {
				return (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(w, now.Picture)
			}},
		}
	}
	f.copied = now.Maze
	f.keeper.Keep(draft)
}

func (f *Files) dropCopy() {
	f.copied = maze.Maze{}
	f.keeper.Drop()
}

// Restore opens a recovery copy as unsaved work. If it cannot, the copy stays.
func (f *Files) Restore(kept *recovery.Copy) {
	var edited maze.Maze // by the job, before it is done
	read := func(ctx context.Context, report func(engine.Progress)) (*Document, error) {
		file, err := mazefile.Load(ctx, kept.WorkPath(), mazefile.Options{}, report)
		if err != nil {
			return nil, err
		}
		first := unpainted(ctx, kept, file.Maze)
		edited = file.Maze
		edited.Picture = first.Picture
		return newDocument(cmp.Or(kept.Name, string(kept.Kind)), first), nil
	}
	f.ConfirmDiscard(func() {
		f.replaceDocument(request{then: func() {
			f.m.Document.history.Now.Maze = edited
			f.m.Document.history.MarkEdited()
			f.keeper.Adopt(kept)
			f.m.Solver.update()
		}}, read)
	})
}

// unpainted returns a maze as it was traced from the copy's picture, over which
// its painting shows. Without that picture it returns the maze as it is.
func unpainted(ctx context.Context, kept *recovery.Copy, m maze.Maze) maze.Maze {
	file, err := os.Open(kept.Path(pictureFile))
	if err != nil {
		return m
	}
	defer file.Close()
	picture, pictureErr := png.Decode(file)
	traced, err := mazefile.Load(ctx, kept.Path(tracedFile), mazefile.Options{}, nil)
	if cmp.Or(pictureErr, err) != nil || m.Grid == nil {
		return m
	}
	size := picture.Bounds().Size()
	for _, grid := range []*maze.Grid{m.Grid, traced.Maze.Grid} {
		if grid == nil || grid.Terrain() != maze.Flat || grid.Width() != size.X || grid.Height() != size.Y {
			return m
		}
	}
	m.Grid, m.Picture = traced.Maze.Grid, picture
	return m
}
