package mazemodel

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

// mostAmount is the most that a saved cost or h may be.
const mostAmount = 1e15

// A Value is something of the selected place or road that can be typed.
type Value int

// The values.
const (
	PlaceName Value = iota
	PlaceH
	RoadTo // the place to which to add a road, or to select one
	RoadCost
	CostBack // of a road that leads both ways
)

// Has reports whether the selection has a value.
func (g *GraphEditor) Has(value Value) bool {
	if value == CostBack {
		return g.HasRoad() && !g.IsOneWay()
	}
	return value == RoadCost && g.HasRoad() || value != RoadCost && g.HasPlace()
}

// Text returns a value as it would be typed.
func (g *GraphEditor) Text(value Value) string {
	var amount float64
	switch now := g.now(); {
	case !g.Has(value), value == RoadTo, value == PlaceH && now.Graph.Estimates() == nil:
		return ""
	case value == PlaceName:
		return now.Name(now.selected[0])
	case value == PlaceH:
		amount = now.Graph.Estimates()[now.selected[0]]
	case value == RoadCost:
		_, _, amount, _ = g.road()
	default:
		_, _, _, amount = g.road()
	}
	return strconv.FormatFloat(amount, 'f', -1, 64)
}

// Type sets a value as it was typed.
func (g *GraphEditor) Type(value Value, text string) {
	if !g.Has(value) {
		return
	}
	set := [...]func(string) error{PlaceName: g.rename, PlaceH: g.setH, RoadTo: g.joinTo, RoadCost: g.setCost, CostBack: g.setCostBack}[value]
	if err := set(text); err != nil {
		g.refuse(err)
	}
}

func (g *GraphEditor) rename(name string) error {
	if name == "" {
		return errors.New("a place needs a name")
	} else if slices.Contains(draftOf(*g.now()).names, name) {
		return fmt.Errorf("there is a place called %q already", words.Excerpt(name))
	}
	g.edit(func(d *draft) { d.names[d.selected[0]] = name })
	return nil
}

func parseAmount(what, text string) (float64, error) {
	amount, err := strconv.ParseFloat(text, 64)
	if err != nil || !(amount >= 0 && amount <= mostAmount) {
		return 0, fmt.Errorf("%s is a number from 0 to 1e15, such as 140 or 2.5, and not %q", what, words.Excerpt(text))
	}
	return max(amount, 0), nil // not -0
}

func (g *GraphEditor) setH(text string) error {
	if text == "" {
		text = "0"
	}
	h, err := parseAmount("a place's h", text)
	if err == nil {
		if h > 0 && g.m.Settings.Estimate == search.Automatic { // which would pass over an h that overestimates
			g.m.Settings.Estimate = search.Given
		}
		g.edit(func(d *draft) { d.estimates[d.selected[0]] = h })
	}
	return err
}

// setCost sets both ways of a road, unless they differ.
func (g *GraphEditor) setCost(text string) error {
	from, to, old, back := g.road()
	cost, err := parseAmount("a cost", text)
	if err == nil {
		g.edit(func(d *draft) {
			if d.setCost(from, to, cost); back == old {
				d.setCost(to, from, cost)
			}
		})
	}
	return err
}

func (g *GraphEditor) setCostBack(text string) error {
	from, to, _, _ := g.road()
	cost, err := parseAmount("a cost", text)
	if err == nil {
		g.edit(func(d *draft) { d.setCost(to, from, cost) })
	}
	return err
}

func (g *GraphEditor) joinTo(name string) error {
	nodes, err := mazefile.Locate(g.now().Maze, name)
	if from := g.now().selected[0]; err == nil && nodes[0] == from {
		return errors.New("a road leads to another place")
	} else if err == nil {
		g.join(from, nodes[0])
	}
	return err
}
