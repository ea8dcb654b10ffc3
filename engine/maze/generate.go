package maze

import (
	"context"
	"errors"
	"fmt"
	"math/bits"
	"math/rand/v2"
	"strings"

	"edgewise/engine"
	"edgewise/internal/progress"
)

// A Style is a kind of generated maze, by the name that --style takes.
type Style string

// The styles of maze. The first three are perfect mazes: one path joins any two cells.
const (
	Backtracker Style = "backtracker" // long, winding corridors
	Prim        Style = "prim"        // many short dead ends
	Wilson      Style = "wilson"      // every perfect maze is equally likely
	Rooms       Style = "rooms"       // rooms joined by doors
	Hills       Style = "terrain"     // a height map with cliffs
)

var generators = []struct {
	style Style
	build func(*site) Maze
}{
	{Backtracker, walled(backtrack)},
	{Prim, walled(prim)},
	{Wilson, walled(wilson)},
	{Rooms, walled(rooms)},
	{Hills, hills},
}

// Styles returns every style.
func Styles() []Style {
	styles := make([]Style, len(generators))
	for i, generator := range generators {
		styles[i] = generator.style
	}
	return styles
}

// Generate returns a maze of exactly width×height cells with a path from its
// start to its goal. A seed gives the same maze on every machine. Report may be nil.
func Generate(ctx context.Context, style Style, width, height int, seed uint64, report func(engine.Progress)) (Maze, error) {
	if err := CheckSize(width, height); err != nil {
		return Maze{}, err
	}
	if width*height < 2 {
		return Maze{}, errors.New("a maze of 1×1 has no room for both a start and a goal")
	}
	var names []string
	for _, generator := range generators {
		if names = append(names, string(generator.style)); generator.style != style {
			continue
		}
		s := &site{Grid: &Grid{width: width, height: height, tiles: make([]Tile, width*height)},
			tracker: progress.New(ctx, report), random: rand.NewPCG(seed, 0x6d617a65)}
		m := generator.build(s)
		if ctx.Err() != nil {
			return Maze{}, ctx.Err()
		}
		return m, nil
	}
	return Maze{}, fmt.Errorf("there is no style %q; the styles are %s", style, strings.Join(names, ", "))
}

// A site is a grid under construction.
type site struct {
	*Grid
	tracker progress.Tracker
	random  *rand.PCG

	effort  int // since the last look at the context
	stopped bool
}

// below returns a random number from 0 to n-1. Unlike rand.IntN, it cannot
// change between releases of Go.
func (s *site) below(n int) int {
	high, _ := bits.Mul64(s.random.Uint64(), uint64(n))
	return int(high)
}

// goOn counts some effort, and reports whether to carry on.
func (s *site) goOn(effort, done, total int) bool {
	if s.effort += effort; s.effort >= 1<<14 {
		s.effort, s.stopped = 0, s.tracker.Report("Generating", done, total) != nil
	}
	return !s.stopped
}

func (s *site) set(c Cell, tile Tile) { s.tiles[s.Node(c)] = tile }

// fill sets every tile from one corner to the other, both included.
func (s *site) fill(from, to Cell, tile Tile) {
	for y := from.Y; y <= to.Y && s.goOn(1+(to.X-from.X)/16, 0, 0); y++ {
		row := s.tiles[y*s.width:][from.X : to.X+1]
		for x := range row {
			row[x] = tile
		}
	}
}

func (s *site) finish(start, goal Cell) Maze {
	return Maze{Grid: s.Grid, Starts: []Node{s.Node(start)}, Goals: []Node{s.Node(goal)}, Moves: FourMoves}
}

// walled returns a generator that carves a solid block, and opens it at the top
// left and bottom right. An even size has its right or bottom wall doubled.
func walled(carve func(junctions)) func(*site) Maze {
	return func(s *site) Maze {
		corner := Cell{s.width - 1, s.height - 1}
		if s.width < 3 || s.height < 3 {
			return s.finish(Cell{}, corner) // there is no room for walls
		}
		s.fill(Cell{}, corner, Wall)
		j := junctions{s, (s.width - 1) / 2, (s.height - 1) / 2}
		carve(j)
		start, goal := Cell{1, 0}, Cell{j.last().X, corner.Y}
		s.set(start, Floor)
		s.fill(j.last(), goal, Floor)
		return s.finish(start, goal)
	}
}
