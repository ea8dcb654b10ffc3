package maze

import (
	"errors"
	"fmt"
	"slices"
)

// MaxCells is the size of the largest grid.
const MaxCells = 16384 * 16384

// Terrain says what the tiles of a grid mean.
type Terrain uint8

const (
	// Flat tiles are Floor or Wall, and a step costs 1.
	Flat Terrain = iota
	// Heights are 0 to MaxHeight. A step costs 1 and climbs at most one level.
	Heights
	// Costs are 0 to MaxCost, or Layered, each paid on entering its cell.
	Costs
	// Boxes have thin walls between cells: a tile is a set of WallNorth,
	// WallEast, WallSouth and WallWest. Both cells beside a wall carry it.
	Boxes
	// Elevations are real ground, whose tiles are Floor or Wall. A step costs the
	// seconds that it takes to walk: see [NewElevationGrid].
	Elevations
)

// A Tile is what one cell holds. Wall and Outside block it in any terrain.
type Tile uint8

// The tiles with names.
const (
	Floor     Tile = 0
	MaxCost   Tile = 9
	MaxHeight Tile = 25
	Layered   Tile = 253 // a cost that no tile can hold: see [Grid.Cost]
	Outside   Tile = 254 // the margin round an outlined picture
	Wall      Tile = 255
)

// The sides of a cell in Boxes terrain.
const (
	WallNorth Tile = 1 << iota
	WallEast
	WallSouth
	WallWest
)

// Blocked reports whether no path may enter the tile.
func (t Tile) Blocked() bool { return t >= Outside }

// A Grid is a rectangle of tiles.
type Grid struct {
	width, height int
	terrain       Terrain
	tiles         []Tile
	layer         []float64 // the costs of Layered tiles, by node; or nil

	elevations            []float32 // by node; nil in any other terrain
	cellWidth, cellHeight float64
	lowest, highest       float64
}

// CheckSize returns an error if no grid can have this size.
func CheckSize(width, height int) error {
	if width < 1 || height < 1 {
		return fmt.Errorf("a maze of %d×%d has no cells", width, height)
	}
	if width > MaxCells/height {
		return fmt.Errorf("%d×%d is more than the limit of 16,384×16,384 cells", width, height)
	}
	return nil
}

// NewGrid returns a grid of the tiles, given row by row. It keeps the slice,
// which the caller must not change afterwards. For costs above MaxCost, use
// [NewCostGrid].
func NewGrid(width, height int, terrain Terrain, tiles []Tile) (*Grid, error) {
	if err := CheckSize(width, height); err != nil {
		return nil, err
	}
	if len(tiles) != width*height {
		return nil, fmt.Errorf("%d tiles do not fill a %d×%d grid", len(tiles), width, height)
	}
	if terrain == Elevations {
		return nil, errors.New("a grid of elevations is made by NewElevationGrid")
	}
	if terrain == Costs {
		if n := slices.IndexFunc(tiles, func(t Tile) bool { return t > MaxCost && !t.Blocked() }); n >= 0 {
			return nil, fmt.Errorf("a tile holds a cost of at most %d, not %d", MaxCost, tiles[n])
		}
	}
	return &Grid{width: width, height: height, terrain: terrain, tiles: tiles}, nil
}

// Width returns the number of columns.
func (g *Grid) Width() int { return g.width }

// Height returns the number of rows.
func (g *Grid) Height() int { return g.height }

// Terrain returns what the tiles mean.
func (g *Grid) Terrain() Terrain { return g.terrain }

// Tiles returns every tile, indexed by Node. The caller must not change them.
func (g *Grid) Tiles() []Tile { return g.tiles }

// Contains reports whether the cell is in the grid.
func (g *Grid) Contains(c Cell) bool {
	return uint(c.X) < uint(g.width) && uint(c.Y) < uint(g.height)
}

// Node returns the node of a cell in the grid.
func (g *Grid) Node(c Cell) Node { return Node(c.Y*g.width + c.X) }

// Cell returns the cell of a node.
func (g *Grid) Cell(n Node) Cell { return Cell{int(n) % g.width, int(n) / g.width} }

// At returns a cell's tile: Outside for a cell beyond the grid.
func (g *Grid) At(c Cell) Tile {
	if !g.Contains(c) {
		return Outside
	}
	return g.tiles[g.Node(c)]
}

// Edit returns a copy of the grid whose tiles were passed to change. A void
// stays a wall, since it has no elevation to walk on.
func (g *Grid) Edit(change func(tiles []Tile)) *Grid {
	edited := *g
	edited.tiles = slices.Clone(g.tiles)
	change(edited.tiles)
	edited.wallVoids()
	return &edited
}
