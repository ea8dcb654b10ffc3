package mazeimage

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// poppler runs one of Poppler's programs on a PDF, and fails if it complains.
func poppler(t *testing.T, file *bytes.Buffer, program string, args ...string) []byte {
	t.Helper()
	if _, err := exec.LookPath(program); err != nil {
		t.Skip("skipped: poppler-utils is not installed")
	}
	var complaints bytes.Buffer
	command := exec.CommandContext(t.Context(), program, args...)
	command.Stdin, command.Stderr = file, &complaints
	out, err := command.Output()
	if err != nil || complaints.Len() > 0 {
		t.Fatalf("%s: %v: %s", program, err, &complaints)
	}
	return out
}

func TestPDFIsVectorsButForAScanAndAlwaysTheSame(t *testing.T) {
	for name, m := range everyKind() {
		entries := raced(t, m, search.Dijkstra, search.AStar)
		options := ExportOptions{Format: PDF, Scale: smallScale(m), Explored: true, Caption: true}
		file := exported(t, m, entries, options).Bytes()
		if got := bytes.Contains(file, []byte("/Subtype /Image")); got != (name == "scan" || name == "terrain") {
			t.Errorf("%s: holds pixels: %v", name, got)
		}
		if !bytes.Contains(file, []byte("/FontFile2")) {
			t.Errorf("%s: no font is embedded", name)
		}
		if !bytes.Equal(file, exported(t, m, entries, options).Bytes()) {
			t.Errorf("%s: a second export differs", name)
		}
	}
}

func TestPDFLooksLikeThePNG(t *testing.T) {
	for _, name := range []string{"walls", "scan", "roads"} {
		m := everyKind()[name]
		entries := raced(t, m, search.Dijkstra, search.AStar)
		options := ExportOptions{Format: PNG, Scale: smallScale(m), Explored: true}
		want := toRGBA(must(png.Decode(exported(t, m, entries, options))))
		// The picture is in the middle of 700×520 points of an A4 page on its side.
		size := paint.BoxOf(want.Rect).Size()
		zoom := max(size.X/700, size.Y/520)
		corner := paint.Pt(841.89, 595.28).Mul(zoom).Sub(size).Mul(0.5)
		options.Format = PDF
		const fine = 3 // times the PNG's detail, so that the corner falls near a pixel's
		args := fmt.Sprintf("-png -r %f -x %.0f -y %.0f -W %.0f -H %.0f -", 72*zoom*fine, corner.X*fine, corner.Y*fine, size.X*fine, size.Y*fine)
		page := toRGBA(must(png.Decode(bytes.NewReader(poppler(t, exported(t, m, entries, options), "pdftoppm", strings.Fields(args)...)))))
		got := image.NewRGBA(want.Rect)
		for at := range len(got.Pix) / 4 {
			x, y := at%got.Rect.Dx(), at/got.Rect.Dx()
			got.SetRGBA(x, y, page.RGBAAt(fine*x+fine/2, fine*y+fine/2))
		}
		if d := meanDifference(got, want); d > 5 {
			t.Errorf("%s: they differ by %.1f", name, d)
		}
	}
}

func TestPDFKeepsNamesAsText(t *testing.T) {
	names := []string{"Łódź", `a) Tj (\b`, "Αθήνα", "Київ", "東京", "חיפה", "x😀y"}
	var arcs []maze.Arc
	for i := range maze.Node(len(names) - 1) {
		arcs = append(arcs, maze.Arc{From: i, To: i + 1, Cost: 12.5})
	}
	m := maze.Maze{Graph: must(maze.NewGraph(maze.Places{Count: len(names), Names: names}, arcs)), Starts: []maze.Node{0}, Goals: []maze.Node{6}}
	text := string(poppler(t, exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: PDF, Caption: true}), "pdftotext", "-", "-"))
	for _, want := range append(names[:6], "x\uFFFDy", "Cost 75, 7 places explored") {
		if strings.Count(text, want) != 1 {
			t.Errorf("%q is not once in %q", want, text)
		}
	}
}

func TestPDFReducesAPhotoToWhatAPrinterShows(t *testing.T) {
	size, random := image.Pt(6000, 60), rand.New(rand.NewPCG(1, 2))
	m := gridMaze(size.X, size.Y, maze.Flat, func(_, _ int) maze.Tile { return maze.Floor })
	photo := image.NewGray(image.Rectangle{Max: size})
	for i := range photo.Pix {
		photo.Pix[i] = uint8(180 + random.IntN(40))
	}
	m.Picture, m.Goals = photo, []maze.Node{50}
	file := exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: PDF}).String()
	if width := fmt.Sprintf("/Width %.0f", math.Ceil(700.0/72*300)); !strings.Contains(file, width) || !strings.Contains(file, "/DCTDecode") {
		t.Errorf("there is no JPEG of %s", width)
	}
}
