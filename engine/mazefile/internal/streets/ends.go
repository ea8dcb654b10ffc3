package streets

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// Locate returns the position that a user means by "LAT,LON" or by a street's name.
// It refuses one that is far outside the map.
func Locate(s *maze.Streets, text string) (maze.LatLon, error) {
	fields := textfile.SplitAny(strings.ReplaceAll(text, "−", "-"), ",; ()[]°")
	if len(fields) != 2 {
		return locateStreet(s, text)
	}
	lat, errLat := strconv.ParseFloat(fields[0], 64)
	lon, errLon := strconv.ParseFloat(fields[1], 64)
	if errLat != nil || errLon != nil {
		return locateStreet(s, text)
	}
	p, swapped, advice := maze.LatLon{Lat: lat, Lon: lon}, maze.LatLon{Lat: lon, Lon: lat}, ""
	if isOnMap(s, p) {
		return p, nil
	} else if isOnMap(s, swapped) {
		advice = "; the latitude comes first, as in " + swapped.String()
	}
	if !isOnGlobe(p) {
		return p, fmt.Errorf("%s is not on the globe%s", words.Excerpt(text), advice)
	}
	nearest := s.Position(s.Nearest(p))
	return p, fmt.Errorf("%v is far outside the map: the nearest road is %s away, at %v%s", p, words.Distance(p.Distance(nearest)), nearest, advice)
}

func isOnGlobe(p maze.LatLon) bool { return math.Abs(p.Lat) <= 90 && math.Abs(p.Lon) <= 360 }

// isOnMap reports whether a position is within a kilometre of the box that holds the roads.
func isOnMap(s *maze.Streets, p maze.LatLon) bool {
	const margin = 1000
	if !isOnGlobe(p) {
		return false
	}
	// Longitudes count from one on the map, so that the box may span the date line.
	origin := s.Position(0)
	eastOf := func(q maze.LatLon) float64 { return math.Remainder(q.Lon-origin.Lon, 360) }
	south, north, west, east := origin.Lat, origin.Lat, 0.0, 0.0
	for _, way := range s.Ways() {
		for _, n := range way.Places {
			q := s.Position(n)
			south, north, west, east = min(south, q.Lat), max(north, q.Lat), min(west, eastOf(q)), max(east, eastOf(q))
		}
	}
	return p.Distance(maze.LatLon{Lat: min(max(p.Lat, south), north), Lon: origin.Lon + min(max(eastOf(p), west), east)}) <= margin
}

// locateStreet returns the middle of a street's longest stretch.
func locateStreet(s *maze.Streets, name string) (maze.LatLon, error) {
	var longest []maze.Node
	wanted := words.Fold(name)
	for _, way := range s.Ways() {
		if len(way.Places) > len(longest) && way.Name != "" && words.Fold(way.Name) == wanted {
			longest = way.Places
		}
	}
	if longest == nil {
		return maze.LatLon{}, fmt.Errorf("%q is neither a street of this map nor a position; write one as LAT,LON in degrees, such as %v", words.Excerpt(name), s.Position(0))
	}
	return s.Position(longest[len(longest)/2]), nil
}
