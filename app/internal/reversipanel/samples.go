package reversipanel

import (
	"context"

	"edgewise/app/internal/model"
	"edgewise/assets"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A sample is a moment in one of the built-in games that shows off a feature.
type sample struct {
	label  string
	file   string
	game   int // an index
	ply    int
	side   stability.Side
	tab    tab
	advice string
	then   func(*Panel) // may be nil
}

var samples = []sample{
	{
		label: "A Stable Disc That the Three Rules Miss", file: "wedge.pgn", ply: 47, side: stability.Top,
		advice: "Click a rail round the board to see that edge's stable discs.",
	},
	{
		label: "A Disc That Takes Three Moves to Flip", file: "self-play.pgn", game: 30, ply: 42, side: stability.Left,
		advice: "a2 looks safe, but three moves flip it. Space replays them.",
		then:   func(p *Panel) { p.query.disc, p.query.replayWanted = 1, true },
	},
	{
		label: "The Scanner at Work", file: "wedge.pgn", ply: 47, side: stability.Top, tab: scannerTab,
		advice: "The scanner reads the edge once from each end.",
		then:   func(p *Panel) { p.inspector.scanner.run() },
	},
	{
		label: "Every Stable Disc on the Board", file: "self-play.pgn", game: 38, ply: 46, side: stability.Left,
		advice: "Click an unmarked disc for a line that flips it.",
		then:   func(p *Panel) { p.options.overlay = true },
	},
	{
		label: "When Was the Left Edge Lost?", file: "self-play.pgn", game: 38, ply: 60, side: stability.Left, tab: gameTab,
		advice: "Click a rail to see when that edge was decided.",
		then:   func(p *Panel) { p.options.evaluation = false },
	},
	{
		label: "What an Edge Is Worth", file: "wedge.pgn", ply: 47, side: stability.Top, tab: valueTab,
		advice: "Under each disc is its worth to Black, by our weights and Iago's.",
	},
	{
		label: "An Endgame with Hints", file: "self-play.pgn", game: 18, ply: 46, side: stability.Left, tab: gameTab,
		then: func(p *Panel) { p.hints.wanted, p.options.evaluation = true, true },
	},
	{
		label: "Forty Games to Search", file: "self-play.pgn", ply: 60, side: stability.Left, tab: gameTab,
		then: (*Panel).showLibrary,
	},
}

func (p *Panel) sampleMenu() (actions []model.Sample) {
	for _, s := range samples {
		actions = append(actions, model.Sample{Title: s.label, Open: func() {
			p.replace(func() {
				p.options.overlay, p.options.method, p.hints.wanted = false, stability.Exact, false
				p.loadSample(s)
			})
		}})
	}
	return actions
}

// loadSample needs no job, since the samples take about a millisecond to read.
func (p *Panel) loadSample(s sample) {
	p.loading.Cancel()
	opened, err := readSample(s.file)
	if p.failed("Cannot open the sample", err) {
		p.load(reversi.Game{Start: reversi.Start()})
		return
	}
	opened.current = s.game
	if p.library = nil; len(opened.Games) > 1 {
		p.library = opened
	}
	p.load(opened.Games[s.game].Game)
	p.doc.goTo(s.ply)
	p.query.choose(s.side)
	p.options.tab, p.notice.text = s.tab, s.advice
	if s.then != nil {
		s.then(p)
	}
}

func readSample(name string) (*library, error) {
	data, err := assets.Samples.ReadFile("samples/" + name)
	if err != nil {
		return nil, err
	}
	return readLibrary(context.Background(), model.Source{Name: name, Data: data}, nil)
}
