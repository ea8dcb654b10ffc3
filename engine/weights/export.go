package weights

import (
	"bufio"
	"fmt"
	"io"
	"strconv"
	"strings"

	"edgewise/engine/stability"
)

// exporters lists the formats of Export. Each writes to a buffer, which keeps the first error.
var exporters = []struct {
	format string
	write  func(out *bufio.Writer, w *Weights)
}{
	{"csv", writeCSV},
	{"json", writeJSON},
	{"c", writeC},
	{"go", writeGo},
}

// ExportFormats returns the formats of [Weights.Export], which are also their file extensions.
func ExportFormats() (formats []string) {
	for _, exporter := range exporters {
		formats = append(formats, exporter.format)
	}
	return formats
}

// Export writes all 6,561 edges in the order of their indexes, each with its
// stable discs and its [Weights.EdgeValue] at every stage.
func (w *Weights) Export(to io.Writer, format string) error {
	for _, exporter := range exporters {
		if strings.EqualFold(format, exporter.format) {
			out := bufio.NewWriter(to)
			exporter.write(out, w)
			return out.Flush()
		}
	}
	return fmt.Errorf("%q is not a format for weights: choose from %s", format, strings.Join(ExportFormats(), ", "))
}

// StageName returns the moves of a stage, as "11-20".
func StageName(stage int) string {
	return fmt.Sprintf("%d-%d", stage*StageMoves+1, (stage+1)*StageMoves)
}

// Unit returns what the values of edges are measured in: "discs" or "points".
func (w *Weights) Unit() string {
	if w.InDiscs() {
		return "discs"
	}
	return "points"
}

// valuesOf returns an edge's value at each stage, as text.
func (w *Weights) valuesOf(e stability.Edge, separator string) string {
	values := make([]string, Stages)
	for stage := range values {
		values[stage] = strconv.FormatFloat(w.EdgeValue(e, stage), 'f', -1, 64)
	}
	return strings.Join(values, separator)
}
