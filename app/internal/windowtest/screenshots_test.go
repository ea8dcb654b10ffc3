//go:build window && linux

package windowtest

import (
	"bytes"
	"flag"
	"image"
	"image/png"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"edgewise/internal/corpus"
	"edgewise/internal/mountain"
	"edgewise/internal/town"
)

var takeScreenshots = flag.Bool("screenshots", false, "rewrite the pictures in docs/images")

// The ends of the route across the town.
const townStart, townGoal = "46.9937,-20.0118", "47.0078,-19.9905"

// A screenshot is a picture in the manual, and how to get the window there.
type screenshot struct {
	name, theme, file string
	stage             func(*program)
}

var screenshots = []screenshot{
	{"window", "light", "", func(p *program) { p.press("ctrl+r") }},
	{"reversi", "light", "", func(p *program) { p.press("ctrl+1", "o") }},
	{"review", "dark", "game.pgn", func(p *program) { p.press(slices.Repeat([]string{"Left"}, 15)...) }},
	{"steps", "light", "textbook.csv", func(p *program) {
		p.press("ctrl+r", "ctrl+t")
		p.waitUntilIdle()
		p.press("Home", "Right", "Right", "Right", "Right")
	}},
	{"scan", "dark", "scan.jpg", func(p *program) { p.press("ctrl+b", "ctrl+r") }},
	{"town", "dark", "town.osm", func(p *program) { p.typeEnds(townStart, townGoal); p.press("ctrl+k") }},
	{"mountain", "light", "mountain.asc", func(p *program) { p.typeEnds(mountain.Valley, mountain.Summit); p.press("ctrl+r") }},
}

// exports are the pictures that solve makes, by their arguments.
var exports = map[string][]string{
	"solved.jpg": {"scan.jpg", "--scale", "1"},
	"route.png":  {"town.osm", "--from", townStart, "--to", townGoal, "--explored", "--scale", "7"},
}

// subject returns the path of a sample, of one game of a sample, or of a made-up map.
func subject(t *testing.T, d *desktop, name string) string {
	var data []byte
	switch name {
	case "game.pgn":
		games, err := os.ReadFile(sample(t, "self-play.pgn"))
		d.check(err)
		data, _, _ = bytes.Cut(games, []byte("\n[Event"))
	case "town.osm":
		data = town.Sample.XML()
	case "mountain.asc":
		data = mountain.ESRI()
	default:
		return sample(t, name)
	}
	path := filepath.Join(d.home, name)
	d.check(os.WriteFile(path, data, 0o600))
	return path
}

// waitUntilIdle outwaits a job that draws nothing for a while.
func (p *program) waitUntilIdle() {
	p.waitFor("the work to end", func() bool {
		before := p.lookWhenStill()
		time.Sleep(5 * time.Second)
		return slices.Equal(before.Pix, p.look().Pix)
	})
}

func (p *program) typeEnds(start, goal string) {
	for i, end := range []string{start, goal} {
		p.press([]string{"F2", "F3"}[i], "ctrl+a")
		p.run("xdotool", "type", "--delay", "30", end)
		p.press("Return")
		p.lookWhenStill()
	}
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
				files = append(files, subject(t, d, shot.file))
			}
			p := d.launch(files...)
			p.waitUntilIdle()
			shot.stage(p)
			p.waitUntilIdle()
			p.writePNG(filepath.Join(folder, shot.name+".png"), p.look())
		})
	}
	t.Run("exports", func(t *testing.T) {
		d := newDesktop(t)
		for name, args := range exports {
			d.run(binary, slices.Concat([]string{"solve", subject(t, d, args[0]), "-o", filepath.Join(folder, name)}, args[1:])...)
		}
	})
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
