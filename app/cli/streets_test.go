package cli

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

func TestRealStreetsGiveTheirLengths(t *testing.T) {
	for _, row := range corpus.Table(t, "mazes/world/expected.tsv") {
		if strings.Contains(row["file"], ".osm") {
			args := append([]string{"solve", filepath.Join(corpus.Path(t, "mazes/world"), row["file"]), "--json"}, strings.Fields(row["flags"])...)
			checkCost(t, decodeSolution(t, run(t, "", args...).stdout).Cost, row["want"])
		}
	}
}

// southWest is a one-way street to the east, a turn to the north, and a footpath back.
const southWest = `<osm><node id="1" lat="-34.6" lon="-58.4"/><node id="2" lat="-34.6" lon="-58.39"/><node id="3" lat="-34.59" lon="-58.39"/>
<way id="1"><nd ref="1"/><nd ref="2"/><tag k="highway" v="primary"/><tag k="oneway" v="yes"/><tag k="name" v="Calle Uno"/></way>
<way id="2"><nd ref="2"/><nd ref="3"/><tag k="highway" v="residential"/><tag k="name" v="Calle&#10;Dos"/></way>
<way id="3"><nd ref="3"/><nd ref="1"/><tag k="highway" v="footway"/></way></osm>`

func TestSolveGivesKilometresAndStreets(t *testing.T) {
	ends := []string{"solve", "-", "--from", "-34.6,-58.4", "--to", "-34.59,-58.39"}
	got := run(t, southWest, ends...)
	for _, want := range []string{"turn restrictions and speeds are not used\nCalle Uno, 915 m\nCalle Dos, 1.11 km\n2.03 km, expanded", "\n© OpenStreetMap contributors\n"} {
		if got.code != 0 || !strings.Contains(got.stdout, want) {
			t.Errorf("%q is not in %+v", want, got)
		}
	}
	walk := decodeSolution(t, run(t, southWest, append(ends, "--travel", "foot", "--json")...).stdout)
	if checkCost(t, walk.Cost, "1440..1441"); walk.Format != "streets" || fmt.Sprint(walk.Path) != "[[-34.6 -58.4] [-34.59 -58.39]]" {
		t.Errorf("on foot: %+v", walk)
	}
}

func TestStreetsSayWhyThereIsNoAnswer(t *testing.T) {
	for _, c := range []struct {
		stdin, flags string
		code         int
		want         string
	}{
		{southWest, "--from -34.59,-58.39 --to -34.6,-58.4", exitNo, "No road leads to the goal from the rest of the map."},
		{southWest, "--from 34.6,58.4 --to -34.6,-58.4", exitBadInput, "--from: 34.6,58.4 is far outside the map"},
		{southWest, "--travel bicycle", exitBadInput, `the travel is car or foot, not "bicycle"`},
		{southWest, "--one-way", exitBadInput, "--one-way applies to roads"},
		{strings.NewReplacer("primary", "path", "residential", "path").Replace(southWest), "", exitBadInput, "Give --travel foot"},
		{deadEnd, "--travel foot", exitBadInput, "--travel applies to streets"},
		{deadEnd, "-o " + filepath.Join(t.TempDir(), "a.gpx"), exitBadInput, "this is not a street map"},
	} {
		if got := run(t, c.stdin, append([]string{"solve", "-"}, strings.Fields(c.flags)...)...); got.code != c.code || !strings.Contains(got.stdout+got.stderr, c.want) {
			t.Errorf("%s: want %q, got %+v", c.flags, c.want, got)
		}
	}
}
