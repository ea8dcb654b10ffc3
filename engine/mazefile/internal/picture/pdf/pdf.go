// Package pdf draws a page of a PDF with PDFium, which runs as WebAssembly and
// can reach nothing but the document.
package pdf

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"image"
	"image/draw"
	"math"
	"time"

	"github.com/klippa-app/go-pdfium"
	"github.com/klippa-app/go-pdfium/enums"
	faults "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/references"
	"github.com/klippa-app/go-pdfium/requests"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/progress"
	"edgewise/internal/words"
)

const (
	// A page's long side has leastSide pixels, or more if it is a poster.
	leastSide, mostSide = 2000, 4000
	posterPixelsAPoint  = 2

	mostBytes = 256 << 20
	mostTime  = 2 * time.Minute
)

var (
	errTooLarge = errors.New("the PDF is larger than the limit of 256 MiB; save the page by itself")
	errTooSlow  = errors.New("the page takes longer to draw than the limit of 2 minutes")
	errLocked   = errors.New("the PDF is encrypted; save a copy that needs no password")
)

// Render draws the page that the options ask for on white, and counts the pages.
func Render(in *reader.Input) (page image.Image, pages int, err error) {
	if len(in.Data) > mostBytes {
		return nil, 0, errTooLarge
	}
	if err := checkWhole(in); err != nil {
		return nil, 0, err
	}
	tracker := progress.New(in.Ctx, in.Report)
	if err := tracker.Report("Starting the PDF reader", 0, 0); err != nil {
		return nil, 0, err
	}
	ctx, stop := context.WithCancelCause(in.Ctx)
	defer stop(nil)
	err = withPDFium(ctx, func(library pdfium.Pdfium) (err error) {
		defer time.AfterFunc(mostTime, func() { stop(errTooSlow) }).Stop()
		if err = tracker.Report("Drawing the page", 0, 0); err == nil {
			page, pages, err = render(in, library)
		}
		return err
	})
	if ctx.Err() != nil {
		return nil, 0, context.Cause(ctx)
	}
	return page, pages, err
}

func render(in *reader.Input, library pdfium.Pdfium) (image.Image, int, error) {
	opened, err := library.OpenDocument(&requests.OpenDocument{File: &in.Data})
	if errors.Is(err, faults.ErrPassword) || errors.Is(err, faults.ErrSecurity) {
		return nil, 0, errLocked
	} else if err != nil {
		return nil, 0, damaged("its list of pages cannot be read")
	}
	count, err := library.FPDF_GetPageCount(&requests.FPDF_GetPageCount{Document: opened.Document})
	if err != nil || count.PageCount < 1 {
		return nil, 0, damaged("it has no pages")
	}
	number, pages := in.Options.Page, count.PageCount
	if number == 0 {
		number = 1
	}
	if number < 1 || number > pages {
		return nil, 0, fmt.Errorf("there is no page %d: the PDF has %s", number, words.Counted(pages, "page"))
	}
	if pages > 1 {
		in.Notef("page %d of %d", number, pages)
	}
	table, err := library.FPDF_DocumentHasValidCrossReferenceTable(&requests.FPDF_DocumentHasValidCrossReferenceTable{Document: opened.Document})
	if err != nil || !table.DocumentHasValidCrossReferenceTable {
		in.Notef(mayBeDamaged)
	}
	page, err := drawPage(library, opened.Document, number)
	return page, pages, err
}

func drawPage(library pdfium.Pdfium, document references.FPDF_DOCUMENT, number int) (image.Image, error) {
	size, err := library.FPDF_GetPageSizeByIndex(&requests.FPDF_GetPageSizeByIndex{Document: document, Index: number - 1})
	if err != nil {
		return nil, damaged(fmt.Sprintf("page %d is missing", number))
	}
	if !(size.Width*size.Height <= maze.MaxCells) {
		return nil, fmt.Errorf("page %d is %.0f×%.0f points, more than the limit of 16,384×16,384", number, size.Width, size.Height)
	}
	side := int(math.Round(min(max(leastSide, posterPixelsAPoint*max(size.Width, size.Height)), mostSide)))
	drawn, err := library.RenderPageInPixels(&requests.RenderPageInPixels{
		Page:  requests.Page{ByIndex: &requests.PageByIndex{Document: document, Index: number - 1}},
		Width: side, Height: side, RenderFlags: enums.FPDF_RENDER_FLAG_ANNOT,
	})
	if err != nil { // what the library says is a trace of its stack
		return nil, fmt.Errorf("page %d cannot be drawn: it is damaged, or needs more than the limit of 512 MiB of memory", number)
	}
	defer drawn.Cleanup()
	// These pixels lie in the library's memory, and their colours are not premultiplied.
	from := drawn.Result.RenderedImage.(*image.RGBA)
	page := &image.RGBA{Pix: bytes.Repeat([]byte{0xff}, len(from.Pix)), Stride: from.Stride, Rect: from.Rect}
	draw.Draw(page, page.Rect, (*image.NRGBA)(from), image.Point{}, draw.Over)
	return page, nil
}
