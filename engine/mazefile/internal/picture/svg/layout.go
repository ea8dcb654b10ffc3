package svg

import (
	"cmp"
	"context"
	"errors"
	"image/color"
	"math"
	"slices"
	"strings"

	"github.com/srwiley/rasterx"

	"edgewise/internal/inputfile"
	"edgewise/internal/paint"
	"edgewise/internal/words"
)

const mostCommands = 5_000_000

var (
	errTooIntricate = errors.New("the SVG drawing has more than the limit of 5 million lines and curves")
	everywhere      = paint.Around(paint.Point{}, math.Inf(1))
)

// A shape is one thing to draw: an outline, or a picture in a box.
type shape struct {
	outline
	line         int
	matrix       rasterx.Matrix2D // to the page
	clip         paint.Box        // on the page
	fill, stroke color.NRGBA
	pen          pen
	isPenFixed   bool // its width is on the page, whatever the matrix
	picture      *embedded
}

type embedded struct {
	link, aspect string
	box          paint.Box
}

// A state is what holds within an element.
type state struct {
	style
	matrix   rasterx.Matrix2D
	viewport paint.Point
	clip     paint.Box
	user     *element // the <use> that this is the copy for, or nil
}

// A layout turns a document into a list of shapes, from back to front.
type layout struct {
	*document
	ctx                     context.Context
	background              color.NRGBA
	shapes                  []shape
	placed, commands, bytes int
}

// notDrawn is what a note calls each element that shows in a browser and not here.
var notDrawn = map[string]string{
	"text": "text", "flowRoot": "text", "foreignObject": "embedded HTML", "script": "scripts",
	"animate": "animation", "animateTransform": "animation", "animateMotion": "animation", "set": "animation",
}

var drawn = strings.Fields("svg g a switch symbol use image path line polyline polygon rect circle ellipse")

func (l *layout) place(e *element, s state, depth int) error {
	if err := l.count(e, depth); err != nil {
		return inputfile.At(e.line, err)
	}
	if e.property("display") == "none" || e.name == "symbol" && s.user == nil {
		return nil
	}
	if !slices.Contains(drawn, e.name) {
		if what := notDrawn[e.name]; what != "" {
			l.omit(what)
		}
		return nil
	}
	if err := l.enter(e, &s, depth); err != nil {
		return err
	}
	children := e.children
	var err error
	switch e.name {
	case "svg", "symbol":
		err = l.openViewport(e, &s)
	case "switch":
		at := slices.IndexFunc(children, func(c *element) bool { return slices.Contains(drawn, c.name) || c.name == "text" })
		children = children[max(at, 0) : at+1]
	case "use":
		return l.placeCopy(e, s, depth)
	default:
		err = l.addShape(e, s)
	}
	s.user = nil
	for _, child := range children {
		if err == nil {
			err = l.place(child, s, depth+1)
		}
	}
	return err
}

// count holds the copies that <use> makes to the limits of a file.
func (l *layout) count(e *element, depth int) error {
	for name, value := range e.properties() {
		if name != "href" {
			l.bytes += 1 + len(value)
		}
	}
	switch l.placed++; {
	case depth > inputfile.MaxNesting:
		return inputfile.ErrTooDeep
	case l.placed > mostElements:
		return errTooMany
	case l.bytes > 2*mostBytes:
		return errTooLarge
	}
	return l.ctx.Err()
}

// enter applies an element's style, transform and clipping.
func (l *layout) enter(e *element, s *state, depth int) error {
	if err := l.restyle(&s.style, e, s.viewport.Len()/math.Sqrt2); err != nil {
		return err
	}
	matrix, err := parseTransform(e.property("transform"))
	if err != nil {
		return e.unreadable("transform", e.property("transform"))
	}
	if origin := e.property("transform-origin"); matrix != rasterx.Identity && strings.Trim(origin, "0px% ") != "" {
		return inputfile.Errorf(e.line, "transform-origin is not supported; %s", saveAsPNG)
	}
	s.matrix = s.matrix.Mult(matrix)
	if e.property("mask") != "" {
		l.omit("masks")
	}
	if e.property("filter") != "" {
		l.omit("filters")
	}
	if link := e.property("clip-path"); link != "" {
		return l.clipTo(l.linked(link), s, depth)
	}
	return nil
}

// clipTo clips to the box round a <clipPath>, which is most often just that box.
func (l *layout) clipTo(path *element, s *state, depth int) error {
	if path == nil || path.attribute("clipPathUnits") == "objectBoundingBox" {
		l.omit("clipping")
		return nil
	}
	first, inner := len(l.shapes), state{style: defaultStyle, matrix: s.matrix, viewport: s.viewport, clip: everywhere}
	group := *path
	group.name = "g"
	if err := l.place(&group, inner, depth+1); err != nil {
		return err
	}
	box, parts := boundsOf(l.shapes[first:]), l.shapes[first:]
	if len(parts) != 1 || !parts[0].isBox() {
		l.omit("clipping")
	}
	s.clip, l.shapes = paint.Box{Min: s.clip.Nearest(box.Min), Max: s.clip.Nearest(box.Max)}, l.shapes[:first]
	return nil
}

func (l *layout) openViewport(e *element, s *state) error {
	measures := &lengths{element: e, viewport: s.viewport}
	area := paint.Box{Max: s.viewport}
	if e == l.root {
		l.addBackground(cmp.Or(e.property("background-color"), e.property("background")))
	} else if area = measures.box(s.viewport); s.user != nil {
		measures.element = s.user
		area.Max = area.Min.Add(measures.box(area.Size()).Size())
	}
	if box := viewBoxOf(e); box != (paint.Box{}) {
		s.matrix, s.viewport = s.matrix.Mult(fit(box, area, e.attribute("preserveAspectRatio"))), box.Size()
	} else {
		s.matrix, s.viewport = s.matrix.Translate(area.Min.X, area.Min.Y), area.Size()
	}
	return measures.err
}

func (l *layout) addBackground(text string) {
	if colour, err := parseColour(text); err == nil {
		l.background = colour
	} else if text != "" {
		l.omit("background")
	}
}

func (l *layout) placeCopy(use *element, s state, depth int) error {
	original := l.linked(use.attribute("href"))
	if original == nil {
		return inputfile.Errorf(use.line, "a <use> copies %q, which is not in this file; %s", words.Excerpt(use.attribute("href")), saveAsPNG)
	}
	measures := &lengths{element: use, viewport: s.viewport}
	s.matrix, s.user = s.matrix.Translate(measures.get("x", 0), measures.get("y", 0)), use
	return cmp.Or(measures.err, l.place(original, s, depth+1))
}

func (l *layout) addShape(e *element, s state) error {
	o, err := outlineOf(e, s.viewport)
	added := shape{
		outline: o, line: e.line, matrix: s.matrix, clip: s.clip, pen: s.pen,
		fill: s.colourOf(s.fill, s.fillOpacity), stroke: s.colourOf(s.stroke, s.strokeOpacity),
		isPenFixed: e.property("vector-effect") == "non-scaling-stroke",
	}
	if link := e.attribute("href"); e.name == "image" && strings.HasPrefix(link, "data:") {
		measures := &lengths{element: e, viewport: s.viewport}
		added.picture = &embedded{link, e.attribute("preserveAspectRatio"), measures.box(paint.Point{})}
		added.outline, err = roundedBox(added.picture.box, paint.Point{}), measures.err
	} else if e.name == "image" {
		l.omit("linked pictures")
	}
	if err != nil || s.isHidden || len(added.letters) == 0 && added.picture == nil {
		return err
	}
	if s.hasMarkers {
		l.omit("arrowheads")
	}
	if l.commands += len(o.letters); l.commands > mostCommands {
		return inputfile.At(e.line, errTooIntricate)
	}
	l.shapes = append(l.shapes, added)
	return nil
}

// corners returns the points of the shape's outline on the page, and those that steer its curves.
func (s *shape) corners() (points []paint.Point) {
	largest := 1e-9
	for _, number := range s.numbers {
		largest = max(largest, math.Abs(number))
	}
	magnify := (1 << 14) / largest
	path, _ := s.compile(magnify) // a fault is told when it is drawn
	for _, p := range pointsOf(path) {
		points = append(points, paint.Pt(s.matrix.Transform(p.X/magnify, p.Y/magnify)))
	}
	return points
}

func (s *shape) isBox() bool {
	corners := s.corners()
	if len(corners) < 4 || len(corners) > 6 {
		return false
	}
	box := paint.BoxHolding(corners)
	return !slices.ContainsFunc(corners, func(p paint.Point) bool {
		fromCentre := p.Sub(box.Centre())
		return math.Abs(fromCentre.X) < 0.49*box.Size().X || math.Abs(fromCentre.Y) < 0.49*box.Size().Y
	})
}

func boundsOf(shapes []shape) (box paint.Box) {
	isEmpty := true
	for i := range shapes {
		if corners := shapes[i].corners(); len(corners) > 0 && isEmpty {
			box, isEmpty = paint.BoxHolding(corners), false
		} else if len(corners) > 0 {
			box = box.Union(paint.BoxHolding(corners))
		}
	}
	return box
}
