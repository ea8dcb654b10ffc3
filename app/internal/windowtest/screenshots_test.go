//go:build window && linux

package windowtest

import (
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"edgewise/internal/corpus"
)

var takeScreenshots = flag.Bool("screenshots", false, "rewrite the pictures in docs/images")

// A screenshot is a picture in the manual, and how to get the window there.
type screenshot struct {
	name, theme, file string
	stage             func(*program)
}

var screenshots = []screenshot{
	{"window", "light", "", func(p *program) { p.press("ctrl+r") }},
	{"reversi", "dark", "", func(p *program) { p.press("ctrl+1", "o") }},
	{"steps", "light", "hill.txt", func(p *program) {
		p.press("ctrl+k", "ctrl+t")
		p.lookWhenStill()
		p.press(slices.Concat([]string{"Home"}, slices.Repeat([]string{"Right"}, 14))...)
	}},
	{"scan", "dark", "scan.jpg", func(p *program) { p.press("ctrl+b", "ctrl+r") }},
}

func TestScreenshots(t *testing.T) {
	if !*takeScreenshots {
		t.Skip("skipped: make screenshots takes them")
	}
	folder := filepath.Join(corpus.ProjectRoot(t), "docs", "images")
	for _, shot := range screenshots {
		t.Run(shot.name, func(t *testing.T) {
			d := newDesktop(t)
			d.prefer("window.theme", `"`+shot.theme+`"`)
			d.run("xdotool", "mousemove", "0", "0")
			var files []string
			if shot.file != "" {
				files = append(files, sample(t, shot.file))
			}
			p := d.launch(files...)
			p.lookWhenStill()
			shot.stage(p)
			p.writePNG(filepath.Join(folder, shot.name+".png"), p.lookWhenStill())
		})
	}
	t.Run("race", func(t *testing.T) {
		d := newDesktop(t)
		d.prefer("maze.export", `{"format": "gif", "caption": true, "scale": 8}`)
		p := d.launch()
		p.lookWhenStill()
		p.press("ctrl+k", "ctrl+shift+e", "Return")
		exported, err := os.ReadFile(p.save("race.gif"))
		p.check(err)
		p.check(os.WriteFile(filepath.Join(folder, "race.gif"), exported, 0o644))
	})
}

func (p *program) writePNG(path string, picture image.Image) {
	file, err := os.Create(path)
	p.check(err)
	p.check((&png.Encoder{CompressionLevel: png.BestCompression}).Encode(file, picture))
	p.check(file.Close())
}
