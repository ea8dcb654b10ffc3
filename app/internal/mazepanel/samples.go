package mazepanel

import (
	"edgewise/app/internal/model"
	"edgewise/assets"
	"edgewise/engine/search"
)

const firstSample = "hills.txt"

// A sample is a built-in maze with the searches that it shows off.
type sample struct {
	label, file string
	algorithms  []search.Algorithm
}

var samples = []sample{
	{"Hills: A* Beside Dijkstra", firstSample, []search.Algorithm{search.AStar, search.Dijkstra}},
	{"Small Hill: Every g, h and f", "hill.txt", []search.Algorithm{search.AStar}},
	{"Labyrinth: Depth Beside Breadth", "labyrinth.txt", []search.Algorithm{search.DepthFirst, search.BreadthFirst}},
	{"Rooms: Greedy Beside A*", "rooms.txt", []search.Algorithm{search.Greedy, search.AStar}},
	{"Costs: Fewest Moves or Cheapest", "costs.txt", []search.Algorithm{search.BreadthFirst, search.AStar}},
	{"Game Map: Jump Points Beside A*", "city.map", []search.Algorithm{search.JumpPoint, search.AStar}},
	{"Micromouse", "mouse.txt", []search.Algorithm{search.AStar}},
	{"Scanned Puzzle", "scan.jpg", []search.Algorithm{search.AStar}},
	{"Roads of Europe", "cities.csv", []search.Algorithm{search.AStar, search.Dijkstra}},
}

// sampleEnds are for the samples whose formats have no ends.
var sampleEnds = map[string][2]string{
	"city.map":   {"1,7", "126,94"},
	"cities.csv": {"Lisboa", "Kraków"},
}

func sampleSource(file string) model.Source {
	data, _ := assets.Samples.ReadFile("samples/" + file) // a test opens every one
	return model.Source{Name: file, Data: data}
}

func (p *Panel) loadFirstSample() {
	p.load(loadRequest{source: sampleSource(firstSample), quiet: true})
}

func (p *Panel) sampleActions() (menu []model.Sample) {
	for _, s := range samples {
		request := loadRequest{source: sampleSource(s.file), then: func() { p.runSample(s) }}
		menu = append(menu, model.Sample{Title: s.label, Open: func() { p.ConfirmDiscard(func() { p.load(request) }) }})
	}
	return menu
}

func (p *Panel) runSample(s sample) {
	if ends, listed := sampleEnds[s.file]; listed {
		if m, err := p.doc.file.WithEnds(ends[0], ends[1]); err == nil {
			p.doc.maze = m
		}
	}
	p.settings.algorithms = append([]search.Algorithm(nil), s.algorithms...)
	p.changed()
	p.solve()
}
