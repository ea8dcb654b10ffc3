package mazefile

import (
	"slices"
	"strings"
	"unicode"
)

// A role is what a column of a table of roads or places holds.
type role int

const (
	fromColumn role = iota
	toColumn
	costColumn
	oneWayColumn
	nameColumn
	xColumn
	yColumn
	latitudeColumn
	longitudeColumn
	roles
)

// headings lists the words that name each role, the likeliest first.
var headings = [roles]string{
	fromColumn:      "from source src origin start u node1 city1 name1 place1 town1 von de desde origen origem depart",
	toColumn:        "to target dst dest destination end v node2 city2 name2 place2 town2 nach hasta destino arrivee",
	costColumn:      "cost weight distance dist length km miles time minutes duration w kosten entfernung distancia peso",
	oneWayColumn:    "oneway directed",
	nameColumn:      "name place city town node id label",
	xColumn:         "x",
	yColumn:         "y",
	latitudeColumn:  "latitude lat",
	longitudeColumn: "longitude lon lng long",
}

// A header says in which column each role is: -1 if in none.
type header struct {
	column [roles]int
	width  int
}

// readHeader finds the roles among a row's headings, such as "Distance (km)".
func readHeader(fields [][]byte) header {
	isPunctuation := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }
	words := make([][]string, min(len(fields), 64))
	for i := range words {
		words[i] = strings.FieldsFunc(fold(excerpt(fields[i])), isPunctuation)
		words[i] = append(words[i], strings.Join(words[i], ""))
	}
	h := header{width: len(fields)}
	for r, names := range headings {
		h.column[r] = -1
		for _, name := range slices.Backward(strings.Fields(names)) {
			for i, heading := range slices.Backward(words) {
				if slices.Contains(heading, name) && !slices.Contains(h.column[:r], i) {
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
	return !h.isOfRoads() && h.width >= 3 && (h.isOnGlobe() || h.has(xColumn) && h.has(yColumn))
}

// field returns what a row holds in a role, or nil.
func (h header) field(row [][]byte, r role) []byte {
	if at := h.column[r]; at >= 0 && at < len(row) {
		return row[at]
	}
	return nil
}

// spare returns the first column that has no role, or -1.
func (h header) spare() int {
	for i := range h.width {
		if !slices.Contains(h.column[:], i) {
			return i
		}
	}
	return -1
}

// Rows with no heading are from, to, cost, or name, x, y.
var (
	plainRoads  = header{[roles]int{0, 1, 2, -1, -1, -1, -1, -1, -1}, 3}
	plainPlaces = header{[roles]int{-1, -1, -1, -1, 0, 1, 2, -1, -1}, 3}
)
