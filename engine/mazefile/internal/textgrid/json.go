package textgrid

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/literal"
	"edgewise/internal/words"
)

// JSON is an array of rows, bare or under a key. It also answers for JSON that
// is damaged, or is in no other format.
var JSON = reader.Format{Name: reader.JSON, Recognise: recogniseJSON, Read: readJSON,
	Wraps: []string{reader.Walls, reader.Matrix, reader.Costs, reader.Bits}}

var (
	// beginsJSON matches an object, or an array of arrays, strings or objects.
	beginsJSON = regexp.MustCompile(`^(?:\{\s*(?:(?:#|//).*\s*)*(?:"[^"]*"|'[^']*'|\w+)\s*:|\[\s*(?:\[\s*["'\w[-]|["'{]))`)
	plainRow   = regexp.MustCompile(`^\[\s*\[(?:[ ,]*(?:[-\d.]+|["'].["']|\w\b))+[ ,]*$`)
	lineEnd    = regexp.MustCompile(`^,?[ \t]*\n`)

	gridKeys       = words.SetOf("maze grid map cells tiles board layout matrix rows costs level data")
	coordinateKeys = words.SetOf("walls obstacles blocked blocks barriers points coordinates coords")
	isPair         = regexp.MustCompile(`^\[\s*\d+\s*,\s*\d+\s*\]$`)
)

// Maybe leaves room for the formats that are written in JSON.
func recogniseJSON(in *reader.Input) reader.Verdict {
	_, text, found := literal.Find(in.Text)
	if !found || !beginsJSON.Match(head(text.Text)) || hasRowPerLine(text.Text) && layoutOf(in.Sample).isMatrix {
		return reader.No
	}
	return reader.Maybe
}

func head(text []byte) []byte { return text[:min(len(text), reader.SampleWidth)] }

// hasRowPerLine tells what [Matrix] reads as well, and reads in more spellings.
func hasRowPerLine(text []byte) bool {
	row, rest, _ := bytes.Cut(text, []byte("]"))
	return plainRow.Match(head(row)) && lineEnd.Match(head(rest))
}

func readJSON(in *reader.Input) (*reader.Result, error) {
	document, err := in.JSON()
	if err != nil {
		return nil, err
	}
	rows, stated, err := findRows(in, document)
	if err != nil {
		return nil, err
	}
	result, err := fieldGrid{in: in, separator: ',', stated: stated, rows: jsonRows(in, rows)}.read()
	if err != nil {
		return nil, err
	}
	result.Format, result.Summary, result.Rival = reader.JSON, "JSON "+result.Summary, ""
	return result, nil
}

func isRows(v literal.Value) bool {
	row := v.First()
	return v.IsArray() && (row.IsString() || row.IsArray() && row.First().IsScalar())
}

// findRows returns the grid of a document, and the ends that are given beside it.
func findRows(in *reader.Input, document literal.Value) (rows literal.Value, stated statement, err error) {
	if err := refuseForeignJSON(document); err != nil {
		return rows, stated, inputfile.At(document.Line, err)
	}
	if isRows(document) {
		return document, statement{}, nil
	}
	key, rows := likeliestRows(document)
	if !rows.Exists() {
		return rows, stated, inputfile.Errorf(document.Line, "%w: the JSON has no rows of cells and no places with neighbours", reader.ErrNotAMaze)
	}
	if coordinateKeys.HasAny(words.Of(key)) && isPair.MatchString(rows.First().Text()) {
		return rows, stated, inputfile.At(rows.Line, inputfile.ForeignError{Name: "a list of coordinates", Advice: "save the maze as rows of cells"})
	}
	if rows.IsObject() {
		rows, stated, err = findRows(in, rows)
	}
	var unused []string
	for name, member := range document.Parts() {
		switch {
		case name == key || err != nil:
		case reader.StartKeys.Names(name) && stated.start == nil:
			stated.line = member.Line
			stated.start, err = pairOf(name, member)
		case reader.GoalKeys.Names(name) && stated.goal == nil:
			stated.line = cmp.Or(stated.line, member.Line)
			stated.goal, err = pairOf(name, member)
		default:
			unused = append(unused, name)
		}
	}
	if len(unused) > 0 {
		in.Notef("took the rows from %q, and left out %s", words.Excerpt(key), words.Quoted(unused))
	}
	return rows, stated, err
}

// likeliestRows returns the member that is named as a grid, or else the first
// that holds rows. It may be an object to look further in.
func likeliestRows(document literal.Value) (key string, rows literal.Value) {
	if !document.IsObject() {
		return "", rows
	}
	best := 0
	for name, member := range document.Parts() {
		rank := 0
		switch named := gridKeys.HasAny(words.Of(name)); {
		case isRows(member) && named:
			rank = 3
		case member.IsObject() && named:
			rank = 2
		case isRows(member) && !words.SetOf("path solution route").HasAny(words.Of(name)):
			rank = 1
		}
		if rank > best {
			key, rows, best = name, member, rank
		}
	}
	return key, rows
}

func refuseForeignJSON(document literal.Value) error {
	if document.Member("edges", "links", "arcs").IsArray() || document.IsArray() && isEdge(document.First()) {
		return inputfile.ForeignError{Name: "a list of edges in JSON", Advice: inputfile.SaveRoads}
	}
	return nil
}

var edgeTriple = regexp.MustCompile(`^\[\s*("[^"]*"\s*,\s*){2}[\d.]+\s*\]$`)

func isEdge(v literal.Value) bool {
	return v.Member("from", "source").Exists() || edgeTriple.MatchString(v.Text())
}

var aroundWholeNumbers = regexp.MustCompile(`"|\.0+\b`)

// pairOf reads [a, b], "a,b", {"x": a, "y": b} or {"row": b, "col": a}.
func pairOf(name string, v literal.Value) (*pair, error) {
	text, isXY := strings.Join(strings.Fields(v.Text()), ""), v.IsObject()
	if isXY {
		text = v.Member("x", "col", "column", "c").Text() + "," + v.Member("y", "row", "r").Text()
	}
	cell, ok := reader.ParseCell(aroundWholeNumbers.ReplaceAllString(text, ""))
	if !v.Exists() {
		return nil, nil
	} else if !ok {
		return nil, inputfile.Errorf(v.Line, "%q is not a cell, such as [1, 2]", words.Excerpt(name))
	}
	return &pair{cell.X, cell.Y, isXY}, nil
}

// jsonRows gives each array as its items, and each string as its characters.
func jsonRows(in *reader.Input, rows literal.Value) table.Rows {
	return func(use func(table.Row) error) (err error) {
		var fields []string
		counter := in.Counter("Reading the rows", len(in.Text.Text))
		for _, row := range rows.Parts() {
			if fields, err = appendCells(fields[:0], row); err == nil {
				err = cmp.Or(counter.Add(2*len(fields)), use(table.Row{Line: row.Line, Fields: fields}))
			}
			if err != nil {
				return inputfile.At(row.Line, err)
			}
		}
		return nil
	}
}

func appendCells(fields []string, row literal.Value) ([]string, error) {
	if row.IsString() {
		return append(fields, strings.Split(row.Text(), "")...), nil
	}
	if !row.IsArray() {
		return nil, inputfile.Errorf(row.Line, "%q is not a row of cells", words.Excerpt(row.Text()))
	}
	for _, cell := range row.Parts() {
		if !cell.IsScalar() || !cell.Exists() {
			return nil, inputfile.Errorf(cell.Line, "%q is not a cell: a number or a symbol", words.Excerpt(cell.Text()))
		}
		fields = append(fields, cell.Text())
	}
	return fields, nil
}
