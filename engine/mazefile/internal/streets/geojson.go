package streets

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/paulmach/osm"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/literal"
	"edgewise/internal/words"
)

// GeoJSON is lines that meet where they share a point. If any has a highway
// property, the properties are OpenStreetMap's tags; if none has, each line is a street.
var GeoJSON = reader.Format{Name: reader.Streets, Read: readGeoJSON, Recognise: func(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.BeginsObject() && geoType.Match(head(in)) && geoContent.Match(head(in)))
}}

var (
	geoType    = regexp.MustCompile(`["']type["']\s*:\s*["'](Feature|FeatureCollection|GeometryCollection|(Multi)?LineString)["']`)
	geoContent = regexp.MustCompile(`["'](features|geometry|geometries|coordinates)["']\s*:`)
	osmFeature = regexp.MustCompile(`^(way/|w)\d+$`)
	// firstListed is the start of a list of Python's, which OSMnx saves as text in a GeoPackage.
	firstListed = regexp.MustCompile(`^\[(?:'([^']*)'|"([^"]*)"),.*\]$`)
	// otherTag is how GDAL and QGIS write the tags that have no column.
	otherTag = regexp.MustCompile(`"([^"]*)"=>"([^"]*)"`)
)

// A line is a LineString with the properties of its feature.
type line struct {
	points literal.Value
	tags   osm.Tags
}

type geoExtract struct {
	extract
	lines  []line
	others int // geometries that are not lines
}

func readGeoJSON(in *reader.Input) (*reader.Result, error) {
	e := &geoExtract{extract: extract{in: in}}
	title, text, found := literal.Find(in.Text)
	if !found {
		return nil, errors.New("this is neither an OpenStreetMap extract nor GeoJSON")
	}
	title.Skip(&in.Notes, "a title")
	for found { // a feature a line is GeoJSON too
		value, rest, err := literal.Parse(text, &in.Notes)
		if err != nil {
			return nil, err
		}
		if err := e.collect(value, nil); err != nil {
			return nil, err
		}
		next := rest.From(len(rest.Text) - len(bytes.TrimLeft(rest.Text, " \t\n\x1e,")))
		if text, found = next, bytes.HasPrefix(next.Text, []byte("{")); !found {
			rest.Skip(&in.Notes, "following the JSON")
		}
	}
	if len(e.lines) == 0 {
		return nil, errors.New("the GeoJSON has no roads: none of its features is a LineString or a MultiLineString")
	}
	if err := e.addLines(); err != nil {
		return nil, err
	}
	return e.result("GeoJSON streets")
}

// collect finds the lines in an object, and any sign of whose they are.
func (e *geoExtract) collect(value literal.Value, tags osm.Tags) error {
	object := members(value)
	e.creditAs(cmp.Or(object["attribution"].Text(), object["copyright"].Text()))
	var parts []literal.Value
	switch kind := object["type"].Text(); kind {
	case "FeatureCollection":
		parts = items(object["features"])
	case "GeometryCollection":
		parts = items(object["geometries"])
	case "Feature":
		tags, parts = tagsOf(object["properties"]), []literal.Value{object["geometry"]}
		if e.credit == "" && (osmFeature.MatchString(object["id"].Text()) || tags.HasTag("@id") || tags.HasTag("osm_id") || tags.HasTag("osmid")) {
			e.credit = osmCredit
		}
	case "LineString":
		e.lines = append(e.lines, line{object["coordinates"], tags})
	case "MultiLineString":
		for _, points := range object["coordinates"].Parts() {
			e.lines = append(e.lines, line{points, tags})
		}
	case "Point", "MultiPoint", "Polygon", "MultiPolygon":
		e.others++
	default:
		if value.Exists() {
			return inputfile.Errorf(value.Line, "%q is not a type of GeoJSON", words.Excerpt(kind))
		}
		e.others++
	}
	for _, part := range parts {
		if err := e.collect(part, tags); err != nil {
			return err
		}
	}
	return e.in.Ctx.Err()
}

// tagsOf returns some properties as tags, from wherever each program puts them.
func tagsOf(properties literal.Value) (tags osm.Tags) {
	for key, value := range properties.Parts() {
		if value.IsArray() { // OSMnx lists the values of the ways that it has merged
			value = value.First()
		}
		switch key = strings.ToLower(key); {
		case key == "tags":
			tags = append(tags, tagsOf(value)...)
		case key == "other_tags":
			for _, tag := range otherTag.FindAllStringSubmatch(value.Text(), -1) {
				tags = append(tags, osm.Tag{Key: tag[1], Value: tag[2]})
			}
		case value.Exists() && value.IsScalar():
			text := value.Text()
			if first := firstListed.FindStringSubmatch(text); first != nil {
				text = first[1] + first[2]
			}
			tags = append(tags, osm.Tag{Key: key, Value: text})
		}
	}
	if tags.HasTag("fclass") && tags.HasTag("osm_id") { // Geofabrik's shapefiles, converted
		oneway := map[string]string{"F": "yes", "T": "-1", "B": "no"}[tags.Find("oneway")]
		tags = slices.Insert(tags, 0, osm.Tag{Key: "highway", Value: tags.Find("fclass")}, osm.Tag{Key: "oneway", Value: oneway})
	}
	return tags
}

func (e *geoExtract) addLines() error {
	untagged := lists.Count(e.lines, func(l line) bool { return l.tags.Find("highway") == "" })
	isPlain := untagged == len(e.lines)
	if isPlain {
		e.in.Notef("no line has a highway property, so each is taken for a street")
	} else if untagged > 0 {
		e.in.Notef("left out %s with no highway property", words.Counted(untagged, "line"))
	}
	if e.others > 0 {
		e.in.Notef("left out %s with no line", words.Counted(e.others, "feature"))
	}
	e.in.Notef("lines are joined only where they share a point")
	counter := e.in.Counter("Reading", len(e.lines)*100)
	var refs []osm.NodeID
	for _, l := range e.lines {
		if !l.points.IsArray() {
			return inputfile.Errorf(l.points.Line, "a line needs a list of coordinates")
		}
		refs = refs[:0]
		for _, point := range l.points.Parts() {
			id, err := e.readPoint(point)
			if err != nil {
				return inputfile.At(point.Line, err)
			}
			refs = append(refs, id)
		}
		if isPlain {
			l.tags = slices.Concat(osm.Tags{{Key: "highway", Value: "road"}}, l.tags)
		}
		if err := cmp.Or(e.addWay(l.tags, refs), counter.Add(100)); err != nil {
			return err
		}
	}
	return nil
}

func (e *geoExtract) readPoint(point literal.Value) (osm.NodeID, error) {
	var numbers []float64
	for _, part := range point.Parts() {
		if number, err := strconv.ParseFloat(part.Text(), 64); err == nil && len(numbers) < 2 {
			numbers = append(numbers, number)
		} else {
			break
		}
	}
	if len(numbers) < 2 {
		return noID, fmt.Errorf("a point is [longitude, latitude], not %s", words.Excerpt(oneLine(point.Text())))
	}
	switch lon, lat := numbers[0], numbers[1]; {
	case math.Abs(lon) <= 90 && math.Abs(lat) > 90 && math.Abs(lat) <= 180:
		return noID, fmt.Errorf("[%v, %v] is not on the globe; GeoJSON gives the longitude first", lon, lat)
	case math.Abs(lon) > 360 || math.Abs(lat) > 90:
		return noID, fmt.Errorf("[%.10g, %.10g] is not a longitude and a latitude, so the map is projected; save it in WGS 84 (EPSG:4326)", lon, lat)
	default:
		return e.addNode(noID, lat, lon)
	}
}
