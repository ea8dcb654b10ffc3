package cli

import (
	"encoding/csv"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"edgewise/internal/lists"
)

// The map of Romania in Russell and Norvig's Artificial Intelligence: A Modern
// Approach, with their straight-line distances to Bucharest.
const (
	romanianRoads = `Arad,Zerind,75;Arad,Sibiu,140;Arad,Timisoara,118;Zerind,Oradea,71;Oradea,Sibiu,151;Timisoara,Lugoj,111;` +
		`Lugoj,Mehadia,70;Mehadia,Drobeta,75;Drobeta,Craiova,120;Craiova,Rimnicu Vilcea,146;Craiova,Pitesti,138;Sibiu,Fagaras,99;` +
		`Sibiu,Rimnicu Vilcea,80;Rimnicu Vilcea,Pitesti,97;Fagaras,Bucharest,211;Pitesti,Bucharest,101;Bucharest,Giurgiu,90;` +
		`Bucharest,Urziceni,85;Urziceni,Hirsova,98;Hirsova,Eforie,86;Urziceni,Vaslui,142;Vaslui,Iasi,92;Iasi,Neamt,87;`
	romanianH = `Arad,366;Bucharest,0;Craiova,160;Drobeta,242;Eforie,161;Fagaras,176;Giurgiu,77;Hirsova,151;Iasi,226;Lugoj,244;` +
		`Mehadia,241;Neamt,234;Oradea,380;Pitesti,100;Rimnicu Vilcea,193;Sibiu,253;Timisoara,329;Urziceni,80;Vaslui,199;Zerind,374;`
)

var romania = strings.ReplaceAll("from,to,km;"+romanianRoads+";city,h;"+romanianH, ";", "\n")

type tracedNode struct {
	Node     any
	G, H, F  float64
	Reopened bool
	Open     []tracedNode
}

type tracedSolution struct {
	Cost  float64
	Notes []string
	Trace []tracedNode
}

func traced(t *testing.T, stdin string, args ...string) (s tracedSolution) {
	t.Helper()
	got := run(t, stdin, slices.Concat([]string{"solve", "--trace", "--json"}, args)...)
	if err := json.Unmarshal([]byte(got.stdout), &s); err != nil {
		t.Fatalf("%v: %+v, from:\n%s", err, got, stdin)
	}
	return s
}

func withTheirF(nodes []tracedNode) string {
	return strings.Join(lists.Map(nodes, func(n tracedNode) string { return fmt.Sprint(n.Node, " ", n.F) }), ", ")
}

func TestTheTraceOfRomaniaIsTheTextbooks(t *testing.T) {
	spaced := strings.NewReplacer("u V", "u_V", ",", " ", ";", "\n")
	for _, text := range []string{
		romania,
		strings.ReplaceAll(romanianRoads+romanianH, ";", "\n"),
		strings.NewReplacer(",", "\t", ";", "\r\n").Replace("City,Straight-line distance;" + romanianH + ",,;From,To,Distance;" + romanianRoads),
		spaced.Replace(romanianRoads + "END OF INPUT;" + romanianH + "END OF INPUT;"),
	} {
		for _, estimate := range []string{"auto", "given"} {
			s := traced(t, text, "-", "--from", "Arad", "--to", "Bucharest", "--estimate", estimate)
			taken := strings.ReplaceAll(withTheirF(s.Trace), "_", " ")
			if taken != "Arad 366, Sibiu 393, Rimnicu Vilcea 413, Fagaras 415, Pitesti 417, Bucharest 418" {
				t.Fatalf("%s takes %s, from:\n%s", estimate, taken, text)
			}
			pitesti := s.Trace[4]
			if open := withTheirF(pitesti.Open); pitesti.G != 317 || pitesti.H != 100 || open != "Bucharest 418, Timisoara 447, Zerind 449, Craiova 526, Oradea 671" {
				t.Errorf("%s has the fifth step %+v", estimate, pitesti)
			}
			if !slices.Contains(s.Notes, "The estimate is the given h, which never overestimates and is consistent.") {
				t.Errorf("%s has the notes %q", estimate, s.Notes)
			}
		}
	}
}

func TestAnHForAnotherGoalIsNotTakenUnasked(t *testing.T) {
	s := traced(t, romania, "-", "--from", "Bucharest", "--to", "Arad")
	if s.Cost != 418 || s.Trace[1].H != 0 || !strings.Contains(fmt.Sprint(s.Notes), "The given h is not used, as it overestimates at") {
		t.Errorf("got %+v", s)
	}
}

func samplePath(name string) string { return filepath.Join("..", "..", "assets", "samples", name) }

func TestEachLessonMakesItsPoint(t *testing.T) {
	s := traced(t, "", samplePath("overestimate.csv"), "--estimate", "given")
	if best := traced(t, "", samplePath("overestimate.csv")); s.Cost != 8 || best.Cost != 6 ||
		!strings.Contains(fmt.Sprint(s.Notes), "overestimates at Bridge: h is 9, but the best way from there costs 4") {
		t.Errorf("the overestimate gives %+v, and the automatic estimate costs %v", s, best.Cost)
	}
	s = traced(t, "", samplePath("reopening.csv"))
	if withTheirF(s.Trace) != "Home 4, Marsh 4, Cross 5, Ferry 6, Cross 3, Town 6" || !s.Trace[3].Open[0].Reopened || !s.Trace[4].Reopened ||
		!strings.Contains(fmt.Sprint(s.Notes), "inconsistent from Ferry to Cross: h falls from 5 to 1 along a road that costs 1") {
		t.Errorf("reopening gives %+v", s)
	}
	if s = traced(t, "", samplePath("textbook.csv")); s.Cost != 167 || !strings.Contains(fmt.Sprint(s.Notes), "is consistent") {
		t.Errorf("the textbook graph gives %+v", s)
	}
}

// savedSteps returns the file that -o writes, and what was printed.
func savedSteps(t *testing.T, stdin, name string, args ...string) (saved, printed string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	got := run(t, stdin, append(args, "-o", path)...)
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatalf("%v: %+v", err, got)
	}
	return string(data), got.stdout
}

func TestTheStepsAsTables(t *testing.T) {
	args := []string{"solve", "-", "--from", "Arad", "--to", "Bucharest"}
	markdown, printed := savedSteps(t, romania, "steps.md", append(args, "--trace")...)
	table, _ := savedSteps(t, romania, "steps.csv", args...)
	both, _ := savedSteps(t, "", "steps.csv", "compare", samplePath("reopening.csv"))
	cells, _ := savedSteps(t, "S.\n#E\n", "steps.csv", "solve", "-")
	const sentence = "Take Pitesti, f = 317 + 100. Bucharest improves from 450 to 418."
	for text, parts := range map[string][]string{
		printed:  {"never overestimates", "5     Pitesti         317  100  417  Bucharest 418; Timisoara 447; Zerind 449; Craiova 526; Oradea 671\n", "Cost 418"},
		markdown: {"| 5 | Pitesti | 317 | 100 | 417 | Bucharest 418 = 418 + 0; Timisoara 447 = 118 + 329;", "| " + sentence + " |\n", "Pitesti → Bucharest."},
		table:    {"Step,Take,g,h,f,", "\n5,Pitesti,317,100,417,Bucharest 418 = 418 + 0;", `,"` + sentence + `"` + "\n", "It is the goal, and the path costs 418."},
		both:     {"Algorithm,Step,", "\nDijkstra,1,Home,", "Cross 3 = 2 + 1 (reopened);", "Cross was closed, but improves from 5 to 3: reopen it.", "\nA*,5,Cross (again),2,1,3,"},
		cells:    {`2,"(1, 0)",1,1,2,"(1, 1) 2 = 2 + 0","Take (1,0), f = 1 + 1. Open (1,1) at 2."`},
	} {
		for _, part := range parts {
			if !strings.Contains(text, part) {
				t.Errorf("%q is not in:\n%s", part, text)
			}
		}
	}
}

func TestNamesInATraceStayText(t *testing.T) {
	const roads = "from,to,cost\nS,=1+1,1\n=1+1,\"a|<b>\n[c](d)\",1\n\"a|<b>\n[c](d)\",@G,1\n"
	args := []string{"solve", "-", "--from", "S", "--to", "@G"}
	table, _ := savedSteps(t, roads, "steps.csv", args...)
	rows, err := csv.NewReader(strings.NewReader(table)).ReadAll()
	if err != nil || len(rows) != 5 || rows[2][1] != "'=1+1" {
		t.Errorf("got %q, %v", rows, err)
	}
	for _, cell := range slices.Concat(rows...) {
		if strings.IndexAny(cell, "=+-@") == 0 {
			t.Errorf("the cell %q is a formula", cell)
		}
	}
	if markdown, _ := savedSteps(t, roads, "steps.md", args...); !strings.Contains(markdown, `| 3 | a\|\<b\> \[c\](d) | 2 |`) || strings.Contains(markdown, "<b>") {
		t.Errorf("got:\n%s", markdown)
	}
}

func TestATraceTooLargeToReadIsRefused(t *testing.T) {
	field := "#S" + strings.Repeat(strings.Repeat(".", 109)+"#\n#.", 109) + strings.Repeat(".", 108) + "E#\n"
	path := filepath.Join(t.TempDir(), "steps.csv")
	for _, flag := range []string{"--trace", "-o=" + path} {
		got := run(t, field, "solve", "-", "--algo", "dijkstra", flag)
		if _, err := os.Stat(path); got.code != exitBadInput || got.stdout != "" || err == nil || !strings.Contains(got.stderr, "past the limit of 10,000 for a trace") {
			t.Errorf("%s gave %+v", flag, got)
		}
	}
}
