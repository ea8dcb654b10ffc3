// Package table reads rows of fields, and the numbers in them, as people and
// spreadsheets write them.
package table

import (
	"bufio"
	"bytes"
	"encoding/csv"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/progress"
	"edgewise/internal/textfile"
)

// A Separator divides a line into fields.
type Separator rune

// Space stands for any run of white space.
const Space Separator = ' '

// SeparatorOf returns the separator that most lines of a table have.
func SeparatorOf(lines reader.Sample) Separator {
	best, most := Space, 0
	for _, sep := range []Separator{'\t', ';', ',', '|'} {
		// The comma comes late and needs a clear lead, since it may be a decimal one.
		n := lines.Count(sep.divides)
		if 2*n >= len(lines) && n > 2*most {
			best, most = sep, n
		}
	}
	return best
}

func (sep Separator) divides(line []byte) bool {
	if bytes.IndexByte(line, byte(sep)) < 0 {
		return false
	}
	if bytes.IndexByte(line, '"') >= 0 {
		return len(sep.Split(line)) > 1
	}
	return bytes.IndexByte(bytes.TrimRight(line, " \t"+string(sep)), byte(sep)) >= 0
}

// longestLine bounds the memory of one row, whose fields take far more than their text.
const longestLine = 4 << 20

var errLongLine = errors.New("this line is longer than the limit of 4 MiB for a row of a table")

// A Row is one record, which may run over several lines inside quotes.
type Row struct {
	Line   int
	Fields []string // trimmed, and without the empty ones that spreadsheets add at the end
	Width  int      // the number of fields with those
	below  textfile.Span
}

// LastLine returns the line on which the row ends.
func (r Row) LastLine() int { return r.below.First - 1 }

// Field returns the text in a column, or nothing if the row has no such column.
func (r Row) Field(column int) string {
	if column < 0 || column >= len(r.Fields) {
		return ""
	}
	return r.Fields[column]
}

// Text returns the row as a message shows it.
func (r Row) Text() []byte { return []byte(strings.Trim(strings.Join(r.Fields, ","), ",")) }

// A Table is text that is ready to be read as rows, any number of times.
type Table struct {
	Separator Separator
	text      textfile.Span
}

// New returns the table in a text.
func New(text textfile.Span, sep Separator) Table {
	text.Text = sep.tidy(text.Text)
	return Table{sep, text}
}

// Below returns the rest of the table after one of its rows.
func (t Table) Below(row Row) Table { return Table{t.Separator, row.below} }

// Rows passes each of some rows to use, and stops at the first error. A row's
// fields last only until the next. The rows can be gone through again.
type Rows func(use func(Row) error) error

// Peek yields the rows as far as the first fault, which is left to be reported later.
func (rows Rows) Peek(yield func(Row) bool) {
	_ = rows(func(row Row) error {
		if !yield(row) {
			return io.EOF
		}
		return nil
	})
}

// Peek is [Rows.Peek], with no count of progress.
func (t Table) Peek(yield func(Row) bool) { t.Rows(nil).Peek(yield) }

// Rows returns the rows, but none for a blank line. An error is put down to the
// row that it came from. The counter may be nil.
func (t Table) Rows(counter *progress.Counter) Rows {
	return func(use func(Row) error) error {
		records, release := t.Separator.records(t.text.Text)
		defer release()
		for rest := t.text; ; {
			if next := bytes.TrimLeft(rest.Text, "\n"); len(next) > longestLine && bytes.IndexByte(next[:longestLine], '\n') < 0 {
				return inputfile.At(rest.First+len(rest.Text)-len(next), errLongLine)
			}
			fields, err := records.Read()
			if errors.Is(err, io.EOF) {
				return nil
			}
			text := rest.Text[:int(records.InputOffset())-(len(t.text.Text)-len(rest.Text))]
			record := textfile.Span{Text: bytes.TrimLeft(text, "\n")}
			record.First = rest.First + len(text) - len(record.Text)
			rest = textfile.Span{Text: rest.Text[len(text):], First: record.Last() + 1}
			if err != nil {
				fields, err = t.Separator.Split(record.Text), checkQuotes(record)
			}
			row := Row{Line: record.First, Width: len(fields), Fields: trimmed(fields), below: rest}
			if err == nil && counter != nil {
				err = counter.Add(len(text))
			}
			if err == nil && (len(row.Fields) > 0 || row.Width > 1) {
				err = use(row)
			}
			if err != nil {
				return inputfile.At(row.Line, err)
			}
		}
	}
}

// Each passes the rows that have any fields to use, as one stage of progress.
func (t Table) Each(in *reader.Input, stage string, use func(Row) error) error {
	return t.Rows(in.Counter(stage, len(t.text.Text)))(func(row Row) error {
		if len(row.Fields) == 0 {
			return nil
		}
		return use(row)
	})
}

// checkQuotes forgives a quote inside a field, as in 5" pipe, but not one that
// opens a field and would swallow what follows.
func checkQuotes(record textfile.Span) error {
	if record.Last() > record.First || bytes.Count(record.Text, []byte(`"`))%2 == 1 && opensField.Match(record.Text) {
		return inputfile.Errorf(record.First, "a quote that opens on this line is never closed")
	}
	return nil
}

var (
	opensField      = regexp.MustCompile(`(^|[,;\t|])\s*"[^"]*$`)
	spaceAfterQuote = regexp.MustCompile(`(?m)"[ ]+([,;\t|]|$)`)
	spaceAtQuote    = regexp.MustCompile(`(?m)(^|\t) +"`)
)

// Split returns the fields of one line, whatever its quotes.
func (sep Separator) Split(line []byte) []string {
	records, release := sep.records(sep.tidy(line[:min(len(line), longestLine)]))
	defer release()
	records.LazyQuotes = true
	fields, _ := records.Read() // a lenient reader fails only on an empty line
	return trimmed(fields)
}

// buffers spares each of a sample's lines the allocation of one.
var buffers = sync.Pool{New: func() any { return bufio.NewReader(nil) }}

func (sep Separator) records(text []byte) (records *csv.Reader, release func()) {
	buffer := buffers.Get().(*bufio.Reader)
	buffer.Reset(bytes.NewReader(text))
	records = csv.NewReader(buffer)
	records.Comma, records.FieldsPerRecord, records.ReuseRecord = rune(sep), -1, true
	records.TrimLeadingSpace = sep != '\t' // which would take the empty fields too
	return records, func() {
		buffer.Reset(nil)
		buffers.Put(buffer)
	}
}

// tidy takes out the white space that package csv would misread.
func (sep Separator) tidy(text []byte) []byte {
	if sep == Space && bytes.IndexByte(text, '\t') >= 0 {
		text = bytes.ReplaceAll(text, []byte("\t"), []byte(" "))
	}
	if sep == '\t' {
		text = withoutIndent(text)
	}
	if sep == '\t' && bytes.Contains(text, []byte(` "`)) {
		text = spaceAtQuote.ReplaceAll(text, []byte(`$1"`))
	}
	if bytes.Contains(text, []byte(`" `)) {
		text = spaceAfterQuote.ReplaceAll(text, []byte(`"$1`))
	}
	return text
}

// withoutIndent removes the tabs with which every row of a table of tabs begins.
func withoutIndent(text []byte) []byte {
	tabs := len(text)
	for line := range bytes.Lines(text) {
		if bytes.IndexByte(bytes.TrimSpace(line), '\t') >= 0 {
			if tabs = min(tabs, len(line)-len(bytes.TrimLeft(line, "\t"))); tabs == 0 {
				break
			}
		}
	}
	if tabs == 0 || tabs == len(text) {
		return text
	}
	indent := strings.Repeat("\t", tabs)
	return bytes.ReplaceAll(bytes.TrimPrefix(text, []byte(indent)), []byte("\n"+indent), []byte("\n"))
}

func trimmed(fields []string) []string {
	filled := 0
	for i, field := range fields {
		if fields[i] = strings.TrimSpace(field); fields[i] != "" {
			filled = i + 1
		}
	}
	return fields[:filled]
}
