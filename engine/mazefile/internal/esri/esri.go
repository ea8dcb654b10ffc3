// Package esri reads the layout of an ESRI ASCII grid, whatever its values mean.
package esri

import (
	"bytes"
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

var setting = regexp.MustCompile(`(?i)^\s*(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)\s+(\S+)$`)

// Matches reports whether a text begins with a header.
func Matches(in *reader.Input) bool { return in.Sample.Top().Count(setting.Match) >= 3 }

// A Grid is a header, and the text below it.
type Grid struct {
	Width, Height int
	NoData        string
	Settings      map[string]string // by their names in lower case
	Text          textfile.Span     // with the header

	rows textfile.Span
}

// Read reads the header.
func Read(text textfile.Span) (Grid, error) {
	whole := text.Trim(func(line []byte) bool { return reader.IsProse(line) && !setting.Match(line) })
	g := Grid{Text: whole, rows: whole, Settings: map[string]string{}}
	for len(g.rows.Text) > 0 {
		line, rest := g.rows.CutFirst()
		if found := setting.FindSubmatch(line); found != nil {
			g.Settings[strings.ToLower(string(found[1]))] = string(found[2])
		} else if len(line) > 0 {
			break
		}
		g.rows = rest
	}
	g.Width, _ = strconv.Atoi(g.Settings["ncols"])
	g.Height, _ = strconv.Atoi(g.Settings["nrows"])
	g.NoData = cmp.Or(g.Settings["nodata_value"], "-9999")
	if g.Width < 1 || g.Height < 1 {
		return g, inputfile.Errorf(text.First, "the header needs ncols and nrows, each a whole number above 0")
	}
	return g, inputfile.At(g.Text.First, maze.CheckSize(g.Width, g.Height))
}

// Vet refuses a file by the size that its header states.
func Vet(head textfile.Span) error {
	_, err := Read(head)
	return err
}

// MostValues returns a bound on the count of values, from the bytes really there.
func (g Grid) MostValues() int { return min(g.Width*g.Height, len(g.rows.Text)/2+1) }

// EachValue passes the values to use, however they are broken into lines. It is
// an error if they are not as many as the header states.
func (g Grid) EachValue(in *reader.Input, use func(line int, value []byte) error) error {
	values := 0
	err := in.EachLine("Reading the rows", g.rows, func(number int, line []byte) error {
		for value := range bytes.FieldsSeq(line) {
			if values++; values > g.Width*g.Height {
				continue
			}
			if err := use(number, value); err != nil {
				return err
			}
		}
		return nil
	})
	if err == nil && values != g.Width*g.Height {
		return inputfile.Errorf(g.rows.Last(), "there are %s, but the header states %d rows of %d", words.Counted(values, "value"), g.Height, g.Width)
	}
	return err
}
