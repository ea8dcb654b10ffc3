package scannersource

import (
	"fmt"
	"go/format"
	"strings"
	"testing"

	"edgewise/engine/stability"
	"edgewise/internal/programtest"
)

func sourceIn(t *testing.T, name string) string {
	t.Helper()
	var source strings.Builder
	language, _ := Find(name)
	if err := language.Write(&source); err != nil || source.Len() >= 9000 {
		t.Fatalf("%d characters of %s: %v", source.Len(), name, err)
	}
	return source.String()
}

// checkAllEdges runs a program that prints the mask of each edge in edges.txt.
func checkAllEdges(t *testing.T, files map[string]string, commands ...[]string) {
	t.Helper()
	var edges []string
	for e := range stability.Edges() {
		edges = append(edges, e.String())
	}
	files["edges.txt"] = strings.Join(edges, "\n")
	masks := strings.Fields(programtest.Run(t, files, commands...))
	if len(masks) != stability.EdgeCount {
		t.Fatalf("it printed %d masks", len(masks))
	}
	for e := range stability.Edges() {
		if want := fmt.Sprint(uint8(e.Stable())); masks[e.Index()] != want {
			t.Fatalf("%v gives %s, want %s", e, masks[e.Index()], want)
		}
	}
}

func TestC(t *testing.T) {
	checkAllEdges(t, map[string]string{
		"scanner.c": sourceIn(t, "c"),
		"main.c": `#include <stdio.h>
unsigned char edgewise_stable(const char *edge);
int main(void) {
	char edge[9];
	FILE *edges = fopen("edges.txt", "r");
	while (fscanf(edges, "%8s", edge) == 1) printf("%d\n", edgewise_stable(edge));
}
`,
	}, programtest.StrictC("main.c", "scanner.c"), []string{"./main.exe"})
}

func TestGo(t *testing.T) {
	source := sourceIn(t, "go")
	if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
		t.Errorf("gofmt would change the source (%v) to\n%s", err, formatted)
	}
	checkAllEdges(t, map[string]string{
		"go.mod":           "module example\n",
		"edges/scanner.go": source,
		"main.go": `package main
import ("example/edges"; "fmt"; "os"; "strings")
func main() {
	text, _ := os.ReadFile("edges.txt")
	for _, edge := range strings.Fields(string(text)) { fmt.Println(edges.Stable(edge)) }
}
`,
	}, []string{"go", "run", "."})
}

func TestPython(t *testing.T) {
	checkAllEdges(t, map[string]string{"scanner.py": sourceIn(t, "python")},
		[]string{"python3", "-c", "import scanner\nfor edge in open('edges.txt').read().split(): print(scanner.stable(edge))"})
}
