package fit

import (
	"context"
	"math"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/weightfile"
	"edgewise/engine/reversi"
)

var (
	// tableRidge pulls each weight towards the small model as hard as this many positions would.
	tableRidge float32 = 40
	// overlap is how many moves of each neighbouring stage a stage also learns from.
	overlap    = 3
	iterations = 40
)

// A vector holds a number for every weight of every folded table. Each table has
// room for any 16-bit index, which spares the inner loops their bounds checks.
type vector []float32

const tableRoom = 1 << 16

func newVector() vector { return make(vector, pattern.TableCount*tableRoom) }

func (v vector) table(i int) []float32 { return v[i*tableRoom:][:pattern.Foldings()[i].Weights] }

// fitTables fits one stage, as a correction to the tables that it is given. A
// pattern that no game has shown thus keeps the value of the small model.
func fitTables(ctx context.Context, games []record, stage int, tables vector, progress *counter) (map[string]weightfile.Weights, error) {
	system, err := newSystem(ctx, games, stage)
	if err != nil {
		return nil, err
	}
	if err := system.improve(ctx, tables, progress); err != nil {
		return nil, err
	}
	// An empty edge is made worth nothing, and parity takes up the difference.
	edges, parity := tables.table(pattern.Edge), tables.table(pattern.Parity)
	empty := edges[0]
	for i := range edges {
		edges[i] -= empty
	}
	parity[0], parity[1] = parity[0]+4*empty, parity[1]+4*empty

	named := map[string]weightfile.Weights{}
	for i, table := range pattern.Tables {
		for _, discs := range tables.table(i) {
			discs = min(weightfile.MaxDiscs, max(-weightfile.MaxDiscs, discs))
			named[table.Name] = append(named[table.Name], int16(math.Round(float64(discs)*weightfile.PerDisc)))
		}
	}
	return named, nil
}

// An equation says that the weights of a position should add up to its label.
type equation struct {
	weights pattern.Entries // folded
	label   float32
}

// A system is the equations of a stage, in batches small enough to cancel between.
type system [][]equation

func newSystem(ctx context.Context, games []record, stage int) (system, error) {
	const gamesInBatch = 512
	first, end := stage*pattern.StageMoves-overlap, (stage+1)*pattern.StageMoves+overlap
	reader, foldings := pattern.NewReader(), pattern.Foldings()
	var batches system
	for ; len(games) > 0 && ctx.Err() == nil; games = games[min(gamesInBatch, len(games)):] {
		batch := make([]equation, 0, min(gamesInBatch, len(games))*(min(60, end)-max(0, first)))
		for _, game := range games[:min(gamesInBatch, len(games))] {
			for s := range game.samples() {
				if played := pattern.MovesPlayed(s.discs()); played < first || played >= end {
					continue
				}
				entries := reader.Read(s.own, s.opposing, reversi.Moves(s.own, s.opposing).Count(), reversi.Moves(s.opposing, s.own).Count())
				for slot, entry := range entries {
					entries[slot] = foldings[pattern.TableOf(slot)].Weight[entry]
				}
				batch = append(batch, equation{entries, s.expected})
			}
		}
		batches = append(batches, batch)
	}
	return batches, ctx.Err()
}
