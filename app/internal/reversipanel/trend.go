package reversipanel

import (
	"context"
	"slices"

	"edgewise/app/internal/background"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A trend measures every position of the game, for the graph.
type trend struct {
	panel    *Panel
	slot     *background.Slot
	record   *record
	readings []reading // by move; they end early while the job runs
}

type reading struct {
	position     reversi.Position
	black, white int     // discs proven stable
	margin       float64 // that Black can expect
}

func (t *trend) follow() {
	p := t.panel
	if t.record == p.doc.record || !p.gameShown() {
		return
	}
	t.record = p.doc.record
	positions, kept := t.record.positions, 0
	for kept < min(len(t.readings), len(positions)) && t.readings[kept].position == positions[kept] {
		kept++
	}
	t.readings = t.readings[:kept]
	known := slices.Clone(t.readings)
	learn := func(readings []reading) {
		t.readings = readings
		p.gamePage.draw()
	}
	background.Run(t.slot, func(ctx context.Context, report func([]reading)) ([]reading, error) {
		return measureRest(ctx, known, positions, report)
	}, learn, func(readings []reading, err error) {
		if !p.failed("Cannot graph the game", err) {
			learn(readings)
		}
	})
}

// measureRest only appends to the readings, so its reports stay valid.
func measureRest(ctx context.Context, readings []reading, positions []reversi.Position, report func([]reading)) ([]reading, error) {
	for _, position := range positions[len(readings):] {
		analysis, err := stability.Estimate(position), ctx.Err()
		if alwaysExact(position) {
			analysis, err = stability.Refine(ctx, position, nil)
		}
		if err != nil {
			return nil, err
		}
		black, white := analysis.Stable&position.Black, analysis.Stable&position.White
		readings = append(readings, reading{position, black.Count(), white.Count(), player.Estimate(position)})
		report(readings)
	}
	return readings, nil
}

// bars returns each colour's stable discs by move, or else its expected lead.
func (t *trend) bars(evaluation bool) (black, white []float32) {
	for _, r := range t.readings {
		if evaluation {
			black, white = append(black, float32(max(r.margin, 0))), append(white, float32(max(-r.margin, 0)))
		} else {
			black, white = append(black, float32(r.black)), append(white, float32(r.white))
		}
	}
	return black, white
}
