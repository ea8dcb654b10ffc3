package mazefile

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

// A road is an arc between named places.
type road struct {
	from, to string
	cost     float64
}

func roadsOf(graph *maze.Graph) map[road]int {
	roads := map[road]int{}
	for _, arc := range graph.Arcs() {
		roads[road{graph.Name(arc.From), graph.Name(arc.To), arc.Cost}]++
	}
	return roads
}

func checkRoads(t *testing.T, random *rand.Rand, text string, format Format, want map[road]int) {
	t.Helper()
	for _, data := range []string{text, asPeopleSave(random, text)} {
		if file := read(t, data); file.Format != format || !maps.Equal(roadsOf(file.Maze.Graph), want) {
			t.Fatalf("want %s, but read another network (%s) from:\n%s", format, file.Summary, data)
		}
	}
}

func TestDIMACSReadsBack(t *testing.T) {
	eachSeed(t, 300, func(t *testing.T, random *rand.Rand) {
		places, arcs, first := 1+random.IntN(20), 3+random.IntN(30), random.IntN(2)
		text := oneOf(random, "", "c a comment\nc\n") + oneOf(random, "", fmt.Sprintf("p sp %d %d\n", places, arcs))
		want := map[road]int{}
		for range arcs {
			r := road{fmt.Sprint(first + random.IntN(places)), fmt.Sprint(first + random.IntN(places)), float64(random.IntN(1000))}
			text += fmt.Sprintf("a %s %s %v\n", r.from, r.to, r.cost)
			want[r]++
		}
		checkRoads(t, random, text, DIMACS, want)
	})
}

func randomNames(random *rand.Rand) []string {
	return oneOf(random, strings.Split("SABCDEFG", ""), strings.Split("11 12 13 14 25 36", " "),
		[]string{"Zürich", "São Paulo", "Łódź", "St. John's", "Washington, D.C.", "Paris", "東京"})
}

// tableRow joins fields as a spreadsheet would.
func tableRow(between string, decimalComma bool, fields ...any) string {
	texts := make([]string, len(fields))
	for i, field := range fields {
		texts[i] = fmt.Sprint(field)
		if _, isCost := field.(float64); isCost && decimalComma {
			texts[i] = strings.ReplaceAll(texts[i], ".", ",")
		}
		if strings.Contains(texts[i], between[:1]) {
			texts[i] = `"` + texts[i] + `"`
		}
	}
	return strings.Join(texts, between) + "\n"
}

func TestRoadListsInEverySpelling(t *testing.T) {
	eachSeed(t, 400, func(t *testing.T, random *rand.Rand) {
		names, between, comma := randomNames(random), oneOf(random, ",", ", ", ";", "\t", " "), random.IntN(3) == 0
		text := oneOf(random, "", "# Roads, by length\n", tableRow(between, false, "from", "to", "cost"),
			tableRow(between, false, "Source", "Target", "Distance (km)"), tableRow(between, false, "Van", "Naar", "Afstand"))
		want := map[road]int{}
		for range 4 + random.IntN(20) {
			ends := random.Perm(len(names))
			r := road{names[ends[0]], names[ends[1]], float64(random.IntN(2000)) / 4}
			text += tableRow(between, comma, r.from, r.to, r.cost)
			want[r]++
			want[road{r.to, r.from, r.cost}]++
		}
		checkRoads(t, random, text, Roads, want)
	})
}

func TestDistanceTablesInEverySpelling(t *testing.T) {
	eachSeed(t, 500, func(t *testing.T, random *rand.Rand) {
		names, between, none := randomNames(random), oneOf(random, ",", ";", "\t"), oneOf(random, "-1", "inf", "", "0", "-")
		header := []any{oneOf(random, "", "city")}
		var text string
		want := map[road]int{}
		for _, from := range names {
			header = append(header, from)
			row := []any{from}
			for _, to := range names {
				switch r := (road{from, to, float64(1+random.IntN(2000)) / 4}); {
				case from == to:
					row = append(row, 0)
				case random.IntN(3) == 0:
					row = append(row, none)
				default:
					row, want[r] = append(row, r.cost), 1
				}
			}
			text += tableRow(between, between == ";", row...)
		}
		checkRoads(t, random, tableRow(between, false, header...)+text, Roads, want)
	})
}
