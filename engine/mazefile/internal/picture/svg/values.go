package svg

import (
	"errors"
	"image/color"
	"math"
	"strconv"
	"strings"

	"github.com/fyne-io/oksvg"
	"github.com/srwiley/rasterx"
)

var errValue = errors.New("not a value of its kind")

const separators = " ,\t\r\n"

// cutNumber reads the number that a text starts with. The next may follow at
// once, as in "1.5.5-2".
func cutNumber(text string) (number float64, rest string, err error) {
	text = strings.TrimLeft(text, separators)
	end := 0
	skip := func(set string, most int) bool {
		from := end
		for end < len(text) && end-from < most && strings.IndexByte(set, text[end]) >= 0 {
			end++
		}
		return end > from
	}
	const digits = "0123456789"
	skip("+-", 1)
	skip(digits, len(text))
	skip(".", 1)
	skip(digits, len(text))
	if mantissa := end; skip("eE", 1) {
		if skip("+-", 1); !skip(digits, len(text)) {
			end = mantissa // as in "1em"
		}
	}
	number, err = strconv.ParseFloat(text[:end], 64)
	return number, text[end:], err
}

func parseNumbers(text string) (numbers []float64, err error) {
	for err == nil && strings.TrimLeft(text, separators) != "" {
		var number float64
		number, text, err = cutNumber(text)
		numbers = append(numbers, number)
	}
	return numbers, err
}

var pixelsIn = map[string]float64{"": 1, "px": 1, "pt": 96.0 / 72, "pc": 16, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "em": 16, "rem": 16, "ex": 8}

// parseLength returns pixels. Whole is what 100% is.
func parseLength(text string, whole float64) (float64, error) {
	number, unit, err := cutNumber(text)
	if unit = strings.ToLower(strings.TrimSpace(unit)); err == nil && (unit == "%" || unit == "vw" || unit == "vh") {
		return number * whole / 100, nil
	} else if err != nil || pixelsIn[unit] == 0 {
		return 0, errValue
	}
	return number * pixelsIn[unit], nil
}

func parseOpacity(text string) (float64, error) {
	opacity, err := parseLength(text, 1)
	return min(max(opacity, 0), 1), err
}

func parseTransform(text string) (rasterx.Matrix2D, error) {
	m := rasterx.Identity
	for strings.Trim(text, separators) != "" && text != "none" {
		call, rest, _ := strings.Cut(text, ")")
		name, list, _ := strings.Cut(call, "(")
		n, err := parseNumbers(strings.ReplaceAll(strings.ReplaceAll(list, "px", ""), "deg", ""))
		if text = rest; err != nil || len(n) == 0 {
			return m, errValue
		}
		count, angle := len(n), n[0]*math.Pi/180
		n = append(n, 0, 0)
		switch name = strings.Trim(name, separators); {
		case name == "matrix" && count == 6:
			m = m.Mult(rasterx.Matrix2D{A: n[0], B: n[1], C: n[2], D: n[3], E: n[4], F: n[5]})
		case name == "translate" && count <= 2:
			m = m.Translate(n[0], n[1])
		case name == "scale" && count <= 2:
			m = m.Scale(n[0], n[count-1])
		case name == "rotate" && (count == 1 || count == 3):
			m = m.Translate(n[1], n[2]).Rotate(angle).Translate(-n[1], -n[2])
		case name == "skewX" && count == 1:
			m = m.SkewX(angle)
		case name == "skewY" && count == 1:
			m = m.SkewY(angle)
		default:
			return m, errValue
		}
	}
	return m, nil
}

// parseColour adds to what oksvg reads the forms that have an opacity.
func parseColour(text string) (colour color.NRGBA, err error) {
	opacity := 1.0
	text, _, _ = strings.Cut(strings.ToLower(text), " icc-color")
	if text == "none" || text == "transparent" {
		return colour, nil
	}
	if name, list, isCall := strings.Cut(strings.TrimSuffix(text, ")"), "("); isCall {
		parts := strings.FieldsFunc(list, func(c rune) bool { return strings.ContainsRune(separators+"/", c) })
		if len(parts) == 4 {
			opacity, err = parseOpacity(parts[3])
		}
		if name = strings.TrimSuffix(name, "a"); err != nil || len(parts) < 3 || name != "rgb" && name != "hsl" {
			return colour, errValue
		}
		for i, part := range parts[:3] {
			if whole, _, isFraction := strings.Cut(part, "."); isFraction && !strings.HasSuffix(part, "%") {
				parts[i] = "0" + whole
			}
		}
		text = name + "(" + strings.Join(parts[:3], ",") + ")"
	} else if digits := len(text) / 4; strings.HasPrefix(text, "#") && (len(text) == 5 || len(text) == 9) {
		alpha, err := strconv.ParseUint(strings.Repeat(text[len(text)-digits:], 2/digits), 16, 8)
		if err != nil {
			return colour, errValue
		}
		text, opacity = text[:len(text)-digits], float64(alpha)/255
	}
	parsed, err := oksvg.ParseSVGColor(text)
	colour, ok := parsed.(color.NRGBA)
	if err != nil || !ok {
		return colour, errValue
	}
	return faded(colour, opacity), nil
}

func faded(colour color.NRGBA, opacity float64) color.NRGBA {
	colour.A = uint8(math.Round(float64(colour.A) * opacity))
	return colour
}
