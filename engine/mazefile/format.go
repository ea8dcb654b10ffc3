package mazefile

import (
	"slices"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/roads"
	"edgewise/engine/mazefile/internal/streets"
	"edgewise/engine/mazefile/internal/terrain"
	"edgewise/engine/mazefile/internal/textgrid"
	"edgewise/engine/mazefile/internal/tiled"
	"edgewise/internal/lists"
)

// A Format is a way of writing a maze down.
type Format string

// The formats that are read.
const (
	HeightMap Format = reader.HeightMap
	Walls     Format = reader.Walls
	Matrix    Format = reader.Matrix
	Costs     Format = reader.Costs
	Boxes     Format = reader.Boxes
	MovingAI  Format = reader.MovingAI
	JSON      Format = reader.JSON
	Bits      Format = reader.Bits
	Pyamaze   Format = reader.Pyamaze
	Tiled     Format = reader.Tiled
	Picture   Format = reader.Picture
	DIMACS    Format = reader.DIMACS
	Roads     Format = reader.Roads
	Adjacency Format = reader.Adjacency
	GraphML   Format = reader.GraphML
	DOT       Format = reader.DOT
	Streets   Format = reader.Streets
	Terrain   Format = reader.Terrain
)

// The formats of text. One with a signature outranks one that is told by the look
// of its lines. Within each list, the order decides nothing.
var (
	signedFormats = []reader.Format{
		textgrid.MovingAI, textgrid.ESRI, textgrid.Pyamaze, textgrid.Boxes, textgrid.Bits, textgrid.JSON,
		tiled.TMJ, tiled.TMX, roads.DIMACS, roads.GraphML, roads.DOT, roads.Dictionary,
		streets.XML, streets.Overpass, streets.GeoJSON, terrain.ESRI,
	}
	plainFormats = []reader.Format{
		roads.Roads, roads.Adjacency, textgrid.Matrix, textgrid.HeightMap, textgrid.Costs, textgrid.Walls,
	}
)

// Formats returns every format, in alphabetical order.
func Formats() []Format {
	names := []Format{Picture}
	for _, format := range slices.Concat(signedFormats, plainFormats) {
		names = append(names, Format(format.Name))
	}
	return lists.Distinct(names)
}
