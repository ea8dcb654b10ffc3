package heightprofile

import (
	"image"
	"strings"
	"testing"

	"edgewise/internal/paint"
)

func TestTextFollowsTheGround(t *testing.T) {
	lines := strings.Split(Profile{{X: 0, Y: -20}, {X: 3000, Y: 1200}, {X: 5900, Y: 590}}.Text(), "\n")
	top, bottom := []rune(lines[0]), []rune(lines[4])
	const indent = len("1,200 m ")
	if len(lines) != 7 || top[indent+30] != '█' || top[indent+10] != ' ' || bottom[indent] != '▁' || bottom[indent+59] != '█' ||
		!strings.HasPrefix(lines[4], "  -20 m") || !strings.HasSuffix(lines[5], "5.90 km") {
		t.Errorf("got\n%s", strings.Join(lines, "\n"))
	}
}

func TestAWalkOfOneCellIsALevelLine(t *testing.T) {
	p, picture := Profile{{Y: 7}}, image.NewRGBA(image.Rect(0, 0, 200, 60))
	p.Draw(new(paint.Raster).On(picture), paint.BoxOf(picture.Rect), Style{Line: paint.White, Label: paint.TextStyle{Size: 14}})
	if picture.RGBAAt(120, 38).R < 200 || picture.RGBAAt(120, 30).R != 0 || !strings.Contains(p.Text(), "7 m "+strings.Repeat("▁", 60)) {
		t.Errorf("the line is not along the bottom:\n%s", p.Text())
	}
}
