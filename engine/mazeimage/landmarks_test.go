package mazeimage

import (
	"encoding/json"
	"slices"
	"testing"

	"edgewise/engine/race"
	"edgewise/engine/search"
)

func TestLandmarksAreMarkedAndTheirTimeIsGiven(t *testing.T) {
	m := streets(6, true)
	d, frame, _ := solved(t, m)
	plain := drawn(d, frame, 600, 600)
	entries := must(race.Run(t.Context(), m, []search.Options{{Estimate: search.Landmarks}, {Algorithm: search.Dijkstra, Estimate: search.Landmarks}}, nil))
	frame.Trace = must(d.Trace(t.Context(), m, entries[0].Result))
	marked, shown := drawn(d, frame, 600, 600), 0
	for _, n := range entries[0].Result.Landmarks {
		at := d.Locate(d.Fit(marked.Rect.Size()), n).Add(pt(4, 0))
		if near(colourAt(marked, at), palettes[Light].text, 30) && !near(colourAt(plain, at), palettes[Light].text, 30) {
			shown++
		} else if n != m.Starts[0] && n != m.Goals[0] {
			t.Errorf("the landmark %d is not marked", n)
		}
	}
	if shown == 0 || !slices.ContainsFunc(d.Legend(frame), func(e LegendEntry) bool { return e.Name == "Landmark" }) {
		t.Errorf("%d landmarks are shown, or the legend does not explain them", shown)
	}
	answers := json.NewDecoder(exported(t, m, entries, ExportOptions{Format: JSON}))
	for _, want := range []bool{true, false} {
		var answer struct {
			Seconds *float64 `json:"prepare_seconds"`
		}
		if err := answers.Decode(&answer); err != nil || (answer.Seconds != nil) != want {
			t.Errorf("prepare_seconds is %v, with %v", answer.Seconds, err)
		}
	}
}
