package pdf

import (
	"bytes"
	"compress/zlib"
	"context"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/klippa-app/go-pdfium"
	faults "github.com/klippa-app/go-pdfium/errors"
	"github.com/klippa-app/go-pdfium/requests"
	"go.uber.org/goleak"

	"edgewise/engine"
	"edgewise/engine/mazefile/internal/reader"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

// file returns a PDF of objects numbered from 1, the first being its catalogue.
func file(trailer string, objects ...string) []byte {
	data, table := []byte("%PDF-1.4\n"), "0000000000 65535 f \n"
	for i, object := range objects {
		table += fmt.Sprintf("%010d 00000 n \n", len(data))
		data = fmt.Appendf(data, "%d 0 obj\n%s\nendobj\n", i+1, object)
	}
	return fmt.Appendf(data, "xref\n0 %d\n%strailer\n<</Size %[1]d/Root 1 0 R%[3]s>>\nstartxref\n%d\n%%%%EOF\n", len(objects)+1, table, trailer, len(data))
}

func stream(entries, content string) string {
	var packed bytes.Buffer
	w := zlib.NewWriter(&packed)
	_, _ = w.Write([]byte(content))
	w.Close()
	return fmt.Sprintf("<<%s/Filter/FlateDecode/Length %d>>\nstream\n%s\nendstream", entries, packed.Len(), &packed)
}

// pages returns the objects of a document with a page for each content.
func pages(entries string, contents ...string) []string {
	objects, kids := []string{"<</Type/Catalog/Pages 2 0 R>>", ""}, ""
	for _, content := range contents {
		kids += fmt.Sprintf("%d 0 R ", len(objects)+1)
		objects = append(objects, fmt.Sprintf("<</Type/Page/Parent 2 0 R%s/Contents %d 0 R>>", entries, len(objects)+2), stream("", content))
	}
	objects[1] = fmt.Sprintf("<</Type/Pages/Kids[%s]/Count %d>>", kids, len(contents))
	return objects
}

const strip = "/MediaBox[0 0 100 10]" // 20 pixels a point

func input(tb testing.TB, data []byte, page int) *reader.Input {
	return &reader.Input{Ctx: tb.Context(), Data: data, Options: reader.Options{Page: page}}
}

func TestThePageThatIsAskedForIsDrawnOnWhite(t *testing.T) {
	// Blending makes the library draw on a clear ground.
	data := file("", pages(strip+"/Resources<</ExtGState<</G<</BM/Multiply>>>>>>", "0 0 10 10 re f", "/G gs 1 0 0 rg 90 0 10 10 re f")...)
	white, black, red := color.RGBA{255, 255, 255, 255}, color.RGBA{A: 255}, color.RGBA{R: 255, A: 255}
	for number, want := range map[int][2]color.Color{0: {black, white}, 2: {white, red}} {
		in := input(t, data, number)
		page, count, err := Render(in)
		if err != nil {
			t.Fatal(err)
		}
		if got := [2]color.Color{page.At(100, 100), page.At(1900, 100)}; got != want || count != 2 || page.Bounds() != image.Rect(0, 0, 2000, 200) {
			t.Errorf("page %d of %d is %v, with %v at its ends", number, count, page.Bounds(), got)
		}
		if note := fmt.Sprintf("page %d of 2", max(number, 1)); !slices.Equal(in.List(), []string{note}) {
			t.Errorf("the notes are %q", in.List())
		}
	}
}

func TestFaultsAreNamed(t *testing.T) {
	objects := pages(strip, "0 0 10 10 re f 20 0 10 10 re f")
	whole := file("", objects...)
	spoilt := slices.Clone(whole)
	spoilt[bytes.Index(spoilt, []byte("stream\n"))+20]++
	lock := fmt.Sprintf("/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<%064d>/U<%064[1]d>>>", 0)
	for want, in := range map[string]*reader.Input{
		"there is no page 2: the PDF has 1 page":  input(t, whole, 2),
		"the PDF is truncated":                    input(t, whole[:len(whole)-30], 0),
		"the PDF is damaged: the data from byte":  input(t, spoilt, 0),
		"the PDF is damaged: its list of pages":   input(t, []byte("%PDF-1.4\nnothing\n%%EOF\n"), 0),
		"the PDF is encrypted":                    input(t, file(lock, objects...), 0),
		"20000×20000 points, more than the limit": input(t, file("", pages("/MediaBox[0 0 20000 20000]", "")...), 0),
	} {
		if _, _, err := Render(in); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestARepairIsNoted(t *testing.T) {
	objects := pages(strip, "0 0 10 10 re f")
	shifted := bytes.Replace(file("", objects...), []byte("/Type/Catalog"), []byte("/Type  /Catalog"), 1)
	end := strings.Index(objects[3], "\nendstream")
	objects[3] = objects[3][:end-6] + objects[3][end:]
	for _, data := range [][]byte{shifted, file("", objects...)} {
		in := input(t, data, 0)
		if _, _, err := Render(in); err != nil || !slices.Equal(in.List(), []string{mayBeDamaged}) {
			t.Errorf("%v, with notes %q", err, in.List())
		}
	}
}

func TestTheLibraryCanOpenNoFile(t *testing.T) {
	path := filepath.Join(t.TempDir(), "other.pdf")
	if err := os.WriteFile(path, file("", pages(strip, "")...), 0o600); err != nil {
		t.Fatal(err)
	}
	err := withPDFium(t.Context(), func(library pdfium.Pdfium) error {
		path := filepath.ToSlash(strings.TrimPrefix(path, filepath.VolumeName(path)))
		_, err := library.OpenDocument(&requests.OpenDocument{FilePath: &path})
		return err
	})
	if !errors.Is(err, faults.ErrFile) {
		t.Errorf("opening a file gave %v", err)
	}
}

func TestCancelStopsAPageThatWouldTakeMinutes(t *testing.T) {
	objects := pages("/MediaBox[0 0 99 99]/Resources<</XObject<</F 5 0 R>>>>", strings.Repeat("/F Do ", 1000))
	objects = append(objects, stream("/Subtype/Form/BBox[0 0 99 99]", strings.Repeat("0 0 m 99 1 l 98 99 l 1 98 l f ", 1000)))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	in := &reader.Input{Ctx: ctx, Data: file("", objects...), Report: func(p engine.Progress) {
		if p.Stage == "Drawing the page" {
			time.AfterFunc(300*time.Millisecond, cancel)
		}
	}}
	if _, _, err := Render(in); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheCacheIsOnlyAHelp(t *testing.T) {
	if os.Getenv("EDGEWISE_FULL") == "" {
		t.Skip("skipped: slow (make test-full)")
	}
	launch := func(folder string) (kept []string) {
		t.Helper()
		c := &compiler{turn: make(chan struct{}, 1), folder: func() (string, error) { return folder, nil }}
		pool, err := c.start(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		pool.Close()
		kept, _ = filepath.Glob(filepath.Join(folder, "*", "*"))
		return kept
	}
	folder := t.TempDir()
	kept := launch(folder)
	if len(kept) != 1 {
		t.Fatalf("the cache holds %q", kept)
	}
	launch(filepath.Join(kept[0], "no folder can be made here"))
	if err := os.Truncate(kept[0], 1000); err != nil {
		t.Fatal(err)
	}
	if left := launch(folder); len(left) > 0 {
		t.Errorf("a damaged cache stays: %q", left)
	}
}

// BenchmarkPage draws an A4 page with a maze of 100×100 cells, once PDFium is compiled.
func BenchmarkPage(b *testing.B) {
	random, walls := rand.New(rand.NewPCG(1, 2)), []byte("5 0 0 5 47 170 cm .1 w ")
	for i := range 100 * 100 {
		across := random.IntN(2)
		walls = fmt.Appendf(walls, "%d %d m %d %d l S\n", i%100, i/100, i%100+across, i/100+1-across)
	}
	data := file("", pages("/MediaBox[0 0 595 842]", string(walls))...)
	draw := func() {
		if _, _, err := Render(input(b, data, 0)); err != nil {
			b.Fatal(err)
		}
	}
	draw()
	for b.Loop() {
		draw()
	}
}
