package mazeimage

import (
	"encoding/json"
	"slices"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/lists"
)

// An answer is a search as JSON. A Step of its path is a cell, a place's name or a position.
type answer[Step any] struct {
	Format      string   `json:"format,omitempty"`
	Algorithm   string   `json:"algorithm"`
	Width       int      `json:"width,omitempty"`
	Height      int      `json:"height,omitempty"`
	Found       bool     `json:"found"`
	Cost        *float64 `json:"cost,omitempty"`
	Path        []Step   `json:"path"`
	Expanded    int      `json:"expanded"`
	LargestOpen int      `json:"largest_open"`
	Seconds     float64  `json:"seconds"`
	Prepare     *float64 `json:"prepare_seconds,omitempty"`
	GaveUp      bool     `json:"gave_up,omitempty"`
	Shortest    *bool    `json:"shortest,omitempty"`
	Notes       []string `json:"notes"`
	Streets     []street `json:"streets,omitempty"`
	Credit      string   `json:"credit,omitempty"`
	Walk        *walk    `json:"walk,omitempty"`

	Trace []tracedStep[Step] `json:"trace,omitempty"`
}

// A walk is the measures of a path over elevations, in metres.
type walk struct {
	Distance float64      `json:"distance"`
	Climb    float64      `json:"climb"`
	Descent  float64      `json:"descent"`
	Profile  [][2]float32 `json:"profile"` // the distance so far, and the elevation
}

// writeJSON writes a line for each search. The shortest path through a scanned maze
// scrapes walls whose edges are uncertain, so it is given as it is drawn.
func (e *export) writeJSON() error {
	if s := e.maze.Streets(); s != nil {
		return writeAnswers(e, func(n maze.Node) [2]float64 { return [2]float64{s.Position(n).Lat, s.Position(n).Lon} })
	} else if e.maze.Graph != nil {
		return writeAnswers(e, e.maze.Name)
	}
	return writeAnswers(e, func(n maze.Node) [2]int {
		cell := e.maze.Grid.Cell(n)
		return [2]int{cell.X, cell.Y}
	})
}

func writeAnswers[Step any](e *export, step func(maze.Node) Step) error {
	encoder := json.NewEncoder(e.out)
	encoder.SetEscapeHTML(false)
	passage, isScan := surveyPicture(e.work, e.maze.Grid, e.maze.Picture)
	isCentred := isScan && passage > 1 && slices.Contains(e.maze.Grid.Tiles(), maze.Outside)
	for _, entry := range e.entries {
		r := entry.Result
		if isCentred && len(r.Path) > 0 {
			line, err := trail.Centred(e.work, e.maze, r.Path, passage)
			if err != nil {
				return err
			}
			r.Path = trail.Pixels(e.maze.Grid, line)
		}
		a := answer[Step]{
			Format: e.Source, Algorithm: entry.Options.Algorithm.String(), Found: r.Found, Path: lists.Map(r.Path, step),
			Expanded: r.Expanded, LargestOpen: r.LargestOpen, Seconds: r.Time.Seconds(), GaveUp: r.GaveUp,
			Notes: strings.FieldsFunc(e.Notes, func(r rune) bool { return r == '\n' }),
		}
		if grid := e.maze.Grid; grid != nil {
			a.Width, a.Height = grid.Width(), grid.Height()
		}
		if s := e.maze.Streets(); s != nil {
			a.Path, a.Streets, a.Credit = lists.Map(s.Corners(r.Path), step), streetsOf(s, r.Path), s.Credit()
		}
		if w := r.Walk; w != nil {
			a.Walk = &walk{w.Distance, w.Climb, w.Descent, lists.Map(w.Profile, func(p maze.Point) [2]float32 { return [2]float32{float32(p.X), float32(p.Y)} })}
		}
		if r.Found {
			a.Cost = &r.Cost
		}
		if o := entry.Options; o.Estimate == search.Landmarks && o.Algorithm.UsesEstimate() {
			a.Prepare = new(r.PrepareTime.Seconds())
		}
		if entry.Verdict != race.Unjudged {
			a.Shortest = new(entry.Verdict == race.Shortest)
		}
		var err error
		if a.Trace, err = traceOf(e, entry, step); err != nil {
			return err
		}
		if err := encoder.Encode(a); err != nil {
			return err
		}
	}
	return nil
}
