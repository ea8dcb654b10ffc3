package reversimodel

import (
	"context"
	"fmt"
	"slices"

	"edgewise/app/internal/background"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// A Trend counts the stable discs in every position of the game, for the graph.
type Trend struct {
	*shared
	slot *background.Slot
	game *Game

	record   *record
	readings []reading // by move; they end early while the job runs
}

type reading struct {
	position     reversi.Position
	black, white int // discs proven stable
}

func (t *Trend) follow() {
	if !t.alone {
		t.slot.Cancel()
		t.record = nil
		return
	}
	if t.record == t.game.Now().record {
		return
	}
	t.record = t.game.Now().record
	positions, kept := t.record.positions, 0
	for kept < min(len(t.readings), len(positions)) && t.readings[kept].position == positions[kept] {
		kept++
	}
	t.readings = t.readings[:kept]
	known := slices.Clone(t.readings)
	stream(t.shared, t.slot, "Cannot graph the game", func(ctx context.Context, report func([]reading)) ([]reading, error) {
		return measureRest(ctx, known, positions, report)
	}, func(readings []reading) { t.readings = readings })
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
		readings = append(readings, reading{position, black.Count(), white.Count()})
		report(readings)
	}
	return readings, nil
}

// Bars returns each colour's stable discs by move.
func (t *Trend) Bars() (black, white []float32) {
	for _, r := range t.readings {
		black, white = append(black, float32(r.black)), append(white, float32(r.white))
	}
	return black, white
}

// Caption reads the bars of the move on the board.
func (t *Trend) Caption() string {
	ply := t.game.Now().Ply
	if ply >= len(t.readings) {
		return ""
	}
	return fmt.Sprintf("Stable discs after move %d: Black %d, White %d", ply, t.readings[ply].black, t.readings[ply].white)
}
