package roads

import (
	"slices"
	"strings"

	"edgewise/internal/words"
)

// A role is what a column of a table of roads or places holds.
type role int

const (
	fromColumn role = iota
	toColumn
	nameColumn
	xColumn
	yColumn
	latitudeColumn
	longitudeColumn
	roles
)

// roleWords lists the words that name each role, the likeliest first.
var roleWords = [roles]words.Set{
	fromColumn: words.SetOf("from source src origin start u node1 city1 name1 place1 town1 von de desde origen origem depart " +
		"fromnode startnode init van"),
	toColumn: words.SetOf("to target dst dest destination end v node2 city2 name2 place2 town2 nach hasta destino arrivee " +
		"tonode endnode term naar"),
	nameColumn:      words.SetOf("name place city town node id label"),
	xColumn:         words.SetOf("x col column"),
	yColumn:         words.SetOf("y row"),
	latitudeColumn:  words.SetOf("latitude lat"),
	longitudeColumn: words.SetOf("longitude lon lng long"),
}

// notPlaceWords keep "start time" and "from_lat" from being an end of a road.
var notPlaceWords = words.SetOf("x y lat lon lng latitude longitude date time cost distance length")

// A header says in which column each role is: -1 if in none.
type header struct {
	column   [roles]int
	headings []string
}

// readHeader finds the roles among a row's headings, such as "From (city)".
func readHeader(fields []string) header {
	names := make([][]string, min(len(fields), 64))
	for i := range names {
		names[i] = words.Of(fields[i])
		names[i] = append(names[i], strings.Join(names[i], ""))
	}
	h := header{headings: slices.Clone(fields)}
	for r, likely := range roleWords {
		h.column[r] = -1
		for _, word := range slices.Backward(likely) { // so the likeliest word, and its first column, come last and win
			for i, name := range slices.Backward(names) {
				if slices.Contains(name, word) && !slices.Contains(h.column[:r], i) && (role(r) > toColumn || !notPlaceWords.HasAny(name)) {
					h.column[r] = i
				}
			}
		}
	}
	return h
}

func (h header) has(r role) bool { return h.column[r] >= 0 }

func (h header) isOfRoads() bool { return h.has(fromColumn) && h.has(toColumn) }
func (h header) isOnGlobe() bool { return h.has(latitudeColumn) && h.has(longitudeColumn) }

func (h header) isOfPlaces() bool {
	return !h.isOfRoads() && len(h.headings) >= 3 && (h.isOnGlobe() || h.has(xColumn) && h.has(yColumn))
}

func (h header) isKnown() bool { return h.isOfRoads() || h.isOfPlaces() }

// spare returns the first column that has no role, or -1.
func (h header) spare() int {
	for i := range h.headings {
		if !slices.Contains(h.column[:], i) {
			return i
		}
	}
	return -1
}

// plainPlaces is how rows with no heading give positions.
var plainPlaces = header{[roles]int{-1, -1, 0, 1, 2, -1, -1}, []string{"name", "x", "y"}}
