package trace

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/lists"
	"edgewise/internal/progress"
)

func (t *tracing) resultOfCells(tracker progress.Tracker, c *cells) (*reader.Result, error) {
	result, err := t.result(tracker, c.fillRow, cmp.Or(t.options.Polarity, reader.DarkWalls), c.threshold)
	if err != nil {
		return nil, err
	}
	if c.barsMargin && c.bounds != t.area {
		result.Summary += ", margin barred"
	}
	return withEnds(result, c.guess), nil
}

var gridTiles = [...]maze.Tile{margin: maze.Outside, floor: maze.Floor, wall: maze.Wall, figure: maze.Wall, bridge: maze.Wall}

// resultOf gives an answer that is in doubt no ends.
func (t *tracing) resultOf(tracker progress.Tracker, a answer) (*reader.Result, error) {
	result, err := t.gridOf(tracker, a)
	if err != nil {
		return nil, err
	}
	if a.doubt != "" {
		return withEnds(result, guess{doubt: a.doubt}), nil
	}
	a.start.at, a.goal.at = image.Point(a.route.cell(a.start.at)), image.Point(a.route.cell(a.goal.at))
	return withEnds(result, a.guess), nil
}

// gridOf enlarges an answer's walls to the picture's own pixels.
func (t *tracing) gridOf(tracker progress.Tracker, a answer) (*reader.Result, error) {
	l := a.route.layout
	if l.reading == nil {
		l = a.found.usual().layout(narrowestGap)
	}
	result, err := t.result(tracker, func(y int, tiles []maze.Tile) {
		if y = (y - t.area.Min.Y) / l.scale; y < l.tiles.Min.Y || y >= l.tiles.Max.Y {
			return
		}
		for x, kind := range l.tiles.row(y) {
			for i := (l.tiles.Min.X + x) * l.scale; i < min(len(tiles), (l.tiles.Min.X+x+1)*l.scale) && kind != margin; i++ {
				tiles[i] = gridTiles[kind]
			}
		}
	}, l.polarity, l.threshold)
	if err != nil {
		return nil, err
	}
	if l.enclosure > 0 {
		result.Summary += ", margin barred"
	}
	if l.hasRival {
		result.Summary += ", one of several mazes"
	}
	if a.verdict == probable {
		result.Summary += ", colour taken for floor"
	}
	result.Between = t.between
	return result, nil
}

// result makes the grid of the whole picture, from the rows of the area that was read.
func (t *tracing) result(tracker progress.Tracker, fillRow func(int, []maze.Tile), polarity reader.Polarity, threshold uint8) (*reader.Result, error) {
	whole := t.picture.Bounds()
	tiles := plane[maze.Tile]{whole, slices.Repeat([]maze.Tile{maze.Outside}, whole.Dx()*whole.Dy())}
	for y := range tracker.Rows("Laying the grid", t.area) {
		fillRow(y, tiles.part(y, t.area))
	}
	grid, err := maze.NewGrid(whole.Dx(), whole.Dy(), maze.Flat, tiles.pix)
	if err = cmp.Or(tracker.Err(), err); err != nil {
		return nil, err
	}
	comparison := "darker"
	if polarity == reader.LightWalls {
		comparison, threshold = "lighter", max(1, ^threshold)
	}
	result := reader.GridResult(grid, reader.Picture, fmt.Sprintf("picture, walls %s than %d", comparison, threshold))
	if t.area != whole {
		result.Summary += fmt.Sprintf(", cropped to %d×%d", t.area.Dx(), t.area.Dy())
	}
	result.Maze.Picture, result.Threshold, result.Polarity = t.picture, threshold, polarity
	return result, nil
}

func withEnds(result *reader.Result, g guess) *reader.Result {
	describe := func(e end) reader.End {
		cell, label := maze.Cell(e.at), "the "+e.sign
		switch {
		case !e.exists() || result.Maze.Grid.At(cell).Blocked():
			return reader.InDoubt(0, g.doubt)
		case e.hue == noHue:
			label += " at " + cell.String()
		}
		return reader.EndAt(result.Maze.Grid.Node(cell), label)
	}
	return result.SetEnds(describe(g.start), describe(g.goal))
}

// between reads the picture again for the user's own ends, the chosen view first.
func (t *tracing) between(ctx context.Context, start, goal maze.Cell) (*reader.Result, error) {
	tracker := progress.Silent(ctx)
	if !image.Point(start).In(t.area) || !image.Point(goal).In(t.area) {
		return nil, errors.New("an end is outside the crop")
	}
	if t.found.usual().enclosure == 0 && !t.isCorrected() {
		return nil, errors.New(noOutline + ", so the path could go round it")
	}
	best := choose(func(yield func(readings) bool) {
		if lists.All(append([]readings{t.found}, t.others...), yield) && t.hasMoreViews {
			t.eachReadings(tracker)(yield)
		}
	}, func(found readings) answer {
		given := func(c maze.Cell) end { return end{at: found.usual().reduce(image.Point(c))} }
		return found.join(guess{start: given(start), goal: given(goal)})
	})
	if best.doubt != "" {
		return nil, cmp.Or(ctx.Err(), errors.New(best.doubt))
	}
	result, err := t.gridOf(tracker, best)
	if err != nil {
		return nil, err
	}
	grid, r := result.Maze.Grid, best.route
	node := func(given maze.Cell, snapped end) []maze.Node {
		if r.reduce(image.Point(given)) != snapped.at || grid.At(given).Blocked() {
			given = r.cell(snapped.at)
		}
		return []maze.Node{grid.Node(given)}
	}
	result.Maze.Starts, result.Maze.Goals = node(start, best.start), node(goal, best.goal)
	return result, nil
}
