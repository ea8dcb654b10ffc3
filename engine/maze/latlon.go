package maze

import (
	"math"
	"strconv"
)

// earthRadius is the mean radius, in metres.
const earthRadius = 6_371_009

const radians = math.Pi / 180

// A LatLon is a position on the globe, in degrees north and east.
type LatLon struct{ Lat, Lon float64 }

// String returns the position as "LAT,LON".
func (p LatLon) String() string {
	return strconv.FormatFloat(p.Lat, 'f', -1, 64) + "," + strconv.FormatFloat(p.Lon, 'f', -1, 64)
}

// Distance returns the length in metres of the great circle to another position.
func (p LatLon) Distance(q LatLon) float64 { return p.vector().distance(q.vector()) }

// A vector leads from the middle of the globe to its surface, and is 1 long.
// Sums of vectors need no care at the date line or the poles.
type vector struct{ x, y, z float64 }

func (p LatLon) vector() vector {
	sinLat, cosLat := math.Sincos(p.Lat * radians)
	sinLon, cosLon := math.Sincos(p.Lon * radians)
	return vector{cosLat * cosLon, cosLat * sinLon, sinLat}
}

// latLon returns where a vector of any length points, to OpenStreetMap's seven decimals.
func (v vector) latLon() LatLon {
	degrees := func(angle float64) float64 { return float64(int64(math.Round(angle/radians*1e7))) / 1e7 }
	return LatLon{degrees(math.Atan2(v.z, math.Hypot(v.x, v.y))), degrees(math.Atan2(v.y, v.x))}
}

// plus returns v + k×w.
func (v vector) plus(k float64, w vector) vector {
	return vector{v.x + k*w.x, v.y + k*w.y, v.z + k*w.z}
}

func (v vector) dot(w vector) float64 { return v.x*w.x + v.y*w.y + v.z*w.z }

func (v vector) distance(w vector) float64 {
	chord := v.plus(-1, w)
	return 2 * earthRadius * math.Asin(min(1, math.Sqrt(chord.dot(chord))/2))
}

// A projection is the azimuthal equidistant one, in metres from its centre. Within
// 500 km of that no length is out by more than 0.1%, so a map keeps its proportions
// and the straight line is a tight estimate.
type projection struct{ up, east, north vector }

func projectionAbout(centre LatLon) projection {
	return projection{centre.vector(), LatLon{0, centre.Lon + 90}.vector(), LatLon{centre.Lat + 90, centre.Lon}.vector()}
}

func (p projection) flatten(v vector) Point {
	x, y := v.dot(p.east), v.dot(p.north)
	sine := math.Sqrt(x*x + y*y)
	if sine == 0 {
		return Point{Y: p.up.distance(v)}
	}
	scale := earthRadius * math.Atan2(sine, v.dot(p.up)) / sine
	return Point{x * scale, y * scale}
}
