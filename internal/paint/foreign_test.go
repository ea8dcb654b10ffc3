package paint

import (
	"bytes"
	"image"
	"testing"
)

func written(text string) []byte {
	picture := image.NewRGBA(image.Rect(0, 0, 120, 40))
	new(Raster).On(picture).Text(Pt(10, 20), text, TextStyle{Size: 20, Align: Left, Colour: White})
	return picture.Pix
}

func TestOnlyWhatTheBuiltInFontsLackIsForeign(t *testing.T) {
	for text, want := range map[string]bool{"Łódź × 2…": false, "Αθήνα Київ": false, "東京": true, "a שלום": true, "😀": true} {
		if isForeign(text) != want {
			t.Errorf("%s is foreign: %v", text, !want)
		}
		if bytes.Equal(written(text), written("")) && text != "😀" { // which a font may have only as a picture
			t.Errorf("%s leaves no mark", text)
		}
	}
}

func TestAForeignNameHasItsOwnLettersFromRightToLeft(t *testing.T) {
	glyphsMutex.Lock()
	defer glyphsMutex.Unlock()
	if _, has := systemFonts().ResolveFace('ל').NominalGlyph('ל'); !has {
		t.Skip("skipped: no font has Hebrew")
	}
	// Lamed rises above the other letters, and here comes first.
	line, top := letter("לבב", 20), Point{}
	for _, contour := range line.contours {
		for _, p := range contour {
			if p.Y < top.Y {
				top = p
			}
		}
	}
	if top.X < 0.6*line.width {
		t.Errorf("the highest point is at %v, in a width of %.1f", top, line.width)
	}
}
