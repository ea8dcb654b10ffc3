package reversimodel

import (
	"context"
	"image"

	"edgewise/app/internal/model"
	"edgewise/assets"
	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/boardscene"
	"edgewise/internal/paint"
)

// A sample is a moment in one of the built-in games that shows off a feature.
type sample struct {
	title  string
	file   string
	game   int // an index
	ply    int
	side   stability.Side
	tab    Tab
	advice string

	markAll bool
	then    func(*Model) // may be nil
}

var samples = []sample{
	{title: "Stable discs that the three rules miss", file: "wedge.pgn", ply: 47, side: stability.Top},
	{
		title: "A disc that takes three moves to flip", file: "self-play.pgn", game: 30, ply: 42, side: stability.Left,
		advice: "a2 looks safe, but three moves flip it. Space replays them.",
		then:   func(m *Model) { m.Inspector.Ask(1) },
	},
	{
		title: "The scanner at work", file: "wedge.pgn", ply: 52, side: stability.Top, tab: ScannerTab,
		then: func(m *Model) { m.Scanner.RunOrPause() },
	},
	{
		title: "Every stable disc on the board", file: "self-play.pgn", game: 38, ply: 46, side: stability.Left, markAll: true,
		advice: "Click an unmarked disc for a line that flips it.",
	},
	{
		title: "When was the left edge lost?", file: "self-play.pgn", game: 38, ply: 60, side: stability.Left, tab: GameTab,
		advice: "Click a rail to see when that edge was decided.",
		then:   func(m *Model) { m.Options.Evaluation.Set(false) },
	},
	{
		title: "What an edge is worth", file: "wedge.pgn", ply: 40, side: stability.Top, tab: ValueTab,
		advice: "Step through the game, or type an edge, to see its worth change.",
	},
	{
		title: "An endgame with hints", file: "self-play.pgn", game: 18, ply: 46, side: stability.Left, tab: GameTab,
		then: func(m *Model) { m.Hints.Wanted.Set(true); m.Options.Evaluation.Set(true) },
	},
	{
		title: "Forty games to search", file: "self-play.pgn", ply: 60, side: stability.Left, tab: GameTab,
		then: func(m *Model) { m.Files.OnOpened(m.Files.library) },
	},
}

// Samples returns the cards for the gallery.
func (m *Model) Samples() (cards []model.Sample) {
	for _, s := range samples {
		cards = append(cards, model.Sample{Title: s.title, Picture: s.picture, Open: func() {
			m.Files.ConfirmDiscard(func() {
				defer m.act()()
				m.Options.MarkAll.Set(s.markAll)
				m.Options.Method.Set(stability.Exact)
				m.Hints.Wanted.Set(false)
				m.loadSample(s)
			})
		}})
	}
	return cards
}

// loadSample needs no job, since the samples take about a millisecond to read.
func (m *Model) loadSample(s sample) {
	defer m.act()()
	m.Files.loading.Cancel()
	library, err := s.read(context.Background())
	if m.Failed("Cannot open the sample", err) {
		m.Files.start(gametree.New(reversi.Game{Start: reversi.Start()}))
		return
	}
	m.Files.load(library, s.game)
	m.Game.GoTo(s.ply)
	m.Inspector.Choose(s.side)
	m.Inspector.Tab.Set(s.tab)
	m.notice.Text = s.advice
	if s.then != nil {
		s.then(m)
	}
}

func (s sample) read(ctx context.Context) (*Library, error) {
	data, err := assets.Samples.ReadFile("samples/" + s.file)
	if err != nil {
		return nil, err
	}
	return readLibrary(ctx, model.Source{Name: s.file, Data: data}, nil)
}

// picture draws the sample's board, without the footer that an exported one has.
func (s sample) picture(ctx context.Context, size image.Point, _ bool) (image.Image, error) {
	library, err := s.read(ctx)
	if err != nil {
		return nil, err
	}
	board := newRecord(library.Games[s.game].Game).positions[s.ply].Board
	stable := s.side.Squares(s.side.Edge(board).Stable())
	if s.markAll {
		stable = stability.Quick(board)
	}
	var scene boardscene.Board
	for square := range reversi.Square(64) {
		scene.Squares[square].Disc = boardscene.Disc{Face: boardscene.Faces[board.At(square)], Stable: stable.Has(square)}
	}
	scene.Rails[s.side] = boardscene.Chosen
	const units = 360 // a board drawn smaller than this is mostly rails
	width := min(size.X, size.Y)
	picture := image.NewRGBA(image.Rect(0, 0, width, width))
	scene.Draw(paint.Scaled(new(paint.Raster).On(picture), float64(width)/units), boardscene.Fit(paint.Pt(units, units)))
	return picture, nil
}
