package mazemodel

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"edgewise/app/internal/prefs"
	"edgewise/engine"
	"edgewise/engine/maze"
)

const recipeKey = "maze.recipe"

// Empty is the style of a maze that is all floor, for the user to paint.
const Empty maze.Style = "empty"

// A Recipe is what a new maze is made from.
type Recipe struct {
	Style  maze.Style `json:"style"`
	Width  int        `json:"width"`
	Height int        `json:"height"`
	Seed   uint64     `json:"seed"`
}

// LastRecipe returns that of the latest new maze.
func (f *Files) LastRecipe() Recipe {
	return prefs.Get(f.m.env.Prefs, recipeKey, Recipe{Width: 41, Height: 31, Seed: 1})
}

// Parse takes the numbers as they were typed.
func (r *Recipe) Parse(width, height, seed string) (err error) {
	if r.Width, r.Height, r.Seed, err = parseSizeAndSeed(width, height, seed); err != nil {
		return err
	}
	return maze.CheckSize(r.Width, r.Height)
}

func parseSizeAndSeed(widthText, heightText, seedText string) (width, height int, seed uint64, err error) {
	width, widthErr := strconv.Atoi(strings.TrimSpace(widthText))
	height, heightErr := strconv.Atoi(strings.TrimSpace(heightText))
	if widthErr != nil || heightErr != nil {
		return 0, 0, 0, errors.New("the width and the height are whole numbers")
	}
	if seed, err = strconv.ParseUint(strings.TrimSpace(seedText), 10, 64); err != nil {
		return 0, 0, 0, errors.New("the seed is a whole number, 0 or more")
	}
	return width, height, seed, nil
}

// Create makes a new maze, and opens the editor on an empty one.
func (f *Files) Create(r Recipe) {
	f.ConfirmDiscard(func() {
		prefs.Set(f.m.env.Prefs, recipeKey, r)
		if r.Style == Empty {
			f.replaceDocument(request{then: func() { f.m.Display.open(EditDrawer) }}, r.empty)
		} else {
			f.replaceDocument(request{}, r.generate)
		}
	})
}

func (r Recipe) generate(ctx context.Context, report func(engine.Progress)) (*Document, error) {
	m, err := maze.Generate(ctx, r.Style, r.Width, r.Height, r.Seed, report)
	if err != nil {
		return nil, err
	}
	return newDocument(fmt.Sprintf("%s-%d", r.Style, r.Seed), m), nil
}

func (r Recipe) empty(context.Context, func(engine.Progress)) (*Document, error) {
	grid, err := maze.NewGrid(r.Width, r.Height, maze.Flat, make([]maze.Tile, r.Width*r.Height))
	if err != nil {
		return nil, err
	}
	start := maze.Cell{X: r.Width / 5, Y: r.Height / 2}
	goal := maze.Cell{X: r.Width - 1 - start.X, Y: start.Y}
	return newDocument("New maze", maze.Maze{Grid: grid, Starts: []maze.Node{grid.Node(start)}, Goals: []maze.Node{grid.Node(goal)}}), nil
}
