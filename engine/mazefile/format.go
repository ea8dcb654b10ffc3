package mazefile

import (
	"fmt"
	"slices"
	"strings"

	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// A Format is a way of writing a maze down, by the name that --format takes.
type Format string

// The formats that are read.
const (
	HeightMap Format = "heightmap"
	Walls     Format = "walls"
	Matrix    Format = "matrix"
	Costs     Format = "costs"
	Boxes     Format = "boxes"
	MovingAI  Format = "movingai"
	Picture   Format = "picture"
	DIMACS    Format = "dimacs"
	Roads     Format = "roads"
)

// A textFormat recognises and reads one format of text.
type textFormat struct {
	name    Format
	matches func(sample) bool
	read    func(*input) (*File, error)
	// vet refuses a file by the size that its first lines state. It may be nil.
	vet func(textfile.Span) error
}

// textFormats is tried in order, so the most distinctive come first.
var textFormats = []textFormat{
	{MovingAI, looksLikeMovingAI, readMovingAI, vetMovingAI},
	{DIMACS, looksLikeDIMACS, readDIMACS, vetDIMACS},
	{Boxes, looksLikeBoxes, readBoxes, nil},
	{Roads, looksLikeRoads, readRoads, nil},
	{Matrix, looksLikeMatrix, readMatrix, nil},
	{HeightMap, looksLikeHeights, readHeights, nil},
	{Costs, looksLikeCosts, readCosts, nil},
	{Walls, looksLikeWalls, readWalls, nil},
}

// Formats returns every format, in alphabetical order.
func Formats() []Format {
	names := []Format{Picture}
	for _, format := range textFormats {
		names = append(names, format.name)
	}
	slices.Sort(names)
	return names
}

func (in *input) parse() (*File, error) {
	wanted := in.options.Format
	if wanted != "" && !slices.Contains(Formats(), wanted) {
		return nil, fmt.Errorf("there is no format %q; the formats are %s",
			wanted, strings.ReplaceAll(strings.Trim(fmt.Sprint(Formats()), "[]"), " ", ", "))
	}
	if _, isPicture := pictureKindOf(in.data); wanted == Picture || wanted == "" && isPicture {
		return readPicture(in)
	}
	text, err := textfile.DecodeContext(in.ctx, in.data)
	if err != nil {
		return nil, err
	}
	in.setText(text)
	if line, rows, found := cutStamp(in.text); found {
		return in.readStampedText(line, rows)
	}
	for _, format := range textFormats {
		if err := in.ctx.Err(); err != nil {
			return nil, err
		}
		if format.name == wanted || wanted == "" && format.matches(in.sample) {
			return format.read(in)
		}
	}
	return nil, inputfile.Errorf(in.text.First, "%w", ErrNotAMaze)
}
