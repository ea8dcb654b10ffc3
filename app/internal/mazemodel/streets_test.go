package mazemodel

import (
	"testing"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/engine/mazeimage"
)

// lanes is two streets at a right angle, a footpath across them, and a yard that no road joins.
const lanes = `{"type":"FeatureCollection","features":[
{"type":"Feature","properties":{"highway":"road","name":"Low Street"},"geometry":{"type":"LineString","coordinates":[[0,0],[0.01,0]]}},
{"type":"Feature","properties":{"highway":"road","name":"Hill Street"},"geometry":{"type":"LineString","coordinates":[[0.01,0],[0.01,0.01]]}},
{"type":"Feature","properties":{"highway":"path"},"geometry":{"type":"LineString","coordinates":[[0,0],[0.006,0.007],[0.01,0.01]]}},
{"type":"Feature","properties":{"highway":"service"},"geometry":{"type":"LineString","coordinates":[[-0.0005,0],[-0.0006,0]]}}]}`

func (r *rig) tapAt(lat, lon float64) {
	r.do(func() {
		r.Editor.Tap(Point{Node: r.Document.Maze().Streets().Nearest(maze.LatLon{Lat: lat, Lon: lon}), Marker: maze.NoNode}, false)
	})
}

func (r *rig) travel(travel mazefile.Travel) { r.do(func() { r.Files.SetTravel(travel) }) }

func TestTwoClicksGiveARoute(t *testing.T) {
	r := newRig(t, lanes)
	r.tapAt(0, -0.0006) // in the yard
	r.tapAt(0.011, 0.01)
	r.want(r.Sentence(), "2.22 km, ", " places explored")
	r.want(r.Pane(0).Via(), "Via Low Street, Hill Street")
	r.do(func() { r.Files.ExportWith(func(e *Export) { e.Format = mazeimage.GPX; e.Confirm() }) })
	r.want(r.read(r.pick("route.gpx")), `<trkpt lat="0" lon="0">`, "Hill Street, 1.11 km")
}

func TestAChangeOfTravelKeepsTheViewAndTheEnds(t *testing.T) {
	r := newRig(t, lanes)
	view := mazeimage.View{Scale: 9, Origin: mazeimage.Point{X: 3, Y: 4}}
	r.Display.SetView(view)
	r.travel(mazefile.Foot)
	r.tapAt(0, 0)
	r.tapAt(0.007, 0.006) // on the path
	r.want(r.Sentence(), "1.03 km")
	r.travel(mazefile.Car)
	r.want(r.Sentence(), "1.90 km")
	r.want(r.Document.EndName(Goal), ",0.01")
	r.travel(mazefile.Foot)
	r.want(r.Sentence(), "1.03 km")
	if got := r.Document.EndName(Goal); got != "0.007,0.006" || r.Display.View != view {
		t.Errorf("the goal is %s, and the view %v", got, r.Display.View)
	}
}
