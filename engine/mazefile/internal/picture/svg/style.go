package svg

import (
	"cmp"
	"image/color"
	"iter"
	"maps"
	"strings"

	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// A style is what an element passes on to those in it.
type style struct {
	fill, stroke                        ink
	colour                              color.NRGBA
	opacity, fillOpacity, strokeOpacity float64
	isHidden, hasMarkers                bool
	variables                           map[string]string
	pen
}

// A pen is how an outline is stroked and filled, but for the colours.
type pen struct {
	width, miterLimit, dashOffset float64
	dashes                        []float64
	lineCap, lineJoin             string
	isEvenOdd                     bool
}

// An ink is a colour, or stands for the style's own.
type ink struct {
	colour    color.NRGBA
	isCurrent bool
}

var (
	black        = color.NRGBA{A: 255}
	defaultStyle = style{fill: ink{colour: black}, colour: black, opacity: 1, fillOpacity: 1, strokeOpacity: 1, pen: pen{width: 1, miterLimit: 4}}
)

func (s *style) colourOf(i ink, opacity float64) color.NRGBA {
	if i.isCurrent {
		i.colour = s.colour
	}
	return faded(i.colour, opacity*s.opacity)
}

// properties yields the element's attributes and then its styles: the last of a name holds.
func (e *element) properties() iter.Seq2[string, string] {
	return func(yield func(string, string) bool) {
		for _, a := range e.attributes {
			if !yield(a.Name.Local, strings.TrimSpace(a.Value)) {
				return
			}
		}
		for _, d := range e.styles {
			if !yield(d.name, d.value) {
				return
			}
		}
	}
}

// property returns nothing for one that is not set, or set to none.
func (e *element) property(wanted string) (last string) {
	for name, value := range e.properties() {
		if name == wanted {
			last = value
		}
	}
	if last == "none" && wanted != "display" {
		return ""
	}
	return last
}

func (e *element) unreadable(name, value string) error {
	return inputfile.Errorf(e.line, "the %s of a <%s> cannot be read: %q", name, e.name, words.Excerpt(value))
}

// restyle applies an element's properties. Whole is what a length of 100% is.
func (d *document) restyle(s *style, e *element, whole float64) error {
	isShared := true
	for _, own := range e.styles {
		if strings.HasPrefix(own.name, "--") && len(s.variables) < 100 {
			if isShared {
				inherited := s.variables
				s.variables, isShared = map[string]string{}, false
				maps.Copy(s.variables, inherited)
			}
			s.variables[own.name] = own.value
		}
	}
	inherited := s.opacity
	s.opacity = 1
	for name, value := range e.properties() {
		if call, isVariable := strings.CutPrefix(value, "var("); isVariable {
			variable, fallback, _ := strings.Cut(strings.TrimSuffix(call, ")"), ",")
			value = cmp.Or(s.variables[strings.ToLower(strings.TrimSpace(variable))], strings.TrimSpace(fallback), value)
		}
		switch value {
		case "", "inherit", "unset", "null", "undefined": // scripts write the last two, and browsers pass over them
		default:
			if d.set(s, name, value, whole) != nil {
				return e.unreadable(name, value)
			}
		}
	}
	s.opacity *= inherited
	return nil
}

func (d *document) set(s *style, name, value string, whole float64) (err error) {
	switch name {
	case "fill":
		s.fill, err = d.parseInk(value)
	case "stroke":
		s.stroke, err = d.parseInk(value)
	case "color":
		if !strings.EqualFold(value, "currentColor") {
			s.colour, err = parseColour(value)
		}
	case "opacity":
		s.opacity, err = parseOpacity(value)
	case "fill-opacity":
		s.fillOpacity, err = parseOpacity(value)
	case "stroke-opacity":
		s.strokeOpacity, err = parseOpacity(value)
	case "stroke-width":
		s.width, err = parseLength(value, whole)
	case "stroke-miterlimit":
		s.miterLimit, err = parseLength(value, 0)
	case "stroke-dashoffset":
		s.dashOffset, err = parseLength(value, whole)
	case "stroke-dasharray":
		s.dashes, err = parseDashes(value, whole)
	case "stroke-linecap":
		s.lineCap = value
	case "stroke-linejoin":
		s.lineJoin = value
	case "fill-rule":
		s.isEvenOdd = value == "evenodd"
	case "visibility":
		s.isHidden = value != "visible"
	case "marker", "marker-start", "marker-mid", "marker-end":
		s.hasMarkers = s.hasMarkers || value != "none"
	}
	return err
}

func parseDashes(text string, whole float64) (dashes []float64, err error) {
	for part := range strings.FieldsSeq(strings.ReplaceAll(text, ",", " ")) {
		if part == "none" {
			return nil, nil
		}
		dash, err := parseLength(part, whole)
		if dashes = append(dashes, dash); err != nil || dash < 0 || len(dashes) > 100 {
			return nil, errValue
		}
	}
	return dashes, nil
}

// linked returns the element that "#id" or "url(#id)" names, or nil.
func (d *document) linked(link string) *element {
	link, _, _ = strings.Cut(strings.TrimPrefix(link, "url("), ")")
	id, isLocal := strings.CutPrefix(strings.Trim(link, `"' `), "#")
	if !isLocal {
		return nil
	}
	return d.byID[id]
}

func (d *document) parseInk(text string) (ink, error) {
	if !strings.HasPrefix(text, "url(") {
		if strings.EqualFold(text, "currentColor") {
			return ink{isCurrent: true}, nil
		}
		colour, err := parseColour(text)
		return ink{colour: colour}, err
	}
	// A gradient may take its stops from another.
	for e, links := d.linked(text), 0; e != nil && strings.HasSuffix(e.name, "Gradient") && links < 10; e, links = d.linked(e.attribute("href")), links+1 {
		if colour, hasStops := meanOfStops(e); hasStops {
			return ink{colour: colour}, nil
		}
	}
	d.omit("patterns")
	return ink{}, nil
}

// meanOfStops gives a gradient one colour, which is as dark as a wall or not.
func meanOfStops(gradient *element) (mean color.NRGBA, hasStops bool) {
	var r, g, b, a, count int
	for _, stop := range gradient.children[:min(len(gradient.children), 16)] {
		colour, err := parseColour(stop.property("stop-color"))
		if err != nil {
			colour = black
		}
		if opacity, err := parseOpacity(stop.property("stop-opacity")); err == nil {
			colour = faded(colour, opacity)
		}
		if stop.name == "stop" {
			r, g, b, a, count = r+int(colour.R), g+int(colour.G), b+int(colour.B), a+int(colour.A), count+1
		}
	}
	if count == 0 {
		return mean, false
	}
	return color.NRGBA{uint8(r / count), uint8(g / count), uint8(b / count), uint8(a / count)}, true
}
