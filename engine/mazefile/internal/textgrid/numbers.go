package textgrid

import (
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/lists"
)

// A census sorts the numbers of a sheet, to tell costs from the numbers of tiles.
type census struct {
	value            [256]float64
	numbers          symbolSet // from 0 up, the commonest first
	kinds            symbolSet // those in too many cells to be marks
	cells            int       // that hold the numbers
	minusOne         symbolSet
	wide, fractional bool // some number is no single digit; is not whole
}

func (s *sheet) census() *census {
	c := &census{minusOne: s.among([]string{"-1"})}
	for _, symbol := range s.symbols() {
		value, ok := table.Number(s.text(symbol))
		if !ok || value < 0 {
			continue
		}
		c.value[symbol], c.numbers, c.cells = value, append(c.numbers, symbol), c.cells+s.counts[symbol]
		if s.counts[symbol] > 2 {
			c.kinds = append(c.kinds, symbol)
		}
		c.wide, c.fractional = c.wide || symbol > '9', c.fractional || isFraction(value)
	}
	return c
}

// hasKinds reports whether the numbers are of so many kinds, and two marks at most.
func (c *census) hasKinds(kinds int) bool { return len(c.kinds) == kinds && len(c.numbers) <= kinds+2 }

// wallsOrCosts settles whether a matrix is of walls or of costs, or asks.
func (g fieldGrid) wallsOrCosts(s *sheet) (*reader.Result, error) {
	c := s.census()
	isNumeric := 2*c.cells > len(s.cells)
	isPlain := func(kind symbol) bool { return kind == '0' || kind == '1' }
	switch {
	case c.fractional && isNumeric:
		return g.costsOf(s)
	case s.isPairs(c) && g.in.Options.Format != reader.Matrix:
		return nil, g.askAboutPairs(s.firstLine)
	case len(c.minusOne) > 0 && len(c.kinds) > 0 && (!slices.ContainsFunc(c.kinds, isPlain) || len(c.numbers) == 1 && s.isWalledBy(c.kinds[0])):
		return g.tilesAmongEmptyCells(s, c)
	case len(c.minusOne) > 0 && len(c.numbers) <= 4 && (!c.wide || len(c.kinds) == 1):
		if len(c.kinds) == 1 && s.encloses(c.kinds[0]) {
			g.in.Notef("took -1 for the walls, though %s encloses the maze", s.text(c.kinds[0]))
		}
		return g.walls(s)
	case !c.wide && !s.hasCosts() || c.wide && !isNumeric:
		return g.walls(s)
	case c.wide && c.hasKinds(2):
		return g.twoTiles(s, c)
	}
	if walls := s.likelyWalls(c); len(walls) > 0 {
		return nil, g.askTilesOrCosts(s, walls)
	}
	return g.costsOf(s)
}

// tilesAmongEmptyCells reads -1 among other numbers. Tiled writes it for an empty
// cell, and other programs for a wall.
func (g fieldGrid) tilesAmongEmptyCells(s *sheet, c *census) (*reader.Result, error) {
	const mostListed = 60
	tile := c.kinds[0]
	switch {
	case len(c.numbers) == 1 && s.encloses(tile):
		g.in.Notef("took -1 for an empty cell, as Tiled writes it")
		g.in.Options.Walls = s.text(tile)
		return g.walls(s)
	case c.hasKinds(1) && !c.wide && s.encloses(c.minusOne[0]):
		g.in.Notef("took -1 for a wall, not for an empty cell as Tiled writes it")
		return g.walls(s)
	}
	choices := []reader.Choice{g.in.Options.WithWalls("-1")}
	if len(c.numbers) <= mostListed {
		choices = slices.Insert(choices, 0, g.asTiles(s.spell(c.numbers)))
	}
	return nil, reader.Ask(s.firstLineWith(c.minusOne[0]), "is -1 an empty cell among tiles, as Tiled writes it, or a wall?",
		reader.WallSetting, choices...)
}

// twoTiles reads a matrix of two numbers, one of them above 9.
func (g fieldGrid) twoTiles(s *sheet, c *census) (*reader.Result, error) {
	hasOnes := slices.Contains(c.kinds, '1')
	enclosing := slices.IndexFunc(c.kinds, s.encloses)
	switch {
	case hasOnes && slices.Contains(c.kinds, '0'):
		return g.walls(s) // the larger numbers are marks
	case hasOnes && (min(s.width, s.height) < 5 || enclosing < 0 || c.kinds[enclosing] == '1' && !s.hasPillars('1') && 3*s.counts[c.kinds[1]] < len(s.cells)):
		g.in.Notef("took the numbers for costs, not tiles")
		return g.costsOf(s)
	case enclosing >= 0 && c.kinds[enclosing] != '0' && (!hasOnes || s.hasPillars('1')):
		g.in.Notef("took the numbers for tiles, not costs, as %s encloses the maze", s.text(c.kinds[enclosing]))
		g.in.Options.Walls = s.text(c.kinds[enclosing])
		return g.walls(s)
	case enclosing >= 0:
		return nil, g.askTilesOrCosts(s, c.kinds[enclosing:][:1])
	}
	return nil, g.askTilesOrCosts(s, c.kinds[1:], c.kinds[:1])
}

// likelyWalls returns the numbers that enclose a grid as walls do, if any.
func (s *sheet) likelyWalls(c *census) symbolSet {
	const fewKinds = 6
	if min(s.width, s.height) < 5 || len(c.kinds) < 2 {
		return nil
	}
	if i := slices.IndexFunc(c.kinds, s.encloses); i >= 0 {
		wall := c.kinds[i]
		isDearer := c.hasKinds(2) && c.value[wall] > c.value[c.kinds[1-i]]
		if wall == '0' || isDearer || s.hasPillars(wall) || c.wide && len(c.numbers) <= fewKinds {
			return symbolSet{wall}
		}
		return nil
	}
	// The corners and sides of a wall may be tiles of their own, round one floor.
	border, length := s.borderCounts()
	if floor := c.kinds[0]; c.wide && border[floor] <= mostGaps && 3*s.counts[floor] >= len(s.cells)-length {
		return c.numbers.without(symbolSet{floor})
	}
	return nil
}

// isWalledBy reports whether a symbol is the walls of a maze of corridors.
func (s *sheet) isWalledBy(wall symbol) bool {
	return min(s.width, s.height) >= 5 && s.encloses(wall) && s.hasPillars(wall)
}

// hasPillars reports whether a symbol stands as the walls of a maze of corridors
// do: wherever even rows and columns meet, and nowhere that odd ones do.
func (s *sheet) hasPillars(wall symbol) bool {
	for y := 1; y < s.height-1; y++ {
		for x, row := 2-y%2, s.row(y); x < s.width-1; x += 2 {
			if (row[x] == wall) != (y%2 == 0) {
				return false
			}
		}
	}
	return true
}

// asTiles is the choice of some numbers as walls, and of all others as floor.
func (g fieldGrid) asTiles(walls string) reader.Choice {
	return g.in.Options.As(reader.Matrix).Options.WithWalls(walls)
}

func (g fieldGrid) askTilesOrCosts(s *sheet, walls ...symbolSet) error {
	choices := lists.Map(lists.Map(walls, s.spell), g.asTiles)
	return reader.Ask(s.firstLine, "are these numbers tiles, some of them walls, or costs?", reader.WallSetting,
		append(choices, g.in.Options.As(reader.Costs))...)
}

func (g fieldGrid) askAboutPairs(line int) error {
	return reader.Ask(line, "are these pairs a list of coordinates, which Edgewise does not read, a grid two cells wide, or roads?",
		reader.FormatSetting, g.in.Options.As(reader.Costs), g.in.Options.As(reader.Roads))
}

// isPairs reports whether a sheet of two columns may well be a list: no row
// repeats, and the numbers are large, or lie side by side as cells of a wall do.
func (s *sheet) isPairs(c *census) bool {
	if s.width != 2 || s.height < 5 || c.cells < len(s.cells)-2 {
		return false
	}
	cells := map[maze.Cell]bool{}
	for y := range s.height {
		cells[maze.Cell{X: int(c.value[s.row(y)[0]]), Y: int(c.value[s.row(y)[1]])}] = true
	}
	touching := 0
	for cell := range cells {
		if slices.ContainsFunc(compass[:], func(step maze.Cell) bool { return cells[cell.Add(step)] }) {
			touching++
		}
	}
	return 10*len(cells) >= 9*(s.height-1) && (c.wide || c.cells < len(s.cells) || 3*touching >= 2*len(cells))
}

// keepsCosts reports whether the numbers that the user did not name as walls are
// costs. They are floor if they are all one, or mostly 0, or if a number of a
// tile was named.
func (s *sheet) keepsCosts(in *reader.Input) bool {
	c, walls := s.census(), s.named(in.Options.Walls)
	rest := slices.DeleteFunc(c.numbers.without(walls), func(n symbol) bool { return (n == '2' || n == '3') && s.counts[n] == 1 })
	isTile := func(wall symbol) bool { return c.value[wall] > 0 && s.encloses(wall) && min(s.width, s.height) >= 5 }
	if len(rest) < 2 || !c.wide && !s.hasCosts() || rest[0] == '0' && len(rest) < 5 || !c.fractional && slices.ContainsFunc(walls, isTile) {
		return false
	}
	in.Notef("kept the other numbers as costs")
	return true
}
