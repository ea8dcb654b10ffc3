package mazefile

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

var (
	lessonRoads = []road{{"Arad", "Sibiu", 140}, {"Sibiu", "Rimnicu Vilcea", 80}, {"Rimnicu Vilcea", "Pitesti", 97}, {"Pitesti", "Bucharest", 101}}
	lessonH     = map[string]float64{"Arad": 366, "Bucharest": 0, "Pitesti": 100.5, "Rimnicu Vilcea": 193, "Sibiu": 253}
)

func eachRoad(layout string) (text string) {
	for _, r := range lessonRoads {
		text += fmt.Sprintf(layout, r.from, r.to, r.cost)
	}
	return text
}

func eachH(layout string) (text string) {
	for _, place := range slices.Sorted(maps.Keys(lessonH)) {
		text += fmt.Sprintf(layout, place, lessonH[place])
	}
	return text
}

func checkH(t *testing.T, text string) {
	t.Helper()
	file, err := Read(t.Context(), "lesson", []byte(text), Options{}, nil)
	if err != nil {
		t.Errorf("%v, in:\n%s", err, text)
		return
	}
	graph, got := file.Maze.Graph, map[string]float64{}
	if graph == nil {
		t.Errorf("read as %s:\n%s", file.Understood(), text)
		return
	}
	for n, h := range graph.Estimates() {
		got[strings.ReplaceAll(graph.Name(maze.Node(n)), "_", " ")] = h
	}
	if arcs := len(graph.Arcs()); !maps.Equal(got, lessonH) || arcs != len(lessonRoads) && arcs != 2*len(lessonRoads) {
		t.Errorf("read %v and %d arcs (%s) from:\n%s", got, arcs, file.Understood(), text)
	}
}

func TestATableOfHIsReadAboveOrBelowAnyRoads(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 15))
	networks := []string{
		eachRoad("%s,%s,%v\n"), "from,to,cost\n" + eachRoad("%s,%s,%v\n"), "From;To;km\n" + eachRoad("%s;%s;%v\n"), eachRoad("%s\t%s\t%v\n"),
		strings.ReplaceAll(eachRoad("%s %s %v\n"), "u V", "u_V") + "END OF INPUT\n",
		eachRoad("%s: %s %v\n"), "graph = {\n" + eachRoad("  '%s': {'%s': %v},\n") + "}\n",
		",Arad,Sibiu,Rimnicu Vilcea,Pitesti,Bucharest\nArad,0,140,,,\nSibiu,140,0,80,,\nRimnicu Vilcea,,80,0,97,\nPitesti,,,97,0,101\nBucharest,,,,101,0\n",
	}
	rows := []string{
		"name,h\n" + eachH("%s,%v\n"), "City,Heuristic,\n" + eachH("%s,%v,\n"), "node\th(n)\n" + eachH("%s\t%v\n"), "City;hSLD\n" + strings.ReplaceAll(eachH("%s;%v\n"), ".", ","),
		"City,Straight-line distance to Bucharest\n" + eachH("%q,%v\n"), "City,Distance to Bucharest\n" + eachH("%s, %v\n"),
		"# Heuristics\n" + eachH("%s %v\n"), "Heuristic values:\ncity,value\n" + eachH("%s,%v\n"), "h:\n" + eachH("  %s: %v\n"), "[heuristic]\n" + eachH("%s = %v\n"),
		"| City | h |\n|---|---|\n" + eachH("| %s | %v |\n"), eachH("h(%s) = %v\n"), eachH("h(%s)=%v, ") + "\n",
		"Straight-line distances\nArad 366 Rimnicu Vilcea 193\nBucharest 0 Sibiu 253\nPitesti 100.5\n",
		eachH("%s,%v\n"), eachH("%s %v\n"), eachH("%s: %v\n"),
	}
	dictionaries := []string{"heuristic = {\n" + eachH("  '%s': %v,\n") + "}\n", "H_dist = {" + eachH("%q: %v, ") + "}\n", eachH("h(%s) = %v\n")}
	for _, network := range networks {
		tables := rows
		if strings.HasPrefix(network, "graph") {
			tables = dictionaries
		}
		for _, h := range tables {
			gap := oneOf(random, "", "\n")
			checkH(t, network+gap+h)
			checkH(t, h+gap+network)
			checkH(t, asPeopleSave(random, network+gap+h))
		}
	}
}

func TestPlacesCarryTheirH(t *testing.T) {
	for _, text := range []string{
		"name,x,y,h\n" + eachH("%s,1,2,%v\n") + "from,to,cost\n" + eachRoad("%s,%s,%v\n"),
		eachRoad("%s;%s;%v\n") + "City;Heuristic;Lat;Lon\n" + eachH("%s;%v;45;25\n"),
		"from,to,km\n" + eachRoad("%s,%s,%v\n") + "h,city,note\n" + eachH("%[2]v,%[1]s,by air\n"),
		"Arad (h=366): Sibiu 140\nSibiu [h = 253]: Rimnicu Vilcea 80\nRimnicu Vilcea (h=193): Pitesti 97\nPitesti (h=100.5): Bucharest 101\n",
		`{"graph": {` + eachRoad("%q: {%q: %v},") + `"Bucharest": {}}, "heuristic": {` + eachH("%q: %v,") + `}, "start": "Arad"}`,
		"graph {\n" + eachH("%q [h=%v];\n") + eachRoad("%q -- %q [label=%v];\n") + "}",
		"digraph {\n" + eachH(`%[1]q [label="%[1]s\nh=%[2]v"]`+"\n") + eachRoad("%q -> %q [label=%v];\n") + "}",
		`<graphml><key id="d0" for="node" attr.name="heuristic"/><key id="d1" for="edge" attr.name="weight"/><graph edgedefault="undirected">` +
			eachH(`<node id=%q><data key="d0">%v</data></node>`) + eachRoad(`<edge source=%q target=%q><data key="d1">%v</data></edge>`) + "</graph></graphml>",
	} {
		checkH(t, text)
	}
}

func FuzzEstimates(f *testing.F) {
	for _, h := range []string{"name,h\n" + eachH("%s,%v\n"), eachH("h(%s) = %v, "), eachH("%s %v\n"), "h = {" + eachH("%q: %v,") + "}", "Arad (h=3): Sibiu 1\n"} {
		f.Add([]byte(eachRoad("%s,%s,%v\n") + h))
		f.Add([]byte(h + eachRoad("%s: %s %v\n")))
	}
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyInput(t, data, "") })
}

func TestDoubtsAboutHAreSaid(t *testing.T) {
	roads := eachRoad("%s,%s,%v\n") + "name,h\nArad,366\n"
	for text, want := range map[string]string{
		roads + "sibiu,253\n": `took h to be 0 where none is given: "Rimnicu Vilcea", "Pitesti", "Bucharest"`,
		"name,x,y,estimated population\nA,0,0,many\nB,1,1,few\nfrom,to\nA,B\n": `left out the places' "estimated population"`,
		roads + "Iasi,226\n":                                `left out the h of "Iasi", on no road`,
		roads + "Sibu,253\n":                                `lesson:7: unknown place "Sibu"; did you mean "Sibiu"?`,
		roads + "Rimnicu,193\n":                             `did you mean "Rimnicu Vilcea"?`,
		roads + "Arad,1\n":                                  `lesson:7: "Arad" already has another h`,
		roads + "Sibiu,-1\n":                                `lesson:7: the h of "Sibiu" is negative`,
		roads + "Sibiu,inf\nPitesti,1\n":                    `lesson:7: the h of "Sibiu" is more than the limit`,
		roads + "Sibiu,\"1,200\"\n":                         `lesson:7: the h of "Sibiu" is ambiguous`,
		roads + "Pitesti,1\nSibiu,far\n":                    `lesson:8: `,
		eachRoad("%s,%s,%v\n") + "Arad,75\n":                "lesson:5: a road needs two places and a cost",
		eachRoad("%s,%s,%v\n") + eachH("%s,%v\n"):           "took the rows of a name and one number, such as line 5, for h",
		"graph {\nA -- B\nB [h=far]\n}":                     `lesson:3: the h of "B" is "far", which is not a number`,
		"# A* heuristic test\nS A 1\nS B 4\nA B 2\nB G 3\n": "4 two-way roads",
		"1,2,7\n2,3,9\n3,4,5\n1,4,30\nnode,h\n1,9\n2,8\n":   `none is given: "3", "4"`,
	} {
		file, err := Read(t.Context(), "lesson", []byte(text), Options{}, nil)
		got := fmt.Sprint(err)
		if err == nil {
			got = file.Understood()
		}
		if !strings.Contains(got, want) {
			t.Errorf("got %q, want %q, from:\n%s", got, want, text)
		}
	}
}
