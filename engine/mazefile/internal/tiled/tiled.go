// Package tiled reads the maps of the Tiled editor, as XML (.tmx) or JSON (.tmj).
// Layers may be CSV or base64, plain or packed with zlib, gzip or zstd.
package tiled

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// A tileMap is what either spelling of a map holds.
type tileMap struct {
	line          int
	width, height int
	orientation   string
	infinite      bool
	layers        []layer
	others        []string // the names of layers of objects and pictures
}

var (
	wallWords = words.SetOf("wall walls collision collisions collide collides collider colliders collidable " +
		"block blocks blocked blocking blocker blockers obstacle obstacles solid solids")
	notWallWords = words.SetOf("no non not decor decoration decorations shadow shadows")
)

func isForWalls(name string) bool {
	return wallWords.HasAny(words.Of(name)) && !notWallWords.HasAny(words.Of(name))
}

func (m *tileMap) check() error {
	switch {
	case m.infinite:
		return errors.New(`an infinite map is not read; untick "Infinite" in its properties and save it again`)
	case m.orientation == "hexagonal" || m.orientation == "staggered":
		return fmt.Errorf("the map is %s, and only a grid of squares is read", m.orientation)
	case len(m.layers) == 0:
		return errors.New("the map has no layer of tiles")
	}
	if err := maze.CheckSize(m.width, m.height); err != nil {
		return err
	}
	if isPacked := func(l layer) bool { return l.compression != "" }; slices.ContainsFunc(m.layers, isPacked) &&
		m.width*m.height > inputfile.MaxUnpackedBytes/bytesPerTile/len(m.layers) {
		return inputfile.ErrUnpacksTooLarge
	}
	return nil
}

// read blocks every cell that has a tile in a layer of walls. The user may name
// other layers, or the numbers of tiles.
func (m *tileMap) read(in *reader.Input) (*reader.Result, error) {
	if err := m.check(); err != nil {
		return nil, inputfile.At(m.line, err)
	}
	named := strings.Split(in.Options.Walls, ",")
	var tiles []maze.Tile
	var used, unused []string
	for _, l := range m.layers {
		blocks := func(id tileID) bool { return id != 0 }
		switch isNamed := func(name string) bool { return strings.EqualFold(strings.TrimSpace(name), l.name) }; {
		case in.Options.Walls == "" && isForWalls(l.name), isNamed(in.Options.Walls), in.Options.Walls != "" && slices.ContainsFunc(named, isNamed):
			used = append(used, l.name)
		case strings.Trim(in.Options.Walls, "0123456789,") == "" && in.Options.Walls != "":
			blocks, used = func(id tileID) bool { return slices.Contains(named, strconv.Itoa(int(id))) }, named
		default:
			unused = append(unused, l.name)
			continue
		}
		err := l.each(in, m.width*m.height, func(n int, id tileID) {
			if n == len(tiles) { // they grow as they are read, since the stated size may be false
				tiles = append(tiles, maze.Floor)
			}
			if blocks(id) {
				tiles[n] = maze.Wall
			}
		})
		if err != nil {
			return nil, err
		}
	}
	switch {
	case used == nil && in.Options.Walls != "":
		return nil, inputfile.Errorf(m.line, "no layer is named %q; the layers are %s", in.Options.Walls, words.Quoted(unused))
	case used == nil:
		return nil, m.ask(in)
	}
	if unused = append(unused, m.others...); len(unused) > 0 {
		in.Notef("left out the layers %s", words.Quoted(unused))
	}
	grid, err := maze.NewGrid(m.width, m.height, maze.Flat, tiles)
	if err != nil {
		return nil, err
	}
	result := reader.GridResult(grid, reader.Tiled, "Tiled map, walls "+words.Quoted(used))
	result.Walls = strings.Join(used, ",")
	return result.SetEnds(reader.End{}, reader.End{}), nil
}

// ask offers each layer that has empty cells, or else the commonest tiles.
func (m *tileMap) ask(in *reader.Input) error {
	const mostTiles, mostCounted = 4, 1 << 10
	var choices []reader.Choice
	counts := map[tileID]int{}
	for _, l := range m.layers {
		hasGaps := false
		err := l.each(in, m.width*m.height, func(_ int, id tileID) {
			if hasGaps = hasGaps || id == 0; id != 0 && (len(counts) < mostCounted || counts[id] > 0) {
				counts[id]++
			}
		})
		if err != nil {
			return err
		}
		if hasGaps && l.name != "" {
			choices = append(choices, in.Options.WithWalls(l.name))
		}
	}
	if len(choices) > 0 {
		return reader.Ask(m.layers[0].line, "no layer of tiles is named for walls or collision: which one blocks?", reader.WallSetting, choices...)
	}
	commonest := slices.SortedFunc(maps.Keys(counts), func(a, b tileID) int { return cmp.Or(counts[b]-counts[a], cmp.Compare(a, b)) })
	for _, id := range commonest[:min(len(commonest), mostTiles)] {
		choices = append(choices, in.Options.WithWalls(strconv.Itoa(int(id))))
	}
	if len(choices) == 0 {
		return inputfile.Errorf(m.line, "the map has no tiles")
	}
	return reader.Ask(m.layers[0].line, "no layer of tiles is named for walls or collision: which tiles block?", reader.WallSetting, choices...)
}
