package weights

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"go/format"
	"strconv"
	"testing"

	"edgewise/engine/stability"
	"edgewise/internal/programtest"
)

// awkward returns the fitted weights under a name that would break careless output.
func awkward() *Weights {
	w := *Fitted()
	w.name = "é\"*/\n#error ??/ \\"
	return &w
}

func exported(t *testing.T, w *Weights, format string) []byte {
	t.Helper()
	var out bytes.Buffer
	if err := w.Export(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

func TestCSVHasEveryEdge(t *testing.T) {
	forEachBuiltIn(t, func(t *testing.T, w *Weights) {
		rows, err := csv.NewReader(bytes.NewReader(exported(t, w, "csv"))).ReadAll()
		if err != nil || len(rows) != 1+stability.EdgeCount || rows[0][5] != "moves_11_20" {
			t.Fatalf("%d rows, %v", len(rows), err)
		}
		for index, row := range rows[1:] {
			e := mustParseEdge(t, row[1])
			value, _ := strconv.ParseFloat(row[7], 64)
			if row[0] != strconv.Itoa(index) || e.Index() != index || row[2] != e.Marked(e.Stable()) ||
				row[3] != strconv.Itoa(int(e.Stable())) || value != w.EdgeValue(e.Reversed(), 3) {
				t.Fatalf("row %d is %q", index, row)
			}
		}
	})
}

func TestJSONHasEveryEdge(t *testing.T) {
	var table struct {
		Weights, Unit string
		Stages        []string
		Edges         []struct {
			Edge, Stable string
			Mask         uint8 `json:"stable_mask"`
			Values       []float64
		}
	}
	err := json.Unmarshal(exported(t, awkward(), "json"), &table)
	if err != nil || table.Weights != awkward().name || table.Unit != "discs" || len(table.Stages) != Stages || len(table.Edges) != stability.EdgeCount {
		t.Fatalf("%d edges of %q, %v", len(table.Edges), table.Weights, err)
	}
	e := mustParseEdge(t, "xxox-xxo")
	if got := table.Edges[e.Index()]; got.Edge != "xxox-xxo" || got.Stable != "XXOx-xxO" || got.Mask != 0x87 || got.Values[4] != Fitted().EdgeValue(e, 4) {
		t.Errorf("got %+v", got)
	}
}

// checkProgram expects a program to print the mask of xxox-xxo and its value at stage 3.
func checkProgram(t *testing.T, w *Weights, files map[string]string, commands ...[]string) {
	t.Helper()
	output := programtest.Run(t, files, commands...)
	if want := fmt.Sprintf("87 %.1f", w.EdgeValue(mustParseEdge(t, "xxox-xxo"), 3)); output != want {
		t.Errorf("the program printed %q, want %q", output, want)
	}
}

func TestExportedCCompilesAndRuns(t *testing.T) {
	for _, w := range []*Weights{awkward(), Iago()} { // in tenths, and in large whole numbers
		checkProgram(t, w, map[string]string{
			"edges.h": string(exported(t, w, "c")),
			"main.c": `#include <stdio.h>
#include "edges.h"
int main(void) { const struct edge_entry *e = edge_lookup(0x6b, 0x84); printf("%x %.1f", e->stable_mask, e->value[3]); }
`,
		}, programtest.StrictC("main.c"), []string{"./main.exe"})
	}
}

func TestExportedGoCompilesAndRuns(t *testing.T) {
	source := exported(t, awkward(), "go")
	if formatted, err := format.Source(source); err != nil || !bytes.Equal(formatted, source) {
		t.Errorf("gofmt would change the source (%v)", err)
	}
	checkProgram(t, Fitted(), map[string]string{
		"go.mod":         "module example\n",
		"edges/edges.go": string(source),
		"main.go": `package main
import ("fmt"; "example/edges")
func main() { e := edges.Lookup(0x6b, 0x84); fmt.Printf("%x %.1f", e.StableMask, e.Value[3]) }
`,
	}, []string{"go", "run", "."})
}

func TestUnknownFormatWritesNothing(t *testing.T) {
	var out bytes.Buffer
	if err := Iago().Export(&out, "xml"); err == nil || out.Len() > 0 {
		t.Errorf("wrote %d bytes, with error %v", out.Len(), err)
	}
}
