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
	for at, want := range map[point]color.NRGBA{
		centreOf(0):                     Colours.Stable,
		centreOf(0).plus(30, 0):         Colours.Black,
		centreOf(1):                     Colours.White,
		centreOf(1).plus(ringRadius, 0): Colours.Unknown,
		centreOf(2):                     Colours.Black,
		centreOf(2).plus(-45, -45):      Colours.Felt,
		centreOf(3).plus(-45, -45):      Colours.LastMove,
		centreOf(63):                    Colours.Felt,
	} {
		if got := color.NRGBAModel.Convert(img.At(int(at.x*pixelsPerUnit), int(at.y*pixelsPerUnit))); got != want {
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
	if got := fitted(strings.Repeat("word\n", 500)); !strings.HasSuffix(got, "…") || textWidth(got) > boardSize || textWidth(got) < 0.9*boardSize {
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
