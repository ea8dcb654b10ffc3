package mazefile

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
)

// parseCell reads "X,Y", where in a picture either may be a percentage.
func parseCell(m maze.Maze, text string) (maze.Cell, bool) {
	x, y, _ := strings.Cut(text, ",")
	if m.Picture != nil {
		text = inPixels(x, m.Grid.Width()) + "," + inPixels(y, m.Grid.Height())
	}
	return reader.ParseCell(text)
}

func inPixels(coordinate string, side int) string {
	number, isPercentage := strings.CutSuffix(strings.TrimSpace(coordinate), "%")
	percent, err := strconv.ParseFloat(number, 64)
	if !isPercentage || err != nil || !(math.Abs(percent) < 1e6) {
		return coordinate
	}
	pixel := int(math.Floor(percent / 100 * float64(side)))
	if percent == 100 {
		pixel--
	}
	return strconv.Itoa(pixel)
}

// cellsToReadBetween returns both ends of a picture, if the user gave one and they
// can change its reading.
func (f *File) cellsToReadBetween(from, to string) (start, goal maze.Cell, ok bool) {
	if f.between == nil || from+to == "" {
		return start, goal, false
	}
	cellOf := func(given string, own []maze.Node) (maze.Cell, bool) {
		if given == "" && len(own) > 0 {
			return f.Maze.Grid.Cell(own[0]), true
		}
		cell, ok := parseCell(f.Maze, given)
		return cell, ok && f.Maze.Grid.Contains(cell)
	}
	start, hasStart := cellOf(from, f.Maze.Starts)
	goal, hasGoal := cellOf(to, f.Maze.Goals)
	return start, goal, hasStart && hasGoal
}

func (f *File) reread(ctx context.Context, start, goal maze.Cell) error {
	r, err := f.between(ctx, start, goal)
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		return f.endFault(0, &EndError{Cause: err})
	}
	r.Maze.Moves = f.Maze.Moves
	f.Maze, f.Summary, f.Threshold, f.Polarity = r.Maze, r.Summary, r.Threshold, Polarity(r.Polarity)
	return nil
}

// noteMove tells of an end that is not where the user put it.
func (f *File) noteMove(name, given string, nodes []maze.Node) {
	if cell, ok := parseCell(f.Maze, given); ok && f.Maze.Picture != nil && f.Maze.Grid.Cell(nodes[0]) != cell {
		f.Notes = append(slices.Clip(f.Notes), fmt.Sprintf("moved the %s from %v into the corridor at %s", name, cell, f.Maze.Name(nodes[0])))
	}
}
