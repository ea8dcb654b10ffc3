package streets

import (
	"cmp"
	"strings"

	"github.com/paulmach/osm"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

// carRoads are the values of highway on which a car may go. Any other is a footway.
var carRoads = map[string]maze.RoadClass{
	"motorway": maze.Motorway, "motorway_link": maze.MainRoad, "trunk": maze.Motorway, "trunk_link": maze.MainRoad,
	"primary": maze.MainRoad, "primary_link": maze.ThroughRoad, "secondary": maze.MainRoad, "secondary_link": maze.ThroughRoad,
	"tertiary": maze.ThroughRoad, "tertiary_link": maze.ThroughRoad,
	"unclassified": maze.Street, "residential": maze.Street, "living_street": maze.Street, "road": maze.Street,
	"service": maze.ServiceRoad,
}

// wayOf says how a way is drawn and may be travelled, if it is a road at all.
// That does not depend on the travel, so a map has the same places by car and on foot.
func (e *extract) wayOf(tags osm.Tags) (way maze.Way, isRoad bool) {
	highway := tags.Find("highway")
	if highway == "" || highway == "construction" || highway == "proposed" {
		return way, false
	}
	class, isForCars := carRoads[highway]
	if !isForCars {
		class = maze.Footway
	}
	way = maze.Way{Name: oneLine(cmp.Or(tags.Find("name"), tags.Find("ref"))), Class: class}
	isMotorway := strings.TrimSuffix(highway, "_link") == "motorway"
	if e.in.Options.Travel == reader.Foot {
		way.Forward = !isMotorway && allows(tags, "foot", "access")
		way.Backward = way.Forward
	} else if isForCars && allows(tags, "motorcar", "motor_vehicle", "vehicle", "access") {
		way.Forward, way.Backward = e.directions(tags.Find("oneway"), isMotorway || tags.Find("junction") == "roundabout")
	}
	return way, true
}

// allows heeds the first of some keys that is there. They run from the most specific.
func allows(tags osm.Tags, keys ...string) bool {
	for _, key := range keys {
		if value := tags.Find(key); value != "" {
			return value != "no" && value != "private"
		}
	}
	return true
}

func (e *extract) directions(oneway string, isImplied bool) (forward, backward bool) {
	switch strings.ToLower(oneway) {
	case "yes", "true", "1":
		return true, false
	case "-1", "reverse":
		return false, true
	case "no", "false", "0", "alternating":
		return true, true
	case "":
	default:
		e.in.Notef("did not use oneway=%q", words.Excerpt(oneway))
	}
	return true, !isImplied
}
