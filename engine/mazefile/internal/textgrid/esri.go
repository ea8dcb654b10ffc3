package textgrid

import (
	"cmp"
	"regexp"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// ESRI is an ESRI ASCII grid. Most are of heights, so it is read as costs only on request.
var ESRI = reader.Format{Name: reader.Costs, Recognise: recogniseESRI, Read: readESRI, Vet: func(head textfile.Span) error {
	_, err := readESRIHeader(head)
	return err
}}

var esriKey = regexp.MustCompile(`(?i)^\s*(ncols|nrows|[xy]ll(?:corner|center)|cellsize|d[xy]|nodata_value)\s+(\S+)$`)

func recogniseESRI(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.Sample.Top().Count(esriKey.Match) >= 3)
}

type esriHeader struct {
	width, height int
	noData        string
	grid, rows    textfile.Span // with the header, and without
}

func readESRIHeader(text textfile.Span) (esriHeader, error) {
	grid := text.Trim(func(line []byte) bool { return reader.IsProse(line) && !esriKey.Match(line) })
	h, values := esriHeader{grid: grid, rows: grid}, map[string]string{}
	for len(h.rows.Text) > 0 {
		line, rest := h.rows.CutFirst()
		if key := esriKey.FindSubmatch(line); key != nil {
			values[strings.ToLower(string(key[1]))] = string(key[2])
		} else if len(line) > 0 {
			break
		}
		h.rows = rest
	}
	h.width, _ = strconv.Atoi(values["ncols"])
	h.height, _ = strconv.Atoi(values["nrows"])
	h.noData = cmp.Or(values["nodata_value"], "-9999")
	if h.width < 1 || h.height < 1 {
		return h, inputfile.Errorf(text.First, "the header needs ncols and nrows, each a whole number above 0")
	}
	return h, inputfile.At(h.grid.First, maze.CheckSize(h.width, h.height))
}

func readESRI(in *reader.Input) (*reader.Result, error) {
	h, err := readESRIHeader(in.Text)
	if err != nil {
		return nil, err
	}
	if in.Options.Format == "" {
		return nil, reader.Ask(h.grid.First, "an ESRI grid usually holds heights, which Edgewise does not read; does this one hold costs?",
			reader.FormatSetting, in.Options.As(reader.Costs))
	}
	in.Keep(h.grid)
	in.Notef("took NODATA (%s) for walls", words.Excerpt(h.noData))
	return fieldGrid{in: in, separator: table.Space, rows: h.cells(in)}.costs()
}

// cells returns rows of the stated width, however the values are broken into lines.
func (h esriHeader) cells(in *reader.Input) table.Rows {
	noData, isNumber := table.Number(h.noData)
	return func(use func(table.Row) error) error {
		var fields []string
		values := 0
		err := in.EachLine("Reading the rows", h.rows, func(number int, line []byte) error {
			for field := range strings.FieldsSeq(string(line)) {
				if value, ok := table.Number(field); ok && isNumber && value == noData || strings.EqualFold(field, h.noData) {
					field = "#"
				}
				if values, fields = values+1, append(fields, field); len(fields) == h.width {
					if err := use(table.Row{Line: number, Fields: fields}); err != nil {
						return err
					}
					fields = fields[:0]
				}
			}
			return nil
		})
		if err == nil && values != h.width*h.height {
			return inputfile.Errorf(h.rows.Last(), "there are %s, but the header states %d rows of %d",
				words.Counted(values, "value"), h.height, h.width)
		}
		return err
	}
}
