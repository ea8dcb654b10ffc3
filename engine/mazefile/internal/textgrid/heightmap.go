package textgrid

import (
	"bytes"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/textfile"
)

const lowerCase = "abcdefghijklmnopqrstuvwxyz"

// heightSymbols includes # for the walls that the editor can paint on a hill.
var heightSymbols = charsOf(lowerCase + "SE#")

// HeightMap is rows of letters, each a height.
var HeightMap = reader.Format{Name: reader.HeightMap, Recognise: recogniseHeights, Read: readHeights}

func recogniseHeights(in *reader.Input) reader.Verdict {
	hasHeights := func(line []byte) bool { return heightSymbols.spells(line) && bytes.ContainsAny(line, lowerCase) }
	return reader.SureIf(in.Options.Walls == "" && in.Sample.Count(hasHeights) > 0 &&
		in.Sample.Without(reader.IsSentence).Mostly(func(line []byte) bool {
			return heightSymbols.nearlySpells(line) && (bytes.ContainsAny(line, lowerCase) || !bytes.Contains(line, []byte("#")))
		}))
}

func readHeights(in *reader.Input) (*reader.Result, error) {
	s, err := readSheet(in, in.Keep(dropCapitalisedTitle(rowsIn(in, heightSymbols))), characters{})
	if err != nil {
		return nil, err
	}
	if in.Options.Format == "" && s.isLetteredWalls() {
		return nil, reader.ErrOther
	}
	if err := s.checkAlphabet(heightSymbols, "a height from a to z, S or E"); err != nil {
		return nil, err
	}
	start, goal := s.marked("start", 'S'), s.marked("goal", 'E')
	tiles := [256]maze.Tile{'#': maze.Wall, 'E': maze.MaxHeight}
	for height, c := range lowerCase {
		tiles[c] = maze.Tile(height)
	}
	result, err := toResult(in, s, reader.HeightMap, maze.Heights, &tiles)
	if err != nil {
		return nil, err
	}
	return result.SetEnds(start, goal), nil
}

// isLetteredWalls reports whether a sheet of letters is walls of x, w or # round
// a floor of o, with a few marks, rather than hills.
func (s *sheet) isLetteredWalls() bool {
	hasFloor := s.counts['o']+s.counts['.']+s.counts[blank] > 0
	if s.counts['#'] == 0 && (s.counts['x']+s.counts['w'] == 0 || !hasFloor) {
		return false
	}
	marks := 0
	for _, c := range s.symbols().without(symbolSet("xw#o. ")) {
		marks += s.counts[c]
	}
	return marks <= 3
}

// dropCapitalisedTitle drops a first line such as "Example" or "Sample", which
// is spelt like a row but is of another length, and whose mark the map has too.
func dropCapitalisedTitle(rows textfile.Span) textfile.Span {
	title, rest := rows.CutFirst()
	next, _ := rest.CutFirst()
	word := bytes.TrimSpace(title)
	if len(word) > 0 && len(title) != len(next) && (word[0] == 'S' || word[0] == 'E') && bytes.IndexByte(rest.Text, word[0]) >= 0 {
		return rest
	}
	return rows
}
