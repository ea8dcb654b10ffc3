package search_test

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"edgewise/engine/maze"
	"edgewise/engine/search"
)

// BenchmarkBoost reports how many times as fast as Boost Graph's A* ours is. Each
// side has the maze laid out, and each query allocates the memory of its search.
func BenchmarkBoost(b *testing.B) {
	program := cmp.Or(os.Getenv("EDGEWISE_BOOST"), filepath.Join(b.TempDir(), "boost"))
	if _, err := os.Stat(program); err != nil {
		compileBoost(b, program)
	}
	// As for Boost, memory is then freed off the clock, and stays mapped.
	ballast := make([]byte, 1<<30)
	defer runtime.KeepAlive(ballast)
	for _, w := range workloads {
		b.Run(w.name, func(b *testing.B) {
			queries := w.queries(b)
			ours := prepare(b, queries[0], search.Options{})
			theirs := startBoost(b, program, queries[0], ours.EstimateScale())
			rounds := 15
			if len(queries) > 1 { // these are over too soon to outlast a disturbance
				rounds = 100
			}
			var seconds []float64
			var expanded [2]int
			answers := make([]search.Result, len(queries))
			for b.Loop() {
				seconds = inTurn(rounds, func() (times []time.Duration) {
					expanded[0] = 0
					for i, m := range queries {
						answers[i] = theirs.solve(b, m)
						times, expanded[0] = append(times, answers[i].Time), expanded[0]+answers[i].Expanded
					}
					return times
				}, func() (times []time.Duration) {
					expanded[1] = 0
					for i, m := range queries {
						ours.ForgetMemory()
						began := time.Now()
						result := solveWith(b, ours, m)
						times, expanded[1] = append(times, time.Since(began)), expanded[1]+result.Expanded
						if math.Abs(result.Cost-answers[i].Cost) > 1e-12*result.Cost {
							b.Fatalf("our path costs %v, and Boost's %v", result.Cost, answers[i].Cost)
						}
					}
					return times
				})
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(seconds[0]/seconds[1], "x-boost")
			b.ReportMetric(float64(expanded[1]/len(queries)), "nodes/query")
			b.ReportMetric(seconds[0]*1e9/float64(expanded[0]), "ns/node-theirs")
			b.ReportMetric(seconds[1]*1e9/float64(expanded[1]), "ns/node-ours")
		})
	}
}

func compileBoost(b *testing.B, program string) {
	probe := exec.CommandContext(b.Context(), "c++", "-x", "c++", "-E", "-include", "boost/graph/astar_search.hpp", os.DevNull)
	if probe.Run() != nil {
		b.Skip("skipped: no C++ compiler with Boost Graph (Debian's g++ and libboost-graph-dev)")
	}
	compile := exec.CommandContext(b.Context(), "c++", "-std=c++17", "-O3", "-march=native", "-DNDEBUG", "-o", program, "testdata/boost.cpp")
	if output, err := compile.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
}

// A boost is a running testdata/boost.cpp, which holds one maze.
type boost struct {
	questions io.Writer
	answers   io.Reader
}

func startBoost(b *testing.B, program string, m maze.Maze, scale float64) boost {
	path := filepath.Join(b.TempDir(), "graph")
	cmd := exec.CommandContext(b.Context(), program, path)
	questions, errIn := cmd.StdinPipe()
	answers, errOut := cmd.StdoutPipe()
	if err := errors.Join(errIn, errOut, os.WriteFile(path, boostGraph(b, m, scale), 0o600), cmd.Start()); err != nil {
		b.Fatal(err)
	}
	b.Cleanup(func() { _ = cmd.Wait() }) // the end of the context has stopped it
	return boost{questions, bufio.NewReader(answers)}
}

// boostGraph returns a maze as testdata/boost.cpp reads it.
func boostGraph(b *testing.B, m maze.Maze, scale float64) []byte {
	var arcs []maze.Arc
	for node := range maze.Node(m.Len()) {
		arcs = append(arcs, arcsFrom(m, node)...)
	}
	var points []maze.Point
	var heights []maze.Tile
	var width, whole int
	if m.Graph != nil {
		points = m.Graph.Points()
	} else if width = m.Grid.Width(); m.Grid.Terrain() == maze.Heights {
		heights = m.Grid.Tiles()
	}
	if !slices.ContainsFunc(arcs, func(arc maze.Arc) bool { return arc.Cost != math.Trunc(arc.Cost) }) {
		whole = 1
	}
	counts := []uint32{uint32(m.Len()), uint32(len(arcs)), uint32(len(points)), uint32(len(heights)), uint32(width), uint32(whole)}
	var file bytes.Buffer
	for _, part := range []any{counts, scale, arcs, points, heights} {
		if err := binary.Write(&file, binary.NativeEndian, part); err != nil {
			b.Fatal(err)
		}
	}
	return file.Bytes()
}

func (p boost) solve(b *testing.B, m maze.Maze) (result search.Result) {
	fmt.Fprintln(p.questions, m.Starts[0], m.Goals[0])
	if _, err := fmt.Fscanln(p.answers, &result.Cost, &result.Expanded, &result.Time); err != nil {
		b.Fatal(err)
	}
	return result
}
