package player

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/internal/corpus"
)

// An ffoProblem is an endgame from the French Othello Federation's test suite.
type ffoProblem struct {
	position reversi.Position
	answers  string // the score of each move, best first, as " G8:+18; H1:+12;"
}

// ffoProblems returns problems 1 to 59, in order.
func ffoProblems(tb testing.TB) (problems []ffoProblem) {
	tb.Helper()
	for _, numbers := range []string{"1-19", "20-39", "40-59"} {
		for line := range strings.Lines(strings.TrimSpace(string(corpus.Read(tb, "reversi/ffo/fforum-"+numbers+".obf")))) {
			position, answers, _ := strings.Cut(line, ";")
			file, err := gamefile.Parse(tb.Context(), numbers, []byte(position), nil)
			if err != nil {
				tb.Fatal(err)
			}
			problems = append(problems, ffoProblem{file.Games[0].Start, answers})
		}
	}
	return problems
}

func (p ffoProblem) publishes(thought Thought) bool {
	return thought.Exact && strings.Contains(p.answers, fmt.Sprintf(" %s:%+.0f;", strings.ToUpper(thought.Move.String()), thought.Score))
}

func TestFFOProblemsGetTheirPublishedScores(t *testing.T) {
	last := 22
	if os.Getenv("EDGEWISE_FULL") == "1" {
		last = 44
	}
	for i, problem := range ffoProblems(t)[:last] {
		got, err := Solve(t.Context(), problem.position, nil)
		best, _, _ := strings.Cut(problem.answers, ";")
		if err != nil || !problem.publishes(got) || !strings.HasSuffix(best, fmt.Sprintf(":%+.0f", got.Score)) {
			t.Errorf("problem %d: got %+v, %v, want%s", i+1, got, err, best)
		}
		if end := follow(t, problem.position, got.Line); !end.Over() || float64(marginFor(problem.position.Turn, end)) != got.Score {
			t.Errorf("problem %d: the line %v ends in %v", i+1, got.Line, end)
		}
	}
}

func TestHintsGetThePublishedScoreOfEveryMove(t *testing.T) {
	for i, problem := range ffoProblems(t)[:3] {
		hints, err := Hints(t.Context(), problem.position, 2, nil)
		if err != nil || len(hints) != strings.Count(problem.answers, ":") {
			t.Fatalf("problem %d: %d hints, %v", i+1, len(hints), err)
		}
		for _, hint := range hints {
			if !problem.publishes(hint) {
				t.Errorf("problem %d: %+v is not among%s", i+1, hint, problem.answers)
			}
		}
	}
}

func BenchmarkSolveFFO40(b *testing.B) {
	problem := ffoProblems(b)[39]
	Estimate(reversi.Start()) // loads the weights
	for b.Loop() {
		got, err := Solve(b.Context(), problem.position, nil)
		if err != nil || !problem.publishes(got) {
			b.Fatalf("got %+v, %v", got, err)
		}
		b.ReportMetric(float64(got.Nodes), "nodes")
	}
}
