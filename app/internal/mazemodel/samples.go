package mazemodel

import (
	"context"
	"image"

	"edgewise/app/internal/model"
	"edgewise/assets"
	"edgewise/engine"
	"edgewise/engine/mazeimage"
	"edgewise/engine/search"
	"edgewise/internal/mountain"
	"edgewise/internal/town"
)

// A sample is a built-in maze with the one or two searches that it shows off.
type sample struct {
	title, file string
	algorithms  []search.Algorithm
	from, to    string // for a format that has no ends
	estimate    search.Estimate
	isLesson    bool // it waits at its first step, with the Steps drawer open
}

// These samples are made when they are wanted, being large as files.
const townSample, mountainSample = "town.osm", "mountain.asc"

var samples = []sample{
	{title: "Hills: A* beside Dijkstra", file: "hills.txt", algorithms: []search.Algorithm{search.AStar, search.Dijkstra}},
	{title: "A small hill, with every g, h and f", file: "hill.txt", algorithms: []search.Algorithm{search.AStar}},
	{title: "Labyrinth: depth beside breadth", file: "labyrinth.txt", algorithms: []search.Algorithm{search.DepthFirst, search.BreadthFirst}},
	{title: "Rooms: greedy beside A*", file: "rooms.txt", algorithms: []search.Algorithm{search.Greedy, search.AStar}},
	{title: "Costs: fewest moves or cheapest", file: "costs.txt", algorithms: []search.Algorithm{search.BreadthFirst, search.AStar}},
	{title: "Game map: jump points beside A*", file: "city.map", algorithms: []search.Algorithm{search.JumpPoint, search.AStar}, from: "1,7", to: "126,94"},
	{title: "Micromouse", file: "mouse.txt", algorithms: []search.Algorithm{search.AStar}},
	{title: "A scanned puzzle", file: "scan.jpg", algorithms: []search.Algorithm{search.AStar}},
	{title: "Roads of Europe", file: "cities.csv", algorithms: []search.Algorithm{search.AStar, search.Dijkstra}, from: "Lisboa", to: "Kraków"},
	{title: "Streets: across a town", file: townSample, algorithms: []search.Algorithm{search.AStar, search.Dijkstra},
		from: "46.9937,-20.0118", to: "47.0078,-19.9905"},
	{title: "Terrain: up a mountain", file: mountainSample, algorithms: []search.Algorithm{search.AStar, search.Dijkstra},
		from: mountain.Valley, to: mountain.Summit},
	{title: "A textbook graph, step by step", file: "textbook.csv", algorithms: []search.Algorithm{search.AStar}, isLesson: true},
	{title: "An overestimate loses the best way", file: "overestimate.csv", algorithms: []search.Algorithm{search.AStar, search.Dijkstra},
		estimate: search.Given, isLesson: true},
	{title: "An inconsistent h reopens a place", file: "reopening.csv", algorithms: []search.Algorithm{search.AStar}, isLesson: true},
}

func (f *Files) loadFirstSample() { f.replaceDocument(request{}, samples[0].read) }

// Samples returns the cards of the gallery.
func (f *Files) Samples() (cards []model.Sample) {
	for _, s := range samples {
		run := func() {
			f.m.Solver.Configure(func(settings *Settings) {
				if settings.Algorithm, settings.Compare = s.algorithms[0], len(s.algorithms) > 1; settings.Compare {
					settings.Rival = s.algorithms[1]
				}
				if s.isLesson {
					settings.Estimate, settings.Weight, settings.ShowExplored = s.estimate, 1, true
				}
			})
			if s.isLesson {
				f.m.Display.open(StepsDrawer)
				f.m.Playback.Begin()
			} else {
				f.m.Solver.Solve()
			}
		}
		cards = append(cards, model.Sample{Title: s.title, Picture: s.picture, Open: func() {
			f.ConfirmDiscard(func() { f.replaceDocument(request{then: run}, s.read) })
		}})
	}
	return cards
}

func (s sample) read(ctx context.Context, report func(engine.Progress)) (*Document, error) {
	data, _ := assets.Samples.ReadFile("samples/" + s.file) // a test opens every one
	switch s.file {
	case townSample:
		data = town.Sample.XML()
	case mountainSample:
		data = mountain.ESRI()
	}
	doc, err := request{source: model.Source{Name: s.file, Data: data}}.read(ctx, report)
	if err == nil {
		doc.history.Now.Maze, err = doc.File.WithEnds(s.from, s.to)
	}
	return doc, err
}

// picture draws the sample with its path.
func (s sample) picture(ctx context.Context, size image.Point, dark bool) (image.Image, error) {
	doc, err := s.read(ctx, nil)
	if err != nil {
		return nil, err
	}
	solved, err := scene{}.build(doc.history.Now, []search.Options{{Estimate: s.estimate}})(ctx, nil)
	if err != nil {
		return nil, err
	}
	const smallMarks = 200 // pixels of picture for marks of their usual size
	frame := mazeimage.Frame{Density: float64(size.X) / smallMarks, Starts: doc.Maze().Starts, Goals: doc.Maze().Goals,
		Trace: solved.runs[0].trace, Path: true}
	if dark {
		frame.Theme = mazeimage.Dark
	}
	picture := image.NewRGBA(image.Rectangle{Max: size})
	solved.drawing.Draw(picture, frame)
	return picture, nil
}
