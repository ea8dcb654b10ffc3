package puzzle

import (
	"context"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"edgewise/engine"
	"edgewise/internal/inputfile"
	"edgewise/internal/paint"
	"edgewise/internal/progress"
	"edgewise/internal/safefile"
)

// MostPuzzles is how many one booklet may hold.
const MostPuzzles = 200

// A Booklet is puzzles of one shape and size, a page each. Their seeds count up
// from that of the Spec.
type Booklet struct {
	Spec
	Count   int  `json:"count"`
	Answers bool `json:"answers"` // whether a solved page for each follows them
}

// Check returns why there is no such booklet, or nil.
func (b Booklet) Check() error {
	if b.Count < 1 || b.Count > MostPuzzles {
		return fmt.Errorf("a file holds from 1 to %d puzzles, not %d", MostPuzzles, b.Count)
	}
	return b.Spec.Check()
}

// Pages returns the number of pages, answers included.
func (b Booklet) Pages() int {
	if b.Answers {
		return 2 * b.Count
	}
	return b.Count
}

// Page makes a page, counted from 0.
func (b Booklet) Page(page int) (Page, error) {
	if err := b.Check(); err != nil {
		return Page{}, err
	}
	index, solved, title := page%b.Count, page >= b.Count, "Maze"
	if solved {
		title = "Answer"
	}
	if b.Count > 1 {
		title += fmt.Sprint(" ", index+1)
	}
	b.Seed += uint64(index)
	p, err := New(b.Spec)
	if err != nil {
		return Page{}, err
	}
	return newPage(p, title, solved), nil
}

// Save writes the booklet as a PDF, an SVG or a PNG, by the path's extension.
// The last two hold one page, so an answer is drawn on the puzzle itself.
func (b Booklet) Save(ctx context.Context, path string, report func(engine.Progress)) error {
	if err := b.Check(); err != nil {
		return err
	}
	work := progress.New(ctx, report)
	picture := func(page int) (paint.Picture, error) {
		if err := work.Report("Drawing", page, b.Pages()); err != nil {
			return paint.Picture{}, err
		}
		p, err := b.Page(page)
		return p.Picture(), err
	}
	extension := strings.ToLower(filepath.Ext(path))
	if extension == ".pdf" {
		return safefile.Write(ctx, path, func(w io.Writer) error { return paint.WritePDF(w, b.Pages(), picture) })
	}
	write := map[string]func(paint.Picture, io.Writer) error{".svg": paint.Picture.WriteSVG, ".png": paint.Picture.WritePNG}[extension]
	switch {
	case write == nil:
		return inputfile.Named(path, errors.New("a puzzle is saved as .pdf, .svg or .png"))
	case b.Count > 1:
		return inputfile.Named(path, fmt.Errorf("a %s holds one puzzle, not %d; save them as .pdf", extension, b.Count))
	}
	last, err := picture(b.Pages() - 1)
	if err != nil {
		return err
	}
	return safefile.Write(ctx, path, func(w io.Writer) error { return write(last, w) })
}
