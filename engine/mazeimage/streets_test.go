package mazeimage

import (
	"encoding/json"
	"encoding/xml"
	"fmt"
	"image"
	"image/png"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/search"
	"edgewise/internal/paint"
	"edgewise/internal/town"
)

func mapOf(tb testing.TB, data []byte, travel mazefile.Travel, from, to string) maze.Maze {
	return must(must(mazefile.Read(tb.Context(), "map", data, mazefile.Options{Travel: travel}, nil)).WithEnds(from, to))
}

// townOf returns a town in the far north, with ends on either side of its river.
func townOf(tb testing.TB, blocks int, travel mazefile.Travel) maze.Maze {
	reach := float64(blocks) * 0.0005
	return mapOf(tb, town.Plan{Blocks: blocks, Lat: 70}.XML(), travel, fmt.Sprint(70-reach, ",", -3*reach), fmt.Sprint(70+reach, ",", 3*reach))
}

func TestAMapKeepsItsProportionsByCarAndOnFoot(t *testing.T) {
	m := townOf(t, 6, mazefile.Car)
	d, onFoot := must(Prepare(t.Context(), m, nil)), must(Prepare(t.Context(), townOf(t, 6, mazefile.Foot), nil))
	view, random, s := d.Fit(viewport), rand.New(rand.NewPCG(1, 2)), m.Streets()
	for range 50 {
		a, b := maze.Node(random.IntN(m.Len())), maze.Node(random.IntN(m.Len()))
		offset, north := d.Locate(view, a).Sub(d.Locate(view, b)), s.Position(a).Lat-s.Position(b).Lat
		if got, want := offset.Len()/view.Scale*streetUnit, s.Position(a).Distance(s.Position(b)); math.Abs(got-want) > 0.01 || math.Abs(north) > 1e-5 && north*offset.Y > 0 {
			t.Fatalf("%v and %v are drawn %v apart, which is %v m and not %v", s.Position(a), s.Position(b), offset, got, want)
		}
		if d.Locate(view, a) != onFoot.Locate(view, a) {
			t.Fatalf("%v is elsewhere on foot", s.Position(a))
		}
	}
}

func TestAClickAnywhereFindsTheNearestUsableRoad(t *testing.T) {
	m := townOf(t, 6, mazefile.Car)
	d, random := must(Prepare(t.Context(), m, nil)), rand.New(rand.NewPCG(1, 2))
	view := d.Fit(viewport)
	for range 50 {
		click, want := pt(900*random.Float64(), 600*random.Float64()), math.Inf(1)
		for _, arc := range m.Graph.Arcs() {
			want = min(want, d.Locate(view, arc.From).Sub(click).Len(), d.Locate(view, arc.To).Sub(click).Len())
		}
		if got := d.Locate(view, d.NodeAt(view, click, 1)).Sub(click).Len(); math.Abs(got-want) > 1e-6 {
			t.Fatalf("a click at %v is taken for a place %v away, not %v", click, got, want)
		}
	}
}

func TestEveryLevelOfDetailStaysNearEveryPlace(t *testing.T) {
	m := townOf(t, 8, mazefile.Foot)
	d := must(Prepare(t.Context(), m, nil))
	for _, way := range m.Streets().Ways() {
		if way.Class > maze.MainRoad {
			continue
		}
		for _, level := range d.streets.layers[way.Class] {
			for _, n := range way.Places {
				nearest := math.Inf(1)
				for _, group := range level.stretches {
					for _, s := range group.Items {
						nearest = min(nearest, paint.Segment{A: d.place(s.from), B: d.place(s.to)}.Distance(d.place(n)))
					}
				}
				if nearest > 2*level.detail+1e-9 { // each level is made from the one before
					t.Fatalf("at detail %v, %s is %v from its road", level.detail, m.Name(n), nearest)
				}
			}
		}
	}
}

func TestASearchShowsOnAMapAtAnySize(t *testing.T) {
	d, frame, _ := solved(t, townOf(t, 6, mazefile.Car))
	colours := Light.palette()
	bare, searched := drawn(d, Frame{}, 900, 600), drawn(d, frame, 900, 600)
	for _, colour := range []paint.Colour{colours.path, colours.solids[search.Open], colours.goal} {
		if count(bare, colour, 8) > 0 || count(searched, colour, 8) < 30 {
			t.Errorf("%d pixels of %x without the search, and %d with it", count(bare, colour, 8), colour, count(searched, colour, 8))
		}
	}
	for _, side := range []int{1, 30, 90} {
		frame.View = d.Zoom(d.Fit(image.Pt(side, side)), image.Pt(side, side), 1e6, Point{})
		drawn(d, frame, side, side) // it must not panic
	}
}

func TestAPictureOfAShortRouteShowsItLarge(t *testing.T) {
	m := mapOf(t, town.Plan{Blocks: 30}.XML(), mazefile.Foot, "0.01,0.01", "0.012,0.014")
	picture := toRGBA(must(png.Decode(exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: PNG}))))
	if pixels := count(picture, Light.palette().path, 8); pixels < 5*picture.Rect.Dx() {
		t.Errorf("the route has %d pixels of %v", pixels, picture.Rect.Size())
	}
}

func TestTheScaleBarIsARoundLength(t *testing.T) {
	for most, want := range map[float64]float64{1: 1, 19.9: 10, 20: 20, 499: 200, 999: 500, 70_000: 50_000} {
		if got := roundLength(most); got != want {
			t.Errorf("within %v: %v, want %v", most, got, want)
		}
	}
}

const (
	hostileName   = `=<b>"Mill" & ]]> Lane`
	acrossTheLine = `{"type":"Feature","attribution":"Survey <1>","properties":{"name":"=<b>\"Mill\" & ]]> Lane"},
		"geometry":{"type":"LineString","coordinates":[[179.999,0.0000001],[-179.999,0.002],[-179.998,0.002]]}}`
)

func TestARouteIsReadBackFromGeoJSONAndGPX(t *testing.T) {
	m := mapOf(t, []byte(acrossTheLine), "", "0.0000001,179.999", "0.002,-179.998")
	entries := raced(t, m, search.AStar)
	text := exported(t, m, entries, ExportOptions{Format: GeoJSON}).Bytes()
	var collection struct {
		Features []struct {
			Properties struct{ Streets []street }
			Geometry   struct{ Coordinates [][][2]float64 }
		}
	}
	if err := json.Unmarshal(text, &collection); err != nil {
		t.Fatal(err)
	}
	route := collection.Features[0]
	if got, want := fmt.Sprintf("%.3f", route.Geometry.Coordinates), "[[[179.999 0.000] [180.000 0.001]] [[-180.000 0.001] [-179.999 0.002] [-179.998 0.002]]]"; got != want {
		t.Errorf("the line is %s, want %s", got, want)
	}
	if want := []street{{hostileName, 425.7}}; !slices.Equal(route.Properties.Streets, want) {
		t.Errorf("the streets are %v, want %v", route.Properties.Streets, want)
	}
	if again := raced(t, mapOf(t, text, "", "0.0000001,179.999", "0.002,-179.998"), search.AStar); math.Abs(again[0].Result.Cost-entries[0].Result.Cost) > 0.01 {
		t.Errorf("the route is %v m when opened as a map, not %v", again[0].Result.Cost, entries[0].Result.Cost)
	}

	var gpx struct {
		Description string `xml:"trk>desc"`
		Points      []struct {
			Lat string `xml:"lat,attr"`
			Lon string `xml:"lon,attr"`
		} `xml:"trk>trkseg>trkpt"`
	}
	if err := xml.Unmarshal(exported(t, m, entries, ExportOptions{Format: GPX}).Bytes(), &gpx); err != nil {
		t.Fatal(err)
	}
	if got := fmt.Sprint(gpx.Points); got != "[{0.0000001 179.999} {0.002 -179.999} {0.002 -179.998}]" || !strings.Contains(gpx.Description, hostileName+", 426 m") {
		t.Errorf("the track is %+v", gpx)
	}
}

func TestARouteOfOnePlaceOrNoneIsValidGeoJSON(t *testing.T) {
	oneWay := []byte(`{"type":"Feature","properties":{"oneway":"yes"},"geometry":{"type":"LineString","coordinates":[[2,1],[2.001,1]]}}`)
	for from, want := range map[string]string{"1,2": `"coordinates":[[2,1],[2,1]]`, "1,2.001": `"geometry":null`} {
		m := mapOf(t, oneWay, "", from, "1,2")
		if got := exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: GeoJSON}).String(); !strings.Contains(got, want) {
			t.Errorf("from %s: %s", from, got)
		}
	}
}

func TestEveryExportOfAMapHasItsCredit(t *testing.T) {
	export := func(text string, format Format) string {
		m := mapOf(t, []byte(text), "", "0,179.999", "0.002,-179.998")
		return exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: format, Scale: 20}).String()
	}
	for _, format := range allFormats() {
		credited, bare := export(acrossTheLine, format), export(strings.Replace(acrossTheLine, "attribution", "note", 1), format)
		if isText := !format.IsPicture() || format == SVG; isText && !strings.Contains(credited, "Survey") || len(credited) <= len(bare) {
			t.Errorf("a .%s has no credit:\n%.500q", format, credited)
		}
		if strings.Contains(credited+bare, "OpenStreetMap") || (format == SVG || format == GPX) && strings.Contains(credited, "<1>") {
			t.Errorf("a .%s has a false credit, or markup from the file:\n%.500q", format, credited)
		}
	}
	if err := (ExportOptions{Format: GPX}).Check(corridors(5), 1); err == nil || slices.Contains(Formats(), GPX) {
		t.Error("a grid may be exported as GPX")
	}
}

func TestTheCaptionOfARouteSaysWhatItLeavesOut(t *testing.T) {
	m := townOf(t, 4, mazefile.Car)
	for _, caption := range []bool{true, false} {
		svg := exported(t, m, raced(t, m, search.AStar), ExportOptions{Format: SVG, Caption: caption}).String()
		if says := strings.Contains(svg, ">Turn restrictions and speeds are not used.<"); says != caption {
			t.Errorf("with a caption: %v; it says so: %v", caption, says)
		}
	}
}

func TestAMapIsNotEditedAsAGraph(t *testing.T) {
	m := townOf(t, 4, mazefile.Car)
	d := must(Prepare(t.Context(), m, nil))
	if at := d.PointAt(View{Scale: 1}, Point{X: 3, Y: 4}); at != (maze.Point{}) {
		t.Errorf("a map has the position %v", at)
	}
	if edited := must(d.Edited(t.Context(), m)); !slices.Equal(drawn(edited, Frame{}, 80, 60).Pix, drawn(d, Frame{}, 80, 60).Pix) {
		t.Error("the map is drawn otherwise than by Prepare")
	}
}

// BenchmarkStreetFrame is BenchmarkFrame on a map of a million places.
func BenchmarkStreetFrame(b *testing.B) {
	m := townOf(b, 250, mazefile.Foot)
	d, frame, result := solved(b, m)
	for _, scale := range []float64{0, 0.7, 1.5, 3, 6, 12, 25, 100} {
		b.Run(fmt.Sprint("scale", scale), func(b *testing.B) {
			benchmarkFrames(b, d, frame, result, scale)
			b.ReportMetric(float64(m.Len()), "places")
		})
	}
}
