package mazeimage

import (
	"cmp"
	"encoding/json"
	"encoding/xml"
	"fmt"
	"io"
	"math"
	"strconv"

	"edgewise/engine/maze"
	"edgewise/engine/race"
	"edgewise/internal/lists"
)

const routeCaveat = "Turn restrictions and speeds are not used."

// A street is a leg of a route as JSON.
type street struct {
	Name   string  `json:"name"`
	Metres float64 `json:"metres"`
}

func streetsOf(s *maze.Streets, path []maze.Node) []street {
	return lists.Map(s.Legs(path), func(leg maze.Leg) street { return street{leg.Street, math.Round(leg.Metres*10) / 10} })
}

func (e *export) credit() string {
	if s := e.maze.Streets(); s != nil {
		return s.Credit()
	}
	return ""
}

// writeCredit ends a text with the credit of its map, if there is one.
func (e *export) writeCredit(out io.Writer, layout string, escape func(string) string) {
	if credit := e.credit(); credit != "" {
		fmt.Fprintf(out, layout, escape(credit))
	}
}

// writeLegs writes the streets that a path takes, a line each.
func writeLegs(out io.Writer, s *maze.Streets, path []maze.Node) {
	for _, leg := range s.Legs(path) {
		fmt.Fprintln(out, oneLine(leg.String()))
	}
}

// writeGeoJSON writes a feature for each search. One that found no route has no geometry.
func (e *export) writeGeoJSON() error {
	type geometry struct {
		Type        string `json:"type"`
		Coordinates any    `json:"coordinates"`
	}
	type properties struct {
		Name        string   `json:"name"`
		Algorithm   string   `json:"algorithm"`
		Metres      *float64 `json:"metres,omitempty"`
		Streets     []street `json:"streets,omitempty"`
		Description string   `json:"description"`
		Attribution string   `json:"attribution,omitempty"`
	}
	type feature struct {
		Type       string     `json:"type"`
		Properties properties `json:"properties"`
		Geometry   *geometry  `json:"geometry"`
	}
	s := e.maze.Streets()
	features := lists.Map(e.entries, func(entry race.Entry) feature {
		path := entry.Result.Path
		f := feature{"Feature", properties{entry.Title(), entry.Options.Algorithm.String(), nil, streetsOf(s, path), describeRoute(entry), s.Credit()}, nil}
		if entry.Result.Found {
			parts := cutAtDateLine(lists.Map(s.Corners(path), s.Position))
			f.Properties.Metres, f.Geometry = &entry.Result.Cost, &geometry{"LineString", parts[0]}
			if len(parts) > 1 {
				f.Geometry = &geometry{"MultiLineString", parts}
			}
		}
		return f
	})
	encoder := json.NewEncoder(e.out)
	encoder.SetEscapeHTML(false)
	return encoder.Encode(struct {
		Type        string    `json:"type"`
		Attribution string    `json:"attribution,omitempty"`
		Features    []feature `json:"features"`
	}{"FeatureCollection", s.Credit(), features})
}

func describeRoute(entry race.Entry) string { return entry.Outcome() + ". " + routeCaveat }

// cutAtDateLine returns a line as [longitude, latitude] in parts that each keep to one
// side, or a map would draw it round the world. Each has two points at least.
func cutAtDateLine(line []maze.LatLon) [][][2]float64 {
	parts := [][][2]float64{{{line[0].Lon, line[0].Lat}}}
	for i := min(1, len(line)-1); i < len(line); i++ {
		from, to, last := line[max(i-1, 0)], line[i], len(parts)-1
		if math.Abs(to.Lon-from.Lon) > 180 {
			side := math.Copysign(180, from.Lon)
			lat := from.Lat + (to.Lat-from.Lat)*(side-from.Lon)/cmp.Or(to.Lon+2*side-from.Lon, 1)
			parts[last] = append(parts[last], [2]float64{side, lat})
			parts, last = append(parts, [][2]float64{{-side, lat}}), last+1
		}
		parts[last] = append(parts[last], [2]float64{to.Lon, to.Lat})
	}
	return parts
}

// writeGPX writes a track for each search.
func (e *export) writeGPX() error {
	type point struct {
		Lat string `xml:"lat,attr"` // as text, for GPX allows no exponent
		Lon string `xml:"lon,attr"`
	}
	type track struct {
		Name        string  `xml:"name"`
		Description string  `xml:"desc"`
		Source      string  `xml:"src,omitempty"`
		Points      []point `xml:"trkseg>trkpt"`
	}
	type copyright struct {
		Author string `xml:"author,attr"`
	}
	s := e.maze.Streets()
	document := struct {
		XMLName   xml.Name   `xml:"http://www.topografix.com/GPX/1/1 gpx"`
		Version   string     `xml:"version,attr"`
		Creator   string     `xml:"creator,attr"`
		Copyright *copyright `xml:"metadata>copyright"`
		Tracks    []track    `xml:"trk"`
	}{Version: "1.1", Creator: "Edgewise"}
	if s.Credit() != "" {
		document.Copyright = &copyright{s.Credit()}
	}
	for _, entry := range e.entries {
		description := describeRoute(entry)
		for _, leg := range s.Legs(entry.Result.Path) {
			description += " " + leg.String() + "."
		}
		document.Tracks = append(document.Tracks, track{entry.Title(), description, s.Credit(), lists.Map(s.Corners(entry.Result.Path), func(n maze.Node) point {
			p := s.Position(n)
			return point{strconv.FormatFloat(p.Lat, 'f', -1, 64), strconv.FormatFloat(p.Lon, 'f', -1, 64)}
		})})
	}
	text, err := xml.MarshalIndent(document, "", " ")
	if err == nil {
		_, err = fmt.Fprintf(e.out, "%s%s\n", xml.Header, text)
	}
	return err
}
