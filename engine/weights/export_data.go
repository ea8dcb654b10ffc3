package weights

import (
	"bufio"
	"encoding/json"
	"fmt"
	"strings"

	"edgewise/engine/stability"
)

func writeCSV(out *bufio.Writer, w *Weights) {
	fmt.Fprint(out, "index,edge,stable,stable_mask")
	for stage := range Stages {
		fmt.Fprint(out, ",moves_", strings.ReplaceAll(StageName(stage), "-", "_"))
	}
	fmt.Fprintln(out)
	for e := range stability.Edges() {
		fmt.Fprintf(out, "%d,%v,%s,%d,%s\n", e.Index(), e, e.Marked(e.Stable()), e.Stable(), w.valuesOf(e, ","))
	}
}

// writeJSON writes one document, with a line for each edge.
func writeJSON(out *bufio.Writer, w *Weights) {
	stages := make([]string, Stages)
	for stage := range stages {
		stages[stage] = StageName(stage)
	}
	name, _ := json.Marshal(w.name) // a string always can be
	fmt.Fprintf(out, `{"weights":%s,"unit":%q,"stages":["%s"],"edges":[`, name, w.Unit(), strings.Join(stages, `","`))
	separator := "\n"
	for e := range stability.Edges() {
		fmt.Fprintf(out, `%s{"index":%d,"edge":%q,"stable":%q,"stable_mask":%d,"values":[%s]}`,
			separator, e.Index(), e, e.Marked(e.Stable()), e.Stable(), w.valuesOf(e, ","))
		separator = ",\n"
	}
	fmt.Fprintln(out, "\n]}")
}
