package mazefile

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"strings"
	"testing"
)

func TestADrawingIsReadAsAPicture(t *testing.T) {
	const drawing = `<svg viewBox="0 0 60 6"><path stroke="black" stroke-width=".2" fill="none" d="M1 1H59v2M59 5H1V3M20 1v2M40 5V3"/><text>In</text></svg>`
	var packed bytes.Buffer
	w := gzip.NewWriter(&packed)
	fmt.Fprint(w, drawing)
	w.Close()
	file, err := Read(t.Context(), "maze.svgz", packed.Bytes(), Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if file.Format != Picture || file.Pages != 0 || file.Maze.Grid.Width() != 2000 || !strings.Contains(file.Understood(), "left out the drawing's text") {
		t.Errorf("read as %s, %d wide", file.Understood(), file.Maze.Grid.Width())
	}
}

func TestOnlyAPDFHasPages(t *testing.T) {
	for _, text := range []string{"#S.E#", "<svg/>"} {
		if _, err := Read(t.Context(), "maze", []byte(text), Options{Page: 2}, nil); !strings.Contains(fmt.Sprint(err), "no page 2: only a PDF has pages") {
			t.Errorf("%s: %v", text, err)
		}
	}
}
