package mazefile

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
)

// A line with single spaces takes a short cut, which one with tabs does not.
func TestDIMACSReadsTheSameWithSpacesAndTabs(t *testing.T) {
	numbers := strings.Fields("1 2 3 4 1 2 3 4 1 2 3 4 1 2 3 4 0 5 003 999999999 1000000000 99999999999999999999 2.5 -1 3x")
	outcome := func(text string) string {
		file, err := Read(t.Context(), "roads.gr", []byte(text), Options{Format: DIMACS}, nil)
		if err != nil {
			return err.Error()
		}
		return fmt.Sprint(file.Summary, file.Notes, file.Maze.Name(0), file.Maze.Graph.Arcs())
	}
	for seed := range uint64(400) {
		random := rand.New(rand.NewPCG(seed, 1))
		text := []string{"", "p sp 4 2\n", "p sp 4 3\n"}[seed%3]
		for range 2 {
			text += "a"
			for range []int{3, 3, 3, 3, 3, 3, 2, 4}[random.IntN(8)] {
				text += " " + numbers[random.IntN(len(numbers))]
			}
			text += "\n"
		}
		if got, want := outcome(text), outcome(strings.ReplaceAll(text, " ", "\t")); got != want {
			t.Fatalf("%q gives %s, but with tabs %s", text, got, want)
		}
	}
}
