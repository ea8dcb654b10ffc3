package mazefile

import (
	"bytes"

	"edgewise/engine/maze"
	"edgewise/internal/textfile"
)

const lowerCase = "abcdefghijklmnopqrstuvwxyz"

// heightSymbols includes # for the walls that the editor can paint on a hill.
var heightSymbols = charsOf(lowerCase + "SE#")

func looksLikeHeights(lines sample) bool {
	hasHeights := func(line []byte) bool { return heightSymbols.spells(line) && bytes.ContainsAny(line, lowerCase) }
	return lines.count(hasHeights) > 0 && lines.without(isSentence).mostly(func(line []byte) bool {
		return heightSymbols.strangers(line) <= len(line)/5 && !bytes.Contains(line, []byte(" ")) &&
			(bytes.ContainsAny(line, lowerCase) || !bytes.Contains(line, []byte("#")))
	})
}

func readHeights(in *input) (*File, error) {
	s, err := in.readSheet(dropCapitalisedTitle(in.rowsIn(heightSymbols)), characters{})
	if err != nil {
		return nil, err
	}
	if in.options.Format == "" && (in.options.Walls != "" || s.isLetteredWalls()) {
		return readWalls(in)
	}
	return in.heightsOf(s)
}

func (in *input) heightsOf(s *sheet) (*File, error) {
	if err := s.checkAlphabet(heightSymbols, "a height from a to z, S or E"); err != nil {
		return nil, err
	}
	start, goal := s.marked("start", 'S'), s.marked("goal", 'E')
	tiles, _ := spellings[maze.Heights].tiles()
	file, err := in.toFile(s, maze.Heights, tiles)
	if err != nil {
		return nil, err
	}
	file.Format, file.Summary = HeightMap, nouns[HeightMap]
	return file.setEnds(start, goal), nil
}

// isLetteredWalls reports whether a sheet of letters is walls of x, w or # round
// a floor of o, with a few marks, rather than hills.
func (s *sheet) isLetteredWalls() bool {
	hasFloor := s.counts['o']+s.counts['.']+s.counts[blank] > 0
	if s.counts['#'] == 0 && (s.counts['x']+s.counts['w'] == 0 || !hasFloor) {
		return false
	}
	marks := 0
	for _, c := range s.symbols() {
		if c != 'x' && c != 'w' && c != '#' && c != 'o' && c != '.' && c != blank {
			marks += s.counts[c]
		}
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
