// Package streets reads maps: OpenStreetMap extracts as XML, PBF or Overpass
// JSON, and GeoJSON lines. Each reader fills an extract, and the rules of travel
// make a graph of that.
package streets

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/paulmach/osm"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

const osmCredit = "© OpenStreetMap contributors"

// An extract is the nodes and the roads of a file, which may come in any order.
type extract struct {
	in     *reader.Input
	nodes  []node
	roads  []road
	refs   []osm.NodeID // of all the roads
	ways   int          // roads or not
	credit string
}

// A node has its position in ten-millionths of a degree, as OpenStreetMap does.
type node struct {
	id       osm.NodeID
	lat, lon int32
}

// noID is the id of no node.
const noID osm.NodeID = math.MinInt64

// A road is a way whose places are not yet known.
type road struct {
	maze.Way
	end int // of its refs, which follow those of the road before
}

var errTooManyNodes = fmt.Errorf("the map has more than the limit of %s nodes", words.Count(maze.MaxPlaces))

// nodeAt returns a node whose id is its position, so that lines with no ids meet where they share a point.
func nodeAt(lat, lon float64) (node, error) {
	const perDegree = 1e7
	if !(math.Abs(lat) <= 90 && math.Abs(lon) <= 360) {
		return node{}, fmt.Errorf("latitude %v, longitude %v is not on the globe", lat, lon)
	}
	n := node{lat: int32(math.Round(lat * perDegree)), lon: int32(math.Round(math.Remainder(lon, 360) * perDegree))}
	n.id = osm.NodeID(n.lat)<<32 | osm.NodeID(uint32(n.lon))
	if n.lon == -180*perDegree { // the two sides of the date line are one
		n.id = osm.NodeID(n.lat)<<32 | osm.NodeID(-n.lon)
	}
	return n, nil
}

func (n node) position() maze.LatLon {
	return maze.LatLon{Lat: float64(n.lat) / 1e7, Lon: float64(n.lon) / 1e7}
}

// addNode adds a node, and returns its id. Given noID, it makes one of the position.
func (e *extract) addNode(id osm.NodeID, lat, lon float64) (osm.NodeID, error) {
	n, err := nodeAt(lat, lon)
	if id != noID {
		n.id = id
	}
	if len(e.nodes) == maze.MaxPlaces {
		return 0, errTooManyNodes
	}
	e.nodes = append(e.nodes, n)
	return n.id, err
}

// parseID returns noID for no text.
func parseID(text string) (osm.NodeID, error) {
	if text == "" {
		return noID, nil
	}
	id, err := strconv.ParseInt(text, 10, 64)
	if err != nil {
		return noID, fmt.Errorf("%q is not the id of a node", words.Excerpt(text))
	}
	return osm.NodeID(id), nil
}

// readNode is addNode for a node, or a way's mention of one, as it is written.
// Overpass may give its id, its position, both or neither.
func (e *extract) readNode(idText, lat, lon string) (osm.NodeID, error) {
	id, err := parseID(idText)
	if err != nil || lat == "" && lon == "" {
		return id, err
	}
	north, errNorth := strconv.ParseFloat(lat, 64)
	east, errEast := strconv.ParseFloat(lon, 64)
	if errNorth != nil || errEast != nil {
		return 0, fmt.Errorf("latitude %q and longitude %q are not both numbers", words.Excerpt(lat), words.Excerpt(lon))
	}
	return e.addNode(id, north, east)
}

// addWay keeps a way if its tags make it a road.
func (e *extract) addWay(tags osm.Tags, refs []osm.NodeID) error {
	e.ways++
	way, isRoad := e.wayOf(tags)
	if !isRoad {
		return nil
	}
	if len(e.refs)+len(refs) > maze.MaxArcs/2 {
		return errTooManyNodes
	}
	e.refs = append(e.refs, refs...)
	e.roads = append(e.roads, road{way, len(e.refs)})
	return nil
}

// creditAs takes a file's own statement of whose data it is.
func (e *extract) creditAs(statement string) {
	const longest = 120
	if strings.Contains(strings.ToLower(statement), "openstreetmap") {
		e.credit = osmCredit
	} else if letters := []rune(oneLine(statement)); len(letters) > 0 {
		e.credit = string(letters[:min(len(letters), longest)])
	}
}

// oneLine returns a file's text with nothing in it that could break a line or steer a terminal.
func oneLine(text string) string {
	return strings.Join(strings.FieldsFunc(strings.ToValidUTF8(text, "\uFFFD"), func(r rune) bool { return r == ' ' || unicode.IsControl(r) }), " ")
}

// result joins the roads at their nodes. Kind names the file in the summary.
func (e *extract) result(kind string) (*reader.Result, error) {
	positions, ways, err := e.join()
	if err != nil {
		return nil, err
	}
	travel := cmp.Or(e.in.Options.Travel, reader.Car)
	if !slices.ContainsFunc(ways, func(w maze.Way) bool { return w.Forward || w.Backward }) {
		return nil, e.noUsableRoad(travel)
	}
	graph, err := maze.BuildStreets(e.in.Ctx, positions, ways, e.credit)
	if err != nil {
		return nil, err
	}
	e.in.Notef("turn restrictions and speeds are not used")
	summary := words.Clauses(kind+" "+manner[travel], words.Counted(graph.Len(), "place"))
	return &reader.Result{Maze: maze.Maze{Graph: graph}, Format: reader.Streets, Summary: summary}, nil
}

var manner = map[string]string{reader.Car: "by car", reader.Foot: "on foot"}

func (e *extract) noUsableRoad(travel string) error {
	if e.in.Options.Travel != "" {
		return fmt.Errorf("no road of this map may be travelled %s", manner[travel])
	}
	onFoot := e.in.Options
	onFoot.Travel = reader.Foot
	return reader.Ask(0, "no road of this map is open to cars; is it for walking?", reader.TravelSetting, reader.Choice{Label: "On foot", Options: onFoot})
}

// join numbers the places in the order that the roads pass them, which keeps
// neighbours together in memory. A road is broken where it names a node that is missing.
func (e *extract) join() (positions []maze.LatLon, ways []maze.Way, err error) {
	byID := func(a, b node) int { return cmp.Compare(a.id, b.id) }
	slices.SortFunc(e.nodes, byID)
	placeOf := slices.Repeat([]maze.Node{maze.NoNode}, len(e.nodes))
	counter, places := e.in.Counter("Joining the roads", len(e.refs)), make([]maze.Node, 0, len(e.refs))
	begin, broken := 0, 0
	for _, r := range e.roads {
		if err := counter.Add(r.end - begin); err != nil {
			return nil, nil, err
		}
		stretches, isWhole := e.stretches(e.refs[begin:r.end])
		for _, stretch := range stretches {
			for _, i := range stretch {
				if placeOf[i] == maze.NoNode {
					placeOf[i], positions = maze.Node(len(positions)), append(positions, e.nodes[i].position())
				}
				places = append(places, placeOf[i])
			}
			r.Places = slices.Clip(places[len(places)-len(stretch):])
			ways = append(ways, r.Way)
		}
		if begin = r.end; !isWhole {
			broken++
		}
	}
	if len(ways) == 0 {
		return nil, nil, e.whyNoRoads()
	} else if broken > 0 {
		e.in.Notef("broke %s at nodes that the extract lacks", words.Counted(broken, "road"))
	}
	return positions, ways, nil
}

// stretches returns the runs of two or more nodes that are there, as indexes of the sorted nodes.
func (e *extract) stretches(refs []osm.NodeID) (stretches [][]int, isWhole bool) {
	stretches, isWhole = [][]int{make([]int, 0, len(refs))}, true
	for i, id := range refs {
		at, found := slices.BinarySearchFunc(e.nodes, id, func(n node, id osm.NodeID) int { return cmp.Compare(n.id, id) })
		if last := len(stretches) - 1; !found {
			stretches, isWhole = append(stretches, nil), false
		} else if i == 0 || id != refs[i-1] {
			stretches[last] = append(stretches[last], at)
		}
	}
	return slices.DeleteFunc(stretches, func(stretch []int) bool { return len(stretch) < 2 }), isWhole
}

func (e *extract) whyNoRoads() error {
	switch {
	case len(e.roads) > 0 && len(e.nodes) == 0:
		return errors.New("the extract has roads but not their nodes; from Overpass, ask for them with (._;>;); or out geom")
	case len(e.roads) > 0:
		return errors.New("the map has no roads with two or more known points")
	case e.ways > 0:
		return fmt.Errorf("the map has no roads: of its %s, none is a highway in use", words.Counted(e.ways, "way"))
	case len(e.nodes) > 0:
		return errors.New("the extract has no roads, only nodes; it may be truncated")
	}
	return errors.New("the extract is empty: it has no roads, and may be truncated")
}

// refuseRemark refuses what Overpass sends when it gives up partway.
func refuseRemark(line int, remark string) error {
	if !strings.Contains(remark, "error") {
		return nil
	}
	return inputfile.Errorf(line, "the extract is truncated, for Overpass stopped with %q", words.Excerpt(oneLine(remark)))
}
