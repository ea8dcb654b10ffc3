package layout

import (
	"context"
	"slices"

	"edgewise/engine/maze"
)

const longestRoad = 40 // in typical roads

// A network is a graph whose roads all go both ways.
type network struct {
	first []int // the links of node n are links[first[n]:first[n+1]]
	links []link
}

type link struct {
	to     int32
	length float32
}

func (n network) len() int { return len(n.first) - 1 }

func (n network) from(node int) []link { return n.links[n.first[node]:n.first[node+1]] }

func undirected(ctx context.Context, graph *maze.Graph) (network, error) {
	arcs, length := graph.Arcs(), roadLengths(graph)
	first := make([]int, graph.Len()+2)
	for _, arc := range arcs {
		first[arc.From+2]++
		first[arc.To+2]++
	}
	for i := 2; i < len(first); i++ {
		first[i] += first[i-1]
	}
	links := make([]link, 2*len(arcs))
	for i, arc := range arcs {
		if i%checkEvery == 0 && ctx.Err() != nil {
			return network{}, ctx.Err()
		}
		for _, ends := range [2][2]maze.Node{{arc.From, arc.To}, {arc.To, arc.From}} {
			links[first[ends[0]+1]] = link{int32(ends[1]), length(arc.Cost)}
			first[ends[0]+1]++
		}
	}
	return network{first[:graph.Len()+1], links}, nil
}

// roadLengths turns costs into lengths about 1. Extremes are reined in, the
// more so in a small network, where every name needs room.
func roadLengths(graph *maze.Graph) func(cost float64) float32 {
	median := Median(graph, 1, func(arc maze.Arc) float64 { return arc.Cost })
	shortest, longest := 0.1, float64(longestRoad)
	if graph.Len() <= smallNetwork {
		shortest, longest = 0.75, 1.7
	}
	return func(cost float64) float32 { return float32(min(max(cost/median, shortest), longest)) }
}

// Median returns about the median of the arcs' lengths that are above 0, or
// the fallback if it finds none.
func Median(graph *maze.Graph, fallback float64, length func(maze.Arc) float64) float64 {
	var sample []float64
	for i, arcs := 0, graph.Arcs(); i < len(arcs); i += 1 + len(arcs)/1000 {
		if l := length(arcs[i]); l > 0 {
			sample = append(sample, l)
		}
	}
	if slices.Sort(sample); len(sample) == 0 {
		return fallback
	}
	return sample[len(sample)/2]
}

// split returns the connected parts, each numbered from 0 so that neighbours
// lie close in memory, and the nodes that they hold, one part after another.
func (n network) split(ctx context.Context) (parts []network, original []int32, err error) {
	renamed := slices.Repeat([]int32{-1}, n.len())
	original = make([]int32, 0, n.len())
	first, links := make([]int, 1, n.len()+1), make([]link, 0, len(n.links))
	for seed := range n.len() {
		if renamed[seed] >= 0 {
			continue
		}
		begin := len(original)
		renamed[seed], original = 0, append(original, int32(seed))
		for next := begin; next < len(original); next++ {
			if next%checkEvery == 0 && ctx.Err() != nil {
				return nil, nil, ctx.Err()
			}
			for _, l := range n.from(int(original[next])) {
				if renamed[l.to] < 0 {
					renamed[l.to], original = int32(len(original)-begin), append(original, l.to)
				}
				links = append(links, link{renamed[l.to], l.length})
			}
			first = append(first, len(links))
		}
		parts = append(parts, network{first[begin:], links})
	}
	return parts, original, nil
}
