package fit

import (
	"context"
	"math"
	"slices"

	"edgewise/engine/internal/pattern"
	"edgewise/engine/internal/weightfile"
	"edgewise/engine/reversi"
	"edgewise/internal/progress"
)

const (
	// tableRidge pulls each weight towards the small model as hard as this many positions would.
	tableRidge = 20
	// overlap is how many moves of each neighbouring stage a stage also learns from.
	overlap = 3
	// iterations is the number of steps of conjugate gradients.
	iterations = 40
)

// A vector holds a number for every weight of every folded table. Each table has
// room for any 16-bit index.
type vector []float32

const tableRoom = 1 << 16

func newVector() vector { return make(vector, pattern.TableCount*tableRoom) }

func (v vector) table(i int) []float32 { return v[i*tableRoom:][:pattern.Foldings()[i].Weights] }

// fitTables fits one stage, as a correction to the tables that it is given. A
// pattern that no game has shown thus keeps the value of the small model.
func fitTables(ctx context.Context, games []record, stage int, tables vector, counter *progress.Counter) (map[string]weightfile.Weights, error) {
	system, err := newSystem(ctx, games, stage)
	if err != nil {
		return nil, err
	}
	if err := system.improve(ctx, tables, counter); err != nil {
		return nil, err
	}
	// An empty edge is made worth nothing, and parity takes up the difference.
	edges, parity := tables.table(pattern.Edge), tables.table(pattern.Parity)
	empty := edges[0]
	for i := range edges {
		edges[i] -= empty
	}
	parity[0], parity[1] = parity[0]+4*empty, parity[1]+4*empty
	excess := system.optimism(tables)
	parity[0], parity[1] = parity[0]-excess, parity[1]-excess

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
	trust   float32
	outcome int8
	earnest bool
}

func equationOf(s sample) equation {
	entries := pattern.NewReader().Read(s.own, s.opposing, reversi.Moves(s.own, s.opposing).Count(), reversi.Moves(s.opposing, s.own).Count())
	foldings := pattern.Foldings()
	for slot, entry := range entries {
		entries[slot] = foldings[pattern.TableOf(slot)].Weight[entry]
	}
	return equation{entries, s.expected, s.trust, int8(s.outcome), s.earnest}
}

// A system is the equations of a stage, in batches small enough to cancel between.
type system [][]equation

func newSystem(ctx context.Context, games []record, stage int) (batches system, err error) {
	const gamesInBatch = 512
	first, end := max(0, stage*pattern.StageMoves-overlap), min(60, (stage+1)*pattern.StageMoves+overlap)
	for some := range slices.Chunk(games, gamesInBatch) {
		batch := make([]equation, 0, len(some)*(end-first))
		for _, game := range some {
			for s := range game.samples() {
				if played := pattern.MovesPlayed(s.discs()); played >= first && played < end {
					batch = append(batch, equationOf(s))
				}
			}
		}
		if batches = append(batches, batch); ctx.Err() != nil {
			break
		}
	}
	return batches, ctx.Err()
}

// optimism returns how much the tables promise the side to move beyond what it
// gets. They learn that from search values, which flatter whoever moves last.
func (s system) optimism(tables vector) float32 {
	const enoughBatches = 64
	total, count := 0.0, 0
	for _, batch := range s[max(0, len(s)-enoughBatches):] {
		for i := range batch {
			if e := &batch[i]; e.earnest {
				total += float64(e.sum(tables) - float32(e.outcome))
				count++
			}
		}
	}
	return float32(total / float64(max(1, count)))
}
