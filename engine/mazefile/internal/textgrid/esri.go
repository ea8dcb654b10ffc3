package textgrid

import (
	"strings"

	"edgewise/engine/mazefile/internal/esri"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/words"
)

// ESRI is an ESRI ASCII grid of costs. Most are terrain, so it is read only on request.
var ESRI = reader.Format{Name: reader.Costs, Read: readESRI, Recognise: func(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.Options.Format == reader.Costs && esri.Matches(in))
}}

func readESRI(in *reader.Input) (*reader.Result, error) {
	grid, err := esri.Read(in.Text)
	if err != nil {
		return nil, err
	}
	in.Keep(grid.Text)
	in.Notef("took NODATA (%s) for walls", words.Excerpt(grid.NoData))
	noData, isNumber := table.Number(grid.NoData)
	rows := func(use func(table.Row) error) error {
		var fields []string
		return grid.EachValue(in, func(line int, text []byte) (err error) {
			field := string(text)
			if value, ok := table.Number(field); ok && isNumber && value == noData || strings.EqualFold(field, grid.NoData) {
				field = "#"
			}
			if fields = append(fields, field); len(fields) == grid.Width {
				err, fields = use(table.Row{Line: line, Fields: fields}), fields[:0]
			}
			return err
		})
	}
	return fieldGrid{in: in, separator: table.Space, rows: rows}.costs()
}
