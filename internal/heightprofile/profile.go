// Package heightprofile charts how a walk rises and falls, for the window, for
// exported pictures and as text.
package heightprofile

import (
	"fmt"
	"math"
	"sort"
	"strconv"
	"strings"

	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

// A Profile has, for each point of a walk, the distance so far and the elevation,
// in metres. It is never empty.
type Profile []paint.Point

// Of returns the profile of some points.
func Of[P ~struct{ X, Y float64 }](points []P) Profile {
	return lists.Map(points, func(p P) paint.Point { return paint.Point(p) })
}

func (p Profile) length() float64 { return p[len(p)-1].X }

// at returns the elevation at a distance.
func (p Profile) at(distance float64) float64 {
	i := sort.Search(len(p)-1, func(i int) bool { return p[i].X >= distance })
	if i == 0 {
		return p[0].Y
	}
	return paint.Segment{A: p[i-1], B: p[i]}.At((distance - p[i-1].X) / (p[i].X - p[i-1].X)).Y
}

// extremes returns the lowest and highest elevations to chart, which are a metre apart at least.
func (p Profile) extremes() (lowest, highest float64) {
	box := paint.BoxHolding(p)
	return box.Min.Y, max(box.Max.Y, box.Min.Y+1)
}

// A Style is how a chart looks.
type Style struct {
	Line  paint.Colour
	Label paint.TextStyle // whose size is the scale of all else
}

// Draw charts the profile, with its labels, within a box.
func (p Profile) Draw(canvas paint.Canvas, box paint.Box, style Style) {
	label, em := style.Label, style.Label.Size
	lowest, highest := p.extremes()
	label.Align = paint.Right
	indent := max(label.Width(words.Metres(lowest)), label.Width(words.Metres(highest))) + 0.7*em
	plot := paint.Box{Min: box.Min.Add(paint.Pt(indent, 0.6*em)), Max: box.Max.Sub(paint.Pt(0.3*em, 1.6*em))}.Snapped()
	size := plot.Size()
	if size.X < em || size.Y < em {
		return
	}
	hairline, rule := math.Round(max(1, em/14)), label.Colour.Faded(0.25)
	for _, level := range []struct{ y, metres float64 }{{plot.Min.Y, highest}, {plot.Max.Y, lowest}} {
		canvas.Fill(rule, paint.Rect(plot.Min.X, level.y, size.X, hairline))
		canvas.Text(paint.Pt(plot.Min.X-0.5*em, level.y), words.Metres(level.metres), label)
	}

	line := make([]paint.Point, int(size.X/hairline/2)+2)
	for i := range line {
		share := float64(i) / float64(len(line)-1)
		line[i] = paint.Pt(plot.Min.X+share*size.X, plot.Max.Y-size.Y*(p.at(share*p.length())-lowest)/(highest-lowest))
	}
	canvas.Polygon(append(line, plot.Max, paint.Pt(plot.Min.X, plot.Max.Y)), style.Line.Faded(0.16))
	canvas.Stroke(paint.Chain(line), em/7, style.Line)

	baseline, total := plot.Max.Y+em, words.Distance(p.length())
	canvas.Text(paint.Pt(plot.Max.X, baseline), total, label)
	label.Align = paint.Centre
	step := roundStep(p.length() * 6 * em / size.X)
	for distance := step; distance < p.length(); distance += step {
		x := plot.Min.X + size.X*distance/p.length()
		canvas.Fill(rule, paint.Rect(math.Round(x), plot.Max.Y, hairline, 0.35*em))
		if x+label.Width(tick(distance))/2+em < plot.Max.X-label.Width(total) {
			canvas.Text(paint.Pt(x, baseline), tick(distance), label)
		}
	}
}

// roundStep returns the least of 1, 2, 5, 10, 20 and so on that is enough.
func roundStep(enough float64) float64 {
	for power := 1.0; ; power *= 10 {
		for _, digit := range []float64{1, 2, 5} {
			if digit*power >= enough {
				return digit * power
			}
		}
	}
}

func tick(metres float64) string {
	if metres < 1000 {
		return words.Distance(metres)
	}
	return strconv.FormatFloat(metres/1000, 'f', -1, 64) + " km"
}

// Text charts the profile in lines of block characters.
func (p Profile) Text() string {
	const columns, rows, eighths = 60, 5, 8
	blocks := []rune(" ▁▂▃▄▅▆▇█")
	lowest, highest := p.extremes()
	labels := [rows]string{0: words.Metres(lowest), rows - 1: words.Metres(highest)}
	indent := max(len(labels[0]), len(labels[rows-1]))
	var text strings.Builder
	for row := rows - 1; row >= 0; row-- {
		line := make([]rune, columns)
		for x := range line {
			share := (p.at(p.length()*float64(x)/(columns-1)) - lowest) / (highest - lowest)
			filled := 1 + int(math.Round(share*(rows*eighths-1))) // even the lowest ground shows
			line[x] = blocks[min(max(filled-row*eighths, 0), eighths)]
		}
		fmt.Fprintln(&text, strings.TrimRight(fmt.Sprintf("%*s %s", indent, labels[row], string(line)), " "))
	}
	fmt.Fprintf(&text, "%*s 0%*s\n", indent, "", columns-1, words.Distance(p.length()))
	return text.String()
}
