package mazefile

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

var (
	dimacsArc     = regexp.MustCompile(`^[aev]\s+-?\d+\s+-?\d+(\s+\S+)?$`)
	dimacsProblem = regexp.MustCompile(`^p\s+(sp|edge)\s`)
)

func looksLikeDIMACS(lines sample) bool {
	data := lines.without(isDIMACSComment)
	onlyPositions := data.count(func(line []byte) bool { return line[0] == 'v' }) == len(data)
	onlyComments := len(lines) == sampleLines && len(data) == 0 && lines[0][0] == 'c'
	return data.count(dimacsProblem.Match) > 0 || data.mostly(dimacsArc.Match) && !onlyPositions || onlyComments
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
				return inputfile.Errorf(number, "%w", err)
			}
		}
	}
	return nil
}

func readDIMACS(in *input) (*File, error) {
	text := in.text.Trim(func(line []byte) bool { return isProse(line) && len(bytes.Fields(line)[0]) > 1 })
	d := &dimacs{lowest: 1, arcs: make([]maze.Arc, 0, in.mostRoads())}
	var fields [][]byte
	err := in.eachLine("Reading the roads", text, func(number int, line []byte) error {
		if line = bytes.TrimSpace(line); isDIMACSComment(line) {
			return nil
		}
		d.lastLine, fields = number, separator(' ').split(fields[:0], line)
		if err := d.readLine(fields); err != nil {
			return inputfile.Errorf(number, "%w", err)
		}
		return nil
	})
	if err == nil {
		err = d.checkCounts(len(text.Text))
	}
	if err != nil {
		return nil, err
	}
	return in.dimacsFile(d)
}

var errPastLimit = errors.New("more than the limit of 50 million places and 200 million arcs")

func (d *dimacs) readLine(fields [][]byte) error {
	kind := ""
	if len(fields) > 0 {
		kind = string(fields[0])
	}
	switch kind {
	case "a", "e":
		return d.readArc(fields)
	case "v":
		c, err := readCoordinate(fields)
		d.coordinates = append(d.coordinates, c)
		return err
	case "p":
		if d.problemLine > 0 {
			return errors.New("this is a second p line")
		}
		d.problemLine = d.lastLine
		return d.readProblem(fields)
	}
	return fmt.Errorf("a line begins with a, c or p, not %q", excerpt(kind))
}

func (d *dimacs) readProblem(fields [][]byte) error {
	if len(fields) != 4 {
		return errors.New(`a p line reads "p sp PLACES ARCS"`)
	}
	places, okPlaces := parseNumber(fields[2])
	arcs, okArcs := parseNumber(fields[3])
	switch {
	case !okPlaces || !okArcs || places < 1 || arcs < 0:
		return errors.New(`a p line reads "p sp PLACES ARCS", with at least one place`)
	case places > maze.MaxPlaces || arcs > maze.MaxArcs:
		return fmt.Errorf("%s places and %s arcs are %w", excerpt(fields[2]), excerpt(fields[3]), errPastLimit)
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
		id, ok := parseDigits(field)
		switch {
		case !ok:
			return fmt.Errorf("%q is not the number of a place", excerpt(field))
		case d.problemLine > 0 && id > int64(d.statedPlaces):
			return fmt.Errorf("unknown place %d: the p line states only %d", id, d.statedPlaces)
		case id > maze.MaxPlaces || len(d.arcs) >= maze.MaxArcs:
			return fmt.Errorf("place %d or its arc makes %w", id, errPastLimit)
		}
		ids[i], d.lowest, d.highest = maze.Node(id), min(d.lowest, int(id)), max(d.highest, int(id))
	}
	cost, err := parseCost(fields[3])
	d.arcs = append(d.arcs, maze.Arc{From: ids[0], To: ids[1], Cost: cost})
	if d.arcLines++; bothWays {
		d.arcs = append(d.arcs, maze.Arc{From: ids[1], To: ids[0], Cost: cost})
	}
	return err
}

// isSparse reports whether a file is far too short to be about so many places.
func isSparse(places, fileBytes int) bool { return places > max(1<<20, fileBytes) }

func (d *dimacs) checkCounts(fileBytes int) error {
	switch {
	case len(d.arcs) < d.statedArcs:
		return inputfile.Errorf(d.lastLine, "the file is truncated: it ends after %d of the %s that its p line states",
			d.arcLines, counted(d.statedArcs, "arc"))
	case isSparse(d.statedPlaces, fileBytes):
		return inputfile.Errorf(d.problemLine, "the p line states %s, far more than a file of this size describes",
			counted(d.statedPlaces, "place"))
	case d.problemLine == 0 && len(d.arcs) == 0:
		return inputfile.Errorf(max(1, d.lastLine), "there are no arcs here")
	}
	return nil
}

func (in *input) dimacsFile(d *dimacs) (*File, error) {
	places := maze.Places{FirstID: d.lowest, Count: max(d.statedPlaces, d.highest-d.lowest+1)}
	note := ""
	if isSparse(places.Count, len(in.text.Text)) {
		places = d.renumber()
	} else {
		for i := range d.arcs {
			d.arcs[i].From -= maze.Node(d.lowest)
			d.arcs[i].To -= maze.Node(d.lowest)
		}
		var err error
		if places.Points, note, err = in.dimacsPoints(d, places); err != nil {
			return nil, err
		}
	}
	return in.networkFile(DIMACS, places, d.arcs, counted(len(d.arcs), "one-way road"), note)
}

// renumber gives nodes only to the ids that are used, and keeps those as names.
func (d *dimacs) renumber() maze.Places {
	var names placeNames
	for i, arc := range d.arcs {
		d.arcs[i].From = names.node([]byte(strconv.Itoa(int(arc.From))))
		d.arcs[i].To = names.node([]byte(strconv.Itoa(int(arc.To))))
	}
	return names.places()
}
