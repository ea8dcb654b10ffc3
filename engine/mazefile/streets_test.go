package mazefile

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/corpus"
	"edgewise/internal/lists"
	"edgewise/internal/town"
)

// A district is a map as the oracle sees it.
type district struct {
	nodes   []maze.LatLon // the id of each is its index plus 1
	missing int           // the index of one that the file lacks
	ways    []districtWay
}

type districtWay struct {
	nodes []int
	tags  [][2]string
}

func randomDistrict(random *rand.Rand) (d district) {
	centre := oneOf(random, maze.LatLon{Lat: 43.7, Lon: 7.4}, maze.LatLon{Lat: -34.6, Lon: -58.4}, maze.LatLon{},
		maze.LatLon{Lat: -16.8, Lon: 180}, maze.LatLon{Lat: 89.9, Lon: 20})
	about := func(degrees float64) float64 {
		return math.Round(math.Remainder(degrees+(random.Float64()-0.5)/200, 360)*1e7) / 1e7
	}
	for range 12 {
		d.nodes = append(d.nodes, maze.LatLon{Lat: about(centre.Lat), Lon: about(centre.Lon)})
	}
	d.missing, d.ways = 2+random.IntN(10), []districtWay{{[]int{0, 1}, [][2]string{{"highway", "road"}}}}
	for range 16 {
		way := districtWay{random.Perm(len(d.nodes))[:2+random.IntN(3)], [][2]string{{"highway", oneOf(random,
			"motorway", "motorway_link", "trunk", "primary_link", "residential", "living_street", "service", "footway", "track", "construction", "proposed")}}}
		for _, key := range []string{"access", "vehicle", "motor_vehicle", "motorcar", "foot", "oneway", "junction"} {
			values := map[string][]string{"oneway": {"yes", "true", "1", "-1", "no"}, "junction": {"roundabout"}}[key]
			if values == nil {
				values = []string{"no", "private", "yes", "destination"}
			}
			if random.IntN(5) == 0 {
				way.tags = append(way.tags, [2]string{key, oneOf(random, values...)})
			}
		}
		d.ways = append(d.ways, way)
	}
	return d
}

func haversine(a, b maze.LatLon) float64 {
	half := func(degrees float64) float64 { return math.Pow(math.Sin(degrees*math.Pi/360), 2) }
	return 2 * 6371009 * math.Asin(math.Sqrt(half(a.Lat-b.Lat)+math.Cos(a.Lat*math.Pi/180)*math.Cos(b.Lat*math.Pi/180)*half(a.Lon-b.Lon)))
}

func (w districtWay) allows(travel Travel) (forward, backward bool) {
	tags, verdict := map[string]string{}, ""
	for _, tag := range w.tags {
		tags[tag[0]] = tag[1]
	}
	for _, key := range map[Travel][]string{Car: {"access", "vehicle", "motor_vehicle", "motorcar"}, Foot: {"access", "foot"}}[travel] {
		if tags[key] != "" {
			verdict = tags[key]
		}
	}
	highway, oneway := strings.TrimSuffix(tags["highway"], "_link"), tags["oneway"]
	switch {
	case verdict == "no", verdict == "private", highway == "construction", highway == "proposed":
		return false, false
	case travel == Foot:
		return highway != "motorway", highway != "motorway"
	case highway == "footway", highway == "track":
		return false, false
	case oneway == "":
		return true, highway != "motorway" && tags["junction"] == ""
	}
	return oneway != "-1", oneway == "-1" || oneway == "no"
}

// distances is Floyd and Warshall's. A node on no usable road is infinitely far from itself.
func (d district) distances(travel Travel) [][]float64 {
	table := lists.Map(d.nodes, func(maze.LatLon) []float64 { return slices.Repeat([]float64{math.Inf(1)}, len(d.nodes)) })
	for _, way := range d.ways {
		forward, backward := way.allows(travel)
		for i, b := range way.nodes[1:] {
			if a := way.nodes[i]; a != d.missing && b != d.missing && (forward || backward) {
				table[a][a], table[b][b] = 0, 0
				if forward {
					table[a][b] = haversine(d.nodes[a], d.nodes[b])
				}
				if backward {
					table[b][a] = haversine(d.nodes[a], d.nodes[b])
				}
			}
		}
	}
	for via := range table {
		for a := range table {
			for b := range table {
				table[a][b] = min(table[a][b], table[a][via]+table[via][b])
			}
		}
	}
	return table
}

func (w districtWay) tagsAs(layout, between string) string {
	return strings.Join(lists.Map(w.tags, func(tag [2]string) string { return fmt.Sprintf(layout, tag[0], tag[1]) }), between)
}

// eachNode writes some nodes in a layout of id, latitude and longitude, or else as missing.
func (d district) eachNode(nodes []int, layout, missing, between string) string {
	return strings.Join(lists.Map(nodes, func(n int) string {
		if n == d.missing {
			return strings.ReplaceAll(missing, "ID", fmt.Sprint(n+1))
		}
		return strings.NewReplacer("ID", fmt.Sprint(n+1), "LAT", fmt.Sprint(d.nodes[n].Lat), "LON", fmt.Sprint(d.nodes[n].Lon)).Replace(layout)
	}), between)
}

// spellings returns the district as each program would write it.
func (d district) spellings(random *rand.Rand) map[string]string {
	all := random.Perm(len(d.nodes))
	xmlWays := func(nd, missing string) string {
		return strings.Join(lists.Map(d.ways, func(w districtWay) string {
			return `<way id="1">` + d.eachNode(w.nodes, nd, missing, "") + w.tagsAs("<tag k=%q v=%q/>", "") + "</way>\n"
		}), "")
	}
	jsonWays := lists.Map(d.ways, func(w districtWay) string {
		return fmt.Sprintf(`{"type":"way","nodes":[%s],"geometry":[%s],"tags":{%s}}`,
			d.eachNode(w.nodes, "ID", "ID", ","), d.eachNode(w.nodes, `{"lat":LAT,"lon":LON}`, "null", ","), w.tagsAs("%q:%q", ","))
	})
	features := lists.Map(d.ways, func(w districtWay) string {
		lines := strings.NewReplacer(",|,", "],[", "|,", "", ",|", "").Replace(d.eachNode(w.nodes, "[LON,LAT,12]", "|", ","))
		return fmt.Sprintf(`{"geometry":{"coordinates":[[%s]],"type":"MultiLineString"},"properties":{%s},"type":"Feature"}`, lines, w.tagsAs("%q:%q", ","))
	})
	const deleted = `<way id="9" action="delete"><nd ref="-1"/><nd ref="-12"/><tag k="highway" v="road"/></way>`
	return map[string]string{
		"osmium": "<osm>\n" + d.eachNode(all, `<node id="ID" lat="LAT" lon="LON"/>`, "", "\n") + xmlWays(`<nd ref="ID"/>`, `<nd ref="ID"/>`) + "</osm>",
		"JOSM": "<osm version='0.6'>\n" + deleted + xmlWays(`<nd ref="-ID"/>`, `<nd ref="-ID"/>`) +
			d.eachNode(all, `<node id="-ID" lat="LAT" lon="LON"><tag k="highway" v="crossing"/></node>`, `<node id="-ID" action="delete" lat="1" lon="1"/>`, "\n") + "</osm>",
		"out geom":         "<osm>" + xmlWays(`<nd ref="ID" lat="LAT" lon="LON"/>`, `<nd ref="ID"/>`) + "</osm>",
		"out tags geom":    "<osm>" + xmlWays(`<nd lat="LAT" lon="LON"/>`, `<nd/>`) + "</osm>",
		"out json":         `{"osm3s":{},"elements":[` + strings.Join(jsonWays, ",\n") + "]}",
		"GeoJSON":          `{"features":[` + strings.Join(features, ",\n") + `],"type":"FeatureCollection"}`,
		"a feature a line": strings.Join(features, "\n"),
		"a text sequence":  "\x1e" + strings.Join(features, "\n\x1e"),
		"PBF":              string(slices.Concat(d.blocks(random.IntN(2) == 0)...)),
	}
}

func readStreets(tb testing.TB, text string, travel Travel) *File {
	tb.Helper()
	file, err := Read(tb.Context(), "map", []byte(text), Options{Travel: travel}, nil)
	if err != nil || file.Format != Streets {
		tb.Fatalf("%v, in:\n%.2000s", err, text)
	}
	return file
}

func route(tb testing.TB, file *File, from, to string) (*File, search.Result) {
	tb.Helper()
	between, err := file.Between(tb.Context(), from, to)
	if err != nil {
		tb.Fatal(err)
	}
	result, err := search.Solve(tb.Context(), between.Maze, search.Options{Record: true}, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return between, result
}

func TestRoutesAreTheOraclesInEverySpelling(t *testing.T) {
	eachSeed(t, 30, func(t *testing.T, random *rand.Rand) {
		d, travel := randomDistrict(random), oneOf(random, Car, Foot)
		want, pairs := d.distances(travel), random.Perm(len(d.nodes))
		for name, text := range d.spellings(random) {
			file := readStreets(t, text, travel)
			for i, b := range pairs[1:] {
				if a := pairs[i]; want[a][a] == 0 && want[b][b] == 0 {
					between, got := route(t, file, d.nodes[a].String(), d.nodes[b].String())
					if got.Found == math.IsInf(want[a][b], 1) || got.Found && math.Abs(got.Cost-want[a][b]) > 0.05 {
						t.Fatalf("%s by %s, from %v to %v: %v, want %v, in:\n%s", name, travel, d.nodes[a], d.nodes[b], got.Cost, want[a][b], text)
					}
					if h, straight := got.Record.Visit(between.Maze.Starts[0], 0).H, haversine(d.nodes[a], d.nodes[b]); math.Abs(h-straight) > straight/1e4 {
						t.Fatalf("%s: from %v to %v the estimate is %v, and the great circle %v", name, d.nodes[a], d.nodes[b], h, straight)
					}
				}
			}
		}
	})
}

func TestAMapReadsAlikeHoweverItIsSavedAndNeverWhenCut(t *testing.T) {
	eachSeed(t, 8, func(t *testing.T, random *rand.Rand) {
		for name, text := range randomDistrict(random).spellings(random) {
			if name == "PBF" || name == "a feature a line" || name == "a text sequence" {
				continue
			}
			if saved := asPeopleSave(random, text+"\n"); meaning(readStreets(t, saved, Foot).Maze) != meaning(readStreets(t, text, Foot).Maze) {
				t.Errorf("%s is another map as:\n%s", name, saved)
			}
			cut := text[:len(text)/4+random.IntN(len(text)*3/4)]
			if _, err := Read(t.Context(), "map", []byte(cut), Options{}, nil); err == nil || !strings.Contains(err.Error(), "truncated") {
				t.Errorf("%s: %v, for:\n%s", name, err, cut)
			}
		}
	})
}

// lines returns GeoJSON of some features, each as its properties, a bar, and its points.
func lines(features ...string) string {
	return `{"type":"FeatureCollection","features":[` + strings.Join(lists.Map(features, func(feature string) string {
		properties, points, _ := strings.Cut(feature, "|")
		return "\n" + `{"type":"Feature","properties":{` + properties + `},"geometry":{"type":"LineString","coordinates":[` + points + `]}}`
	}), ",") + "]}"
}

const twoNodes = `<node id="1" lat="1" lon="2"/><node id="2" lat="1" lon="2.001"/>`

func wayWith(id int, key, value string) string {
	return fmt.Sprintf(`<way id="%d"><nd ref="1"/><nd ref="2"/><tag k=%q v=%q/></way>`, id, key, value)
}

var refusedMaps = [][2]string{
	{"<osm></osm>", "map: the extract is empty"},
	{"<osm>" + twoNodes + "</osm>", "no roads, only nodes"},
	{"<osm>" + twoNodes + wayWith(1, "building", "yes") + "</osm>", "no roads: of its 1 way, none is a highway"},
	{"<osm>" + wayWith(1, "highway", "road") + "</osm>", "roads but not their nodes"},
	{"<osm>" + twoNodes + wayWith(1, "highway", "path") + "</osm>", "no road of this map is open to cars"},
	{"<osm>\n<node id='1' lat='91' lon='2'/></osm>", "map:2: latitude 91, longitude 2 is not on the globe"},
	{"<osm>\n<node id='1' lat='NaN' lon='2'/></osm>", "map:2: latitude NaN"},
	{"<osm>\n\n<node id='1' lat='1,5' lon='2'/></osm>", `map:3: latitude "1,5" and longitude "2" are not both numbers`},
	{"<osm>\n<node id='n1' lat='1' lon='2'/></osm>", `map:2: "n1" is not the id`},
	{"<osm>" + twoNodes + wayWith(1, "highway", "road") + "\n<remark> runtime error: Query timed out </remark></osm>", "map:2: the extract is truncated"},
	{`{"osm3s":{},"elements":[],"remark":"runtime error: out of memory"}`, "map:1: the extract is truncated"},
	{lines("|[825000,5425000],[825100,5425000]"), "map:2: [825000, 5425000] is not a longitude and a latitude, so the map is projected"},
	{lines("|[35.6,139.7],[35.7,139.7]"), "longitude first"},
	{lines("|[1,2],[3]"), "map:2: a point is [longitude, latitude], not [3]"},
	{lines("|[1,2]"), "no roads with two or more known points"},
	{`{"type":"Feature","geometry":{"type":"Point","coordinates":[1,2]}}`, "none of its features is a LineString"},
}

func TestABadMapGetsItsCause(t *testing.T) {
	for _, c := range refusedMaps {
		if _, err := Read(t.Context(), "map", []byte(c[0]), Options{}, nil); err == nil || !strings.Contains(err.Error(), c[1]) {
			t.Errorf("%v, want %q, for:\n%s", err, c[1], c[0])
		}
	}
}

func TestTheCreditIsTheDatasOwn(t *testing.T) {
	const osm, points = "© OpenStreetMap contributors", "|[2,1],[2.001,1]"
	road := twoNodes + wayWith(1, "highway", "road") + "</osm>"
	for text, want := range map[string]string{
		"<osm>" + road: osm,
		`<osm copyright="OpenStreetMap and contributors">` + road:        osm,
		`<osm copyright="Town&#10;hall">` + road:                         "Town hall",
		"<osm>" + twoNodes + wayWith(-1, "highway", "road") + "</osm>":   "",
		lines(`"highway":"road"` + points):                               "",
		lines(`"@id":"way/7"` + points):                                  osm,
		`{"copyright":"from www.openstreetmap.org",` + lines(points)[1:]: osm,
		`{"attribution":"Survey",` + lines(`"osm_id":7` + points)[1:]:    "Survey",
	} {
		if got := readStreets(t, text, Car).Maze.Streets().Credit(); got != want {
			t.Errorf("the credit is %q, want %q, for:\n%s", got, want, text)
		}
	}
}

func TestOneWayHoldsAsEachProgramWritesIt(t *testing.T) {
	for properties, isOneWay := range map[string]bool{
		``: false, `"ONEWAY":true`: true, `"highway":["road","path"],"oneway":1`: true, `"tags":{"highway":"road","oneway":"yes"}`: true,
		`"highway":"road","other_tags":"\"lit\"=>\"no\",\"oneway\"=>\"yes\""`: true, `"highway":"road","oneway":null`: false,
		`"osm_id":"1","fclass":"service","oneway":"F"`: true, `"osm_id":"1","fclass":"service","oneway":"B"`: false,
		`"highway":"['residential', 'tertiary']","oneway":true`: true,
	} {
		file := readStreets(t, lines(properties+"|[2,1],[2.001,1]"), Car)
		_, there := route(t, file, "1,2", "1,2.001")
		if _, back := route(t, file, "1,2.001", "1,2"); !there.Found || back.Found == isOneWay {
			t.Errorf("%s: there %v, back %v", properties, there.Found, back.Found)
		}
	}
}

func TestEndsSnapToAUsableRoad(t *testing.T) {
	// A street of 2.2 km along the equator, a fragment 55 m north, and a one-way spur to the south.
	file := readStreets(t, lines(`"highway":"road","name":"Große Straße"|[0,0],[0.02,0]`, `"highway":"road"|[0.01,0.0005],[0.0101,0.0005]`,
		`"highway":"road","oneway":"yes"|[0.02,0],[0.02,-0.001]`, `"highway":"path"|[0,0],[0,0.001]`), Car)
	for _, c := range []struct {
		from, to string
		metres   float64 // or -1 for no route
		note     string
	}{
		{"0,0", "-0.0001,0.0123", 1368, ""},
		{"0.001,0", "0,0.02", 2224, "moved the start 111 m, to the road at 0,0"},
		{"0,0", "0.0006,0.01", 1112, "a nearer one is cut off"},
		{"0,0", "0.0005,0.01", -1, ""},
		{"0,0", "-0.0011,0.02", 2335, ""},
		{"-0.0011,0.02", "0,0", 2224, "a nearer one is cut off"},
		{"(0, 0)", "GROßE STRAßE", 1112, ""},
	} {
		between, got := route(t, file, c.from, c.to)
		if got.Found != (c.metres >= 0) || got.Found && math.Abs(got.Cost-c.metres) > 13 || !strings.Contains(between.Understood(), c.note) {
			t.Errorf("from %s to %s: %v m (%s), want %v", c.from, c.to, got.Cost, between.Understood(), c.metres)
		}
	}
	for end, want := range map[string]string{
		"0.02,0.5": "far outside the map: the nearest road is 53.42 km away", "0.02,0": "the latitude comes first, as in 0,0.02",
		"95,0": "not on the globe", "NaN,0": "not on the globe", "High Street": "neither a street of this map nor a position",
	} {
		if _, err := file.WithEnds("0,0", end); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("to %s: %v, want %q", end, err, want)
		}
	}
}

func TestAMapHasTheSamePlacesByCarAndOnFoot(t *testing.T) {
	text := string(town.Plan{Blocks: 5, Lat: -16.8, Lon: 180}.XML())
	if car, foot := readStreets(t, text, Car).Maze.Graph, readStreets(t, text, Foot).Maze.Graph; !slices.Equal(car.Points(), foot.Points()) || len(car.Arcs()) >= len(foot.Arcs()) {
		t.Errorf("%d places and %d arcs by car, %d and %d on foot", car.Len(), len(car.Arcs()), foot.Len(), len(foot.Arcs()))
	}
}

// streetDocuments returns a map for the damage test, whose roads are too short to be given more places.
func streetDocuments(random *rand.Rand) []document {
	positions, foot := map[string]maze.LatLon{}, ""
	for i := range 6 {
		p := maze.LatLon{Lat: float64(random.IntN(100)) / 1e6, Lon: float64(i) / 1e5}
		positions[fmt.Sprint(i+1)], foot = p, foot+fmt.Sprintf("<node id='%d' lat='%v' lon='%v'/>\n", i+1, p.Lat, p.Lon)
	}
	oracle := func(rows [][]string) string {
		var roads [][]string
		for _, row := range rows {
			if len(row) != 2 {
				return ""
			} else if a, b := positions[row[0]], positions[row[1]]; row[0] != row[1] {
				roads = append(roads, []string{a.String(), b.String(), fmt.Sprint(a.Distance(b))})
			}
		}
		return roadOracle(true)(roads)
	}
	rows := tabulate(2, 5, func(x, y int) string { return fmt.Sprint(1 + x + y) })
	return []document{{Streets, "<osm>\n", foot + "</osm>\n", rows, filled(`<way><nd ref="%s"/><nd ref="%s"/><tag k="highway" v="road"/></way>`), oracle}}
}

func FuzzStreets(f *testing.F) {
	random := rand.New(rand.NewPCG(1, 7))
	d := randomDistrict(random)
	d.ways = d.ways[:3]
	for _, text := range d.spellings(random) {
		f.Add([]byte(text))
	}
	for _, c := range refusedMaps {
		f.Add([]byte(c[0]))
	}
	f.Add(slices.Concat(d.blocks(false)...))
	f.Fuzz(func(t *testing.T, data []byte) { checkAnyInput(t, data, Streets) })
}

func BenchmarkStreets(b *testing.B) {
	for name, data := range map[string]func(*testing.B) []byte{
		"andorra.osm.pbf": func(b *testing.B) []byte { return corpus.Read(b, "mazes/world/andorra.osm.pbf") },
		"town1M.osm":      func(*testing.B) []byte { return town.Plan{Blocks: 250}.XML() },
	} {
		b.Run(name, func(b *testing.B) {
			text := string(data(b))
			var file *File
			for b.Loop() {
				file = readStreets(b, text, Car)
			}
			b.ReportMetric(float64(file.Maze.Len()), "places")
		})
	}
}
