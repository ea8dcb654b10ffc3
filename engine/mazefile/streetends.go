package mazefile

import (
	"fmt"
	"slices"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/streets"
	"edgewise/internal/words"
)

// snapToStreets moves each end that the user gave off any fragment of the map, unless
// it is the very place that was named, and notes what the user might not expect.
func (f *File) snapToStreets(from, to string) {
	const exactly, farEnoughToTell = 1, 25 // metres
	s := f.Maze.Streets()
	for i, end := range []struct {
		name, given string
		nodes       *[]maze.Node
	}{{"start", from, &f.Maze.Starts}, {"goal", to, &f.Maze.Goals}} {
		wanted, err := streets.Locate(s, end.given)
		if err != nil {
			continue
		}
		nearest, isGoal := (*end.nodes)[0], i == 1
		place := nearest
		if wanted.Distance(s.Position(nearest)) > exactly {
			place = s.Snap(wanted, isGoal)
		}
		*end.nodes = []maze.Node{place}
		moved := wanted.Distance(s.Position(place))
		note := fmt.Sprintf("moved the %s %s, to the road at %v", end.name, words.Distance(moved), s.Position(place))
		switch {
		case place != nearest:
			note += ", since a nearer one is cut off from the rest"
		case moved < farEnoughToTell:
			continue
		}
		f.Notes = append(slices.Clip(f.Notes), note)
	}
}

func locateOnStreets(s *maze.Streets, text string) ([]maze.Node, error) {
	wanted, err := streets.Locate(s, text)
	if err != nil {
		return nil, err
	}
	return []maze.Node{s.Nearest(wanted)}, nil
}
