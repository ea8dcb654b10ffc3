package roads

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

var (
	dimacsArc     = regexp.MustCompile(`^[aev]\s+-?\d+\s+-?\d+(\s+\S+)?$`)
	commentedArc  = regexp.MustCompile(`^[c#%]\s*([ae]\s+)?\d+\s+\d+\s+[\d.]+$`)
	dimacsProblem = regexp.MustCompile(`^p\s+(sp|edge|aux)\s`)
)

// DIMACS is the format of the DIMACS challenges.
var DIMACS = reader.Format{Name: reader.DIMACS, Recognise: recogniseDIMACS, Read: readDIMACS, Vet: vetDIMACS}

func recogniseDIMACS(in *reader.Input) reader.Verdict {
	lines := in.Sample
	if !slices.ContainsFunc(lines, func(line []byte) bool { return 'a' <= line[0] && line[0] <= 'p' && (len(line) == 1 || line[1] <= ' ') }) {
		return reader.No
	}
	data := lines.Without(isDIMACSComment)
	if data.Count(dimacsProblem.Match) > 0 {
		return reader.Sure
	}
	onlyPositions := lists.All(data, func(line []byte) bool { return line[0] == 'v' })
	onlyComments := len(lines) == reader.SampleLines && len(data) == 0 && lines[0][0] == 'c'
	return reader.SureIf(data.Mostly(dimacsArc.Match) && !onlyPositions || onlyComments)
}

func isDIMACSComment(line []byte) bool {
	return len(line) == 0 || line[0] == '#' || line[0] == '%' || line[0] == 'c' && (len(line) == 1 || line[1] <= ' ')
}

// A dimacs is a .gr file, as far as it has been read.
type dimacs struct {
	problemLine               int // 0 if there is none
	statedPlaces, statedArcs  int
	arcs                      []maze.Arc // between the file's own ids
	arcLines                  int
	lowest, highest, lastLine int
	coordinates               []coordinate
}

func vetDIMACS(head textfile.Span) error {
	for number, line := range head.Lines() {
		if line = bytes.TrimSpace(line); dimacsProblem.Match(line) {
			if err := new(dimacs).readProblem(bytes.Fields(line)); err != nil {
				return inputfile.At(number, err)
			}
		}
	}
	return nil
}

func readDIMACS(in *reader.Input) (*reader.Result, error) {
	text := in.Keep(in.Text.Trim(func(line []byte) bool { return reader.IsProse(line) && len(bytes.Fields(line)[0]) > 1 }))
	d := &dimacs{lowest: 1, arcs: make([]maze.Arc, 0, likelyRoads(text.Text))}
	var fields [][]byte
	err := in.EachLine("Reading the roads", text, func(number int, line []byte) error {
		if d.readPlainArc(line) {
			d.lastLine = number
			return nil
		}
		if line = bytes.TrimSpace(line); isDIMACSComment(line) {
			if len(line) > 0 && commentedArc.Match(line) {
				in.Skip(number, line, "a comment")
			}
			return nil
		}
		d.lastLine, fields = number, appendWords(fields[:0], line)
		return d.readLine(fields)
	})
	if err == nil {
		err = d.checkCounts(in, len(text.Text))
	}
	if err != nil {
		return nil, err
	}
	return dimacsResult(in, d)
}

// readPlainArc is readArc in one pass, for the usual line: three short whole numbers
// after single spaces. It reports false for any other, and for one that is at fault.
func (d *dimacs) readPlainArc(line []byte) bool {
	const mostDigits = 9
	if len(line) == 0 || line[0] != 'a' {
		return false
	}
	var numbers [3]int
	at := 1
	for i := range numbers {
		if at == len(line) || line[at] != ' ' {
			return false
		}
		first, number := at+1, 0
		for at = first; at < len(line) && line[at]-'0' <= 9; at++ {
			number = number*10 + int(line[at]-'0')
		}
		if numbers[i] = number; at == first || at > first+mostDigits {
			return false
		}
	}
	lowest, highest := min(numbers[0], numbers[1]), max(numbers[0], numbers[1])
	if at < len(line) || highest > cmp.Or(d.statedPlaces, maze.MaxPlaces) || len(d.arcs) >= maze.MaxArcs {
		return false
	}
	d.lowest, d.highest, d.arcLines = min(d.lowest, lowest), max(d.highest, highest), d.arcLines+1
	d.arcs = append(d.arcs, maze.Arc{From: maze.Node(numbers[0]), To: maze.Node(numbers[1]), Cost: float64(numbers[2])})
	return true
}

// appendWords is bytes.Fields without its allocation.
func appendWords(fields [][]byte, line []byte) [][]byte {
	for start, end := 0, 0; start < len(line); start = end + 1 {
		for end = start; end < len(line) && line[end] > ' '; {
			end++
		}
		if end > start {
			fields = append(fields, line[start:end])
		}
	}
	return fields
}

func (d *dimacs) readLine(fields [][]byte) error {
	kind := ""
	if len(fields) > 0 {
		kind = string(fields[0])
	}
	switch kind {
	case "a", "e":
		return d.readArc(fields)
	case "v":
		return d.readCoordinate(fields)
	case "p":
		if d.problemLine > 0 {
			return errors.New("this is a second p line")
		}
		d.problemLine = d.lastLine
		return d.readProblem(fields)
	}
	return fmt.Errorf("a line begins with a, c or p, not %q", words.Excerpt(kind))
}

func (d *dimacs) readProblem(fields [][]byte) error {
	if len(fields) > 1 && string(fields[1]) == "aux" {
		return errors.New("this DIMACS file holds positions or queries; open the .gr file that it goes with")
	}
	if len(fields) != 4 {
		return errors.New(`a p line reads "p sp PLACES ARCS"`)
	}
	places, okPlaces := table.Number(string(fields[2]))
	arcs, okArcs := table.Number(string(fields[3]))
	switch {
	case !okPlaces || !okArcs || places < 1 || arcs < 0:
		return errors.New(`a p line reads "p sp PLACES ARCS", with at least one place`)
	case places > maze.MaxPlaces || arcs > maze.MaxArcs:
		return fmt.Errorf("%s places and %s arcs are %w", words.Excerpt(fields[2]), words.Excerpt(fields[3]), errPastLimit)
	}
	d.statedPlaces, d.statedArcs = int(places), int(arcs)
	return nil
}

func (d *dimacs) readArc(fields [][]byte) error {
	bothWays := fields[0][0] == 'e'
	if bothWays && len(fields) == 3 {
		fields = append(fields, []byte("1"))
	}
	if len(fields) != 4 {
		return errors.New(`an arc reads "a FROM TO COST"`)
	}
	var ids [2]maze.Node
	for i, field := range fields[1:3] {
		id, ok := table.Digits(field)
		switch {
		case !ok:
			return fmt.Errorf("%q is not the number of a place", words.Excerpt(field))
		case d.problemLine > 0 && id > int64(d.statedPlaces):
			return fmt.Errorf("unknown place %d: the p line states only %d", id, d.statedPlaces)
		case id > maze.MaxPlaces || len(d.arcs) >= maze.MaxArcs:
			return fmt.Errorf("place %d or its arc makes %w", id, errPastLimit)
		}
		ids[i], d.lowest, d.highest = maze.Node(id), min(d.lowest, int(id)), max(d.highest, int(id))
	}
	cost, err := arcCost(fields[3])
	d.arcs = append(d.arcs, maze.Arc{From: ids[0], To: ids[1], Cost: cost})
	if d.arcLines++; bothWays {
		d.arcs = append(d.arcs, maze.Arc{From: ids[1], To: ids[0], Cost: cost})
	}
	return err
}

func arcCost(field []byte) (float64, error) {
	if whole, ok := table.Digits(field); ok && whole <= table.DearestCost {
		return float64(whole), nil
	}
	return table.Cost(string(field))
}

// isSparse reports whether a file is far too short to be about so many places.
func isSparse(places, fileBytes int) bool { return places > max(1<<20, fileBytes) }

func (d *dimacs) checkCounts(in *reader.Input, fileBytes int) error {
	switch {
	case d.arcLines < d.statedArcs && len(d.arcs) != d.statedArcs: // some count an edge once each way
		return inputfile.Errorf(d.lastLine, "the file is truncated: it ends after %d of the %s that its p line states",
			d.arcLines, words.Counted(d.statedArcs, "arc"))
	case isSparse(d.statedPlaces, fileBytes):
		return inputfile.Errorf(d.problemLine, "the p line states %s, far more than a file of this size describes",
			words.Counted(d.statedPlaces, "place"))
	case d.problemLine == 0 && len(d.arcs) == 0:
		return inputfile.Errorf(max(1, d.lastLine), "there are no arcs here")
	case d.problemLine > 0 && d.arcLines != d.statedArcs:
		in.Notef("read %s, though the p line states %s", words.Counted(d.arcLines, "line")+" of roads", words.Count(d.statedArcs))
	}
	return nil
}

func dimacsResult(in *reader.Input, d *dimacs) (*reader.Result, error) {
	places := maze.Places{FirstID: d.lowest, Count: max(d.statedPlaces, d.highest-d.lowest+1)}
	if isSparse(places.Count, len(in.Text.Text)) {
		places = d.renumber()
	} else {
		for i := range d.arcs {
			d.arcs[i].From -= maze.Node(d.lowest)
			d.arcs[i].To -= maze.Node(d.lowest)
		}
		var err error
		if places.Points, err = d.positions(in, places); err != nil {
			return nil, err
		}
	}
	return graphResult(in, reader.DIMACS, places, d.arcs, words.Counted(len(d.arcs), "one-way road"), "")
}

// renumber gives nodes only to the ids that are used, and keeps those as names.
func (d *dimacs) renumber() maze.Places {
	var names placeNames
	for i, arc := range d.arcs {
		d.arcs[i].From = names.node(strconv.Itoa(int(arc.From)))
		d.arcs[i].To = names.node(strconv.Itoa(int(arc.To)))
	}
	return maze.Places{Count: len(names.names), Names: names.names}
}
