package maze

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func TestStrongComponentsAreThePlacesThatReachEachOther(t *testing.T) {
	const count = 12
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		var reaches [count][count]bool
		arcs := make([]Arc, random.IntN(2*count))
		for i := range arcs {
			arcs[i] = Arc{From: Node(random.IntN(count)), To: Node(random.IntN(count))}
			reaches[arcs[i].From][arcs[i].To] = true
		}
		for i := range count * count * count {
			via, a, b := i/count/count, i/count%count, i%count
			reaches[a][b] = reaches[a][b] || reaches[a][via] && reaches[via][b]
		}
		g, _ := NewGraph(Places{Count: count}, arcs)
		components := strongComponents(g.neighbours(false), g.neighbours(true))
		for i := range Node(count * count) {
			a, b := i/count, i%count
			got := slices.ContainsFunc(components, func(c []Node) bool { return slices.Contains(c, a) && slices.Contains(c, b) })
			if a != b && got != (reaches[a][b] && reaches[b][a]) {
				t.Fatalf("%d and %d of %v: %v", a, b, arcs, components)
			}
		}
	}
}

func TestTheStraightLineIsTightAcrossACountry(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, centre := range []LatLon{{0, 0}, {-45, 170}, {65, -180}, {85, 30}} {
		p := projectionAbout(centre)
		near := func() LatLon { // within 500 km
			return p.up.plus((random.Float64()-0.5)/10, p.east).plus((random.Float64()-0.5)/10, p.north).latLon()
		}
		for range 100 {
			a, b := near(), near()
			flatA, flatB := p.flatten(a.vector()), p.flatten(b.vector())
			if ratio := math.Hypot(flatA.X-flatB.X, flatA.Y-flatB.Y) / a.Distance(b); math.Abs(ratio-1) > 0.001 {
				t.Fatalf("from %v to %v the map has %v times the length", a, b, ratio)
			}
		}
	}
}

func TestLegsJoinAStreetAcrossACrossing(t *testing.T) {
	var positions []LatLon
	var ways []Way
	var path []Node
	for i, name := range []string{"Mill", "", "Mill", "", "", "", "Forge"} { // 22 m each
		positions, path = append(positions, LatLon{0, float64(i) * 0.0002}), append(path, Node(i))
		ways = append(ways, Way{Name: name, Places: []Node{Node(i), Node(i + 1)}, Forward: true})
	}
	g, err := BuildStreets(t.Context(), append(positions, LatLon{0, 0.0014}), ways, "")
	if err != nil {
		t.Fatal(err)
	}
	if got, want := fmt.Sprint(g.Streets().Legs(append(path, 7))), "[Mill, 67 m Unnamed road, 67 m Forge, 22 m]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestBuildStreetsRefusesWhatIsNoMap(t *testing.T) {
	for _, c := range []struct {
		positions []LatLon
		places    []Node
	}{{[]LatLon{{0, 0}, {91, 0}}, []Node{0, 1}}, {[]LatLon{{0, 0}}, []Node{0, 1}}, {[]LatLon{{0, 0}}, []Node{0}}} {
		if _, err := BuildStreets(t.Context(), c.positions, []Way{{Places: c.places}}, ""); err == nil {
			t.Errorf("%+v was built", c)
		}
	}
}
