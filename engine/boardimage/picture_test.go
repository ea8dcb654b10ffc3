package boardimage

import (
	"bytes"
	"encoding/xml"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/engine/reversi"
	"edgewise/internal/paint"
)

// sample has a stable black disc on a1, an unknown white one on b1, and plain
// ones on c1 and d1, which was played last.
var sample = Picture{Board: reversi.Board{Black: 0b0101, White: 0b1010}, Stable: 0b0001, Unknown: 0b0010, LastMove: 0b1000}

func TestPNGShowsEachMark(t *testing.T) {
	var data bytes.Buffer
	if err := WritePNG(&data, sample); err != nil {
		t.Fatal(err)
	}
	img, err := png.Decode(&data)
	if err != nil {
		t.Fatal(err)
	}
	on := func(square int, x, y float64) paint.Point {
		return layout.Square(square).Centre().Add(paint.Pt(x-0.5, y-0.5))
	}
	for at, want := range map[paint.Point]color.NRGBA{
		on(0, 0, 0):     Colours.Stable,
		on(0, 15, 0):    Colours.Black,
		on(1, 0, 0):     Colours.White,
		on(1, 5.5, 0):   Colours.Unknown,
		on(2, 0, 0):     Colours.Black,
		on(2, -22, -22): Colours.Felt,
		on(3, -22, -22): Colours.LastMove,
		on(63, 0, 0):    Colours.Felt,
		{}:              Colours.Frame,
	} {
		if got := color.NRGBAModel.Convert(img.At(int(4*at.X), int(4*at.Y))); got != want {
			t.Errorf("at %v: got %v, want %v", at, got, want)
		}
	}
}

func TestSVGKeepsACaptionAsText(t *testing.T) {
	picture := sample
	picture.Caption = `</text><script>&"Zoë"`
	var data bytes.Buffer
	if err := WriteSVG(&data, picture); err != nil {
		t.Fatal(err)
	}
	var svg struct {
		Texts []string `xml:"text"`
	}
	if err := xml.Unmarshal(data.Bytes(), &svg); err != nil {
		t.Fatal(err)
	}
	want := "Black 2, of which 1 stable|White 2, of which 0 stable|stable|not known|last move|unmarked discs can flip|" + picture.Caption
	if got := strings.Join(svg.Texts, "|"); !strings.HasSuffix(got, want) {
		t.Errorf("got %s", got)
	}
}

func TestLongCaptionIsCut(t *testing.T) {
	if got := fitted(strings.Repeat("word\n", 500)); !strings.HasSuffix(got, "…") || footerStyle.Width(got) > 400 || footerStyle.Width(got) < 360 {
		t.Errorf("got %q", got)
	}
}

func TestSaveGoesByExtension(t *testing.T) {
	for name, start := range map[string]string{"a.PNG": "\x89PNG", "a.svg": "<svg", "a.gif": ""} {
		path := filepath.Join(t.TempDir(), name)
		err := Save(t.Context(), path, sample)
		data, _ := os.ReadFile(path)
		if (err != nil) != (start == "") || !bytes.HasPrefix(data, []byte(start)) {
			t.Errorf("%s: got %.8q, %v", name, data, err)
		}
	}
}
