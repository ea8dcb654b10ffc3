package svg

import (
	"math"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"

	"edgewise/internal/paint"
)

// An outline is a path's commands, each with one set of numbers.
type outline struct {
	letters []byte
	numbers []float64
}

func (o *outline) add(letter byte, numbers ...float64) {
	o.letters, o.numbers = append(o.letters, letter), append(o.numbers, numbers...)
}

// arity returns how many numbers a command takes, or -1 if it is none.
func arity(letter byte) int {
	if i := strings.IndexByte("zhvmltqsca", letter|0x20); i >= 0 {
		return int("0112224467"[i] - '0')
	}
	return -1
}

// parsePath returns the text from the first fault on, if there is one.
func parsePath(text string) (o outline, fault string) {
	var letter byte
	for len(o.letters) <= mostCommands {
		if text = strings.TrimLeft(text, separators); text == "" {
			break
		}
		fault = text
		switch {
		case arity(text[0]) >= 0:
			letter, text = text[0], text[1:]
		case arity(letter) <= 0:
			return o, fault
		case letter|0x20 == 'm':
			letter-- // further points are joined by lines, M by L and m by l
		}
		if o.add(letter); o.letters[0]|0x20 != 'm' {
			return o, fault
		}
		for i := range arity(letter) {
			text = strings.TrimLeft(text, separators)
			number, rest, err := cutNumber(text)
			if isFlag := letter|0x20 == 'a' && (i == 3 || i == 4); isFlag && text != "" { // nothing need part it from the next
				number, _, err = cutNumber(text[:1])
				rest = text[1:]
			}
			if err != nil {
				return o, fault
			}
			o.numbers, text = append(o.numbers, number), rest
		}
	}
	return o, ""
}

// compile returns the outline magnified, since oksvg keeps only 64ths of a unit.
// It also spares oksvg what it misreads: an arc of no size, a line after a close.
func (o outline) compile(magnify float64) (rasterx.Path, error) {
	const tiny = 1e-4
	var text []byte
	var pen, start paint.Point
	numbers := o.numbers
	for i, letter := range o.letters {
		own := numbers[:arity(letter)]
		numbers = numbers[len(own):]
		from := pen
		if pen = endOf(letter, own, pen, start); letter|0x20 == 'm' {
			start = pen
		}
		if letter|0x20 == 'a' && (own[0] == 0 || own[1] == 0 || pen.Sub(from).Len()*magnify < tiny) {
			letter, own = letter+'l'-'a', own[5:]
		}
		if i > 0 && o.letters[i-1]|0x20 == 'z' && letter|0x20 != 'm' {
			text = append(text, "m0 0"...)
		}
		text = append(text, letter)
		for j, number := range own {
			if isRadius := len(own) == 7 && j < 2; isRadius {
				number = max(math.Abs(number)*magnify, tiny)
			} else if len(own) < 7 || j > 4 {
				number *= magnify
			}
			if !(math.Abs(number) < farthest) {
				return nil, errTooFar
			}
			text = append(strconv.AppendFloat(text, number, 'f', 5, 64), ' ')
		}
	}
	var cursor oksvg.PathCursor
	err := cursor.CompilePath(string(text))
	return cursor.Path, err
}

// endOf returns where a command leaves the pen.
func endOf(letter byte, numbers []float64, pen, start paint.Point) paint.Point {
	var origin paint.Point
	if letter >= 'a' {
		origin = pen
	}
	switch letter | 0x20 {
	case 'z':
		return start
	case 'h':
		return paint.Pt(origin.X+numbers[0], pen.Y)
	case 'v':
		return paint.Pt(pen.X, origin.Y+numbers[0])
	}
	return origin.Add(paint.Pt(numbers[len(numbers)-2], numbers[len(numbers)-1]))
}

// lengths reads an element's measures, and keeps the first fault.
type lengths struct {
	*element
	viewport paint.Point
	err      error
}

// get returns a length, or the default if the element has none.
func (l *lengths) get(name string, otherwise float64) float64 {
	text, whole := l.property(name), l.viewport.Len()/math.Sqrt2
	if text == "" || text == "auto" {
		return otherwise
	}
	if name == "width" || strings.Contains(name, "x") {
		whole = l.viewport.X
	} else if name != "r" {
		whole = l.viewport.Y
	}
	length, err := parseLength(text, whole)
	if err != nil && l.err == nil {
		l.err = l.unreadable(name, text)
	}
	return length
}

// box returns the element's x, y, width and height.
func (l *lengths) box(size paint.Point) paint.Box {
	return paint.Rect(l.get("x", 0), l.get("y", 0), l.get("width", size.X), l.get("height", size.Y))
}

// radii returns rx and ry, either of which may stand for both.
func (l *lengths) radii() paint.Point {
	return paint.Pt(l.get("rx", l.get("ry", 0)), l.get("ry", l.get("rx", 0)))
}

// outlineOf returns an empty outline for an element that is no shape.
func outlineOf(e *element, viewport paint.Point) (o outline, err error) {
	l := &lengths{element: e, viewport: viewport}
	switch e.name {
	case "path":
		var fault string
		if o, fault = parsePath(e.property("d")); fault != "" {
			l.err = e.unreadable("data", fault)
		}
	case "polyline", "polygon":
		var fault string
		if points := e.attribute("points"); points != "" {
			o, fault = parsePath("M" + points)
		}
		if fault != "" {
			l.err = e.unreadable("points", fault)
		} else if e.name == "polygon" && len(o.letters) > 0 {
			o.add('Z')
		}
	case "line":
		o.add('M', l.get("x1", 0), l.get("y1", 0))
		o.add('L', l.get("x2", 0), l.get("y2", 0))
	case "rect":
		o = roundedBox(l.box(paint.Point{}), l.radii())
	case "circle", "ellipse":
		radii := l.radii()
		if e.name == "circle" {
			radii = paint.Pt(1, 1).Mul(l.get("r", 0))
		}
		o = roundedBox(paint.BoxAround(paint.Pt(l.get("cx", 0), l.get("cy", 0)), radii.Mul(2)), radii)
	}
	return o, l.err
}

func roundedBox(box paint.Box, radii paint.Point) (o outline) {
	if !(box.Size().X > 0 && box.Size().Y > 0) {
		return o
	}
	rx, ry := min(radii.X, box.Size().X/2), min(radii.Y, box.Size().Y/2)
	if rx <= 0 || ry <= 0 {
		return outline{[]byte("MHVHZ"), []float64{box.Min.X, box.Min.Y, box.Max.X, box.Max.Y, box.Min.X}}
	}
	corner := func(dx, dy float64) { o.add('a', rx, ry, 0, 0, 1, dx, dy) }
	o.add('M', box.Min.X+rx, box.Min.Y)
	o.add('H', box.Max.X-rx)
	corner(rx, ry)
	o.add('V', box.Max.Y-ry)
	corner(-rx, ry)
	o.add('H', box.Min.X+rx)
	corner(-rx, -ry)
	o.add('V', box.Min.Y+ry)
	corner(rx, -ry)
	o.add('Z')
	return o
}
