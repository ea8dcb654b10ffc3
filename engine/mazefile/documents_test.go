package mazefile

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/maze"
)

// A document is a file in some format, kept as cells so that it can be damaged.
// Its oracle says plainly what the cells mean, or nothing if they are not valid.
type document struct {
	format     Format
	head, foot string
	rows       [][]string
	line       func(y int, cells []string) string
	oracle     func(rows [][]string) string
}

func (d document) lines() (lines []string) {
	for y, row := range d.rows {
		lines = append(lines, d.line(y, row))
	}
	return lines
}

func (d document) text() string { return d.head + strings.Join(d.lines(), "\n") + "\n" + d.foot }

// meaning writes a maze as the oracles do: its roads in order, or its rows.
func meaning(m maze.Maze) string {
	var parts []string
	if m.Graph != nil {
		for _, arc := range m.Graph.Arcs() {
			parts = append(parts, fmt.Sprint(m.Graph.Name(arc.From), ">", m.Graph.Name(arc.To), "=", arc.Cost))
		}
		return strings.Join(slices.Sorted(slices.Values(parts)), " ")
	}
	for n, tile := range m.Grid.Tiles() {
		value := float64(tile)
		if m.Grid.Terrain() == maze.Flat || m.Grid.Terrain() == maze.Costs {
			value = m.Grid.Cost(maze.Node(n))
		}
		if m.HasElevations() {
			value = float64(m.Grid.Elevations()[n])
		}
		parts = append(parts, fmt.Sprint(value))
	}
	return fmt.Sprint(m.Grid.Width(), parts)
}

// gridOracle gives each cell the value that read says it has.
func gridOracle(read func(cell string) (float64, bool)) func([][]string) string {
	return func(rows [][]string) string {
		var parts []string
		for _, row := range rows {
			for _, cell := range row {
				value, ok := read(cell)
				if !ok || len(row) != len(rows[0]) {
					return ""
				}
				parts = append(parts, fmt.Sprint(value))
			}
		}
		return fmt.Sprint(len(rows[0]), parts)
	}
}

func wallOrFloor(wall, floor string) func([][]string) string {
	return gridOracle(func(cell string) (float64, bool) {
		return map[string]float64{wall: math.Inf(1), floor: 1}[cell], cell == wall || cell == floor
	})
}

func plainCost(cell string) (float64, bool) {
	cost, err := strconv.ParseFloat(cell, 64)
	return cost, err == nil && cost >= 0
}

// roadOracle reads rows of from, to and cost.
func roadOracle(bothWays bool) func([][]string) string {
	return func(rows [][]string) string {
		var parts []string
		for _, row := range rows {
			if len(row) != 3 {
				return ""
			}
			cost, ok := plainCost(row[2])
			if !ok {
				return ""
			}
			if parts = append(parts, fmt.Sprint(row[0], ">", row[1], "=", cost)); bothWays {
				parts = append(parts, fmt.Sprint(row[1], ">", row[0], "=", cost))
			}
		}
		return strings.Join(slices.Sorted(slices.Values(parts)), " ")
	}
}

// tableOracle reads rows of a name and its distances, under a header of all the names.
func tableOracle(names []string) func([][]string) string {
	return func(rows [][]string) string {
		var roads [][]string
		for _, row := range rows {
			if len(row) != len(names)+1 || len(rows) != len(names) {
				return ""
			}
			for i, cost := range row[1:] {
				if names[i] != row[0] {
					roads = append(roads, []string{row[0], names[i], cost})
				}
			}
		}
		return roadOracle(false)(roads)
	}
}

func joined(between string) func(int, []string) string {
	return func(_ int, cells []string) string { return strings.Join(cells, between) }
}

// filled puts the cells into a layout's %s. Those left over go in with the last.
func filled(layout string) func(int, []string) string {
	return func(_ int, cells []string) string {
		line := layout
		for i, cell := range cells {
			if strings.Count(line, "%s") == 1 {
				return strings.Replace(line, "%s", strings.Join(cells[i:], " "), 1)
			}
			line = strings.Replace(line, "%s", cell, 1)
		}
		return strings.ReplaceAll(line, "%s", "")
	}
}

func jsonRow(y int, cells []string) string {
	return strings.Repeat(",", min(y, 1)) + "[" + strings.Join(cells, ", ") + "]"
}

func tabulate(width, height int, cell func(x, y int) string) [][]string {
	rows := make([][]string, height)
	for y := range rows {
		for x := range width {
			rows[y] = append(rows[y], cell(x, y))
		}
	}
	return rows
}

// documents returns a valid file in each format of text.
func documents(random *rand.Rand) []document {
	return slices.Concat(gridDocuments(random), boxDocuments(random), roadDocuments(random), terrainDocuments(random), streetDocuments(random))
}

func randomCorridors(random *rand.Rand) *maze.Grid {
	m, _ := maze.Generate(context.Background(), maze.Wilson, 11+2*random.IntN(3), 9+2*random.IntN(3), random.Uint64(), nil)
	return m.Grid
}

func gridDocuments(random *rand.Rand) []document {
	grid := randomCorridors(random)
	width, height := grid.Width(), grid.Height()
	walls := func(wall, floor string) [][]string {
		return tabulate(width, height, func(x, y int) string {
			return map[bool]string{true: wall, false: floor}[grid.At(maze.Cell{X: x, Y: y}).Blocked()]
		})
	}
	digits := func() [][]string {
		return tabulate(7, 6, func(_, _ int) string { return strconv.Itoa(1 + random.IntN(9)) })
	}
	costs := func() [][]string {
		return tabulate(7, 6, func(_, _ int) string { return fmt.Sprint(float64(1+random.IntN(400)) / 4) })
	}
	letters := tabulate(9, 6, func(_, _ int) string { return string(rune('a' + random.IntN(26))) })
	heights := gridOracle(func(cell string) (float64, bool) {
		return float64(append([]byte(cell), 0)[0] - 'a'), len(cell) == 1 && cell >= "a" && cell <= "z"
	})
	digitCosts := gridOracle(func(cell string) (float64, bool) { cost, ok := plainCost(cell); return cost, ok && len(cell) == 1 })
	size := fmt.Sprintf(`"width": %d, "height": %d`, width, height)
	withCommas := func(y int, cells []string) string { return strings.Repeat(",", min(y, 1)) + strings.Join(cells, ",") }
	return []document{
		{Walls, "", "", walls("#", "."), joined(""), wallOrFloor("#", ".")},
		{Matrix, "", "", walls("1", "0"), joined(oneOf(random, ",", " ", ";", "\t")), wallOrFloor("1", "0")},
		{HeightMap, "", "", letters, joined(""), heights},
		{Costs, "", "", digits(), joined(""), digitCosts},
		{Costs, "", "", digits(), joined(oneOf(random, ",", " ")), gridOracle(plainCost)},
		{Costs, "", "", costs(), joined(oneOf(random, ",", " ", ";", "\t")), gridOracle(plainCost)},
		{Costs, "edgewise-maze 2 format=costs size=7x6 moves=4\n", "", costs(), joined(" "), gridOracle(plainCost)},
		{MovingAI, fmt.Sprintf("type octile\nheight %d\nwidth %d\nmap\n", height, width), "", walls("@", "."), joined(""), wallOrFloor("@", ".")},
		{JSON, "{\"grid\": [\n", "]}\n", walls("1", "0"), jsonRow, wallOrFloor("1", "0")},
		{JSON, "{\"costs\": [\n", "]}\n", costs(), jsonRow, gridOracle(plainCost)},
		{Tiled, fmt.Sprintf("<map width=\"%d\" height=\"%d\">\n<layer name=\"walls\">\n<data encoding=\"csv\">\n", width, height),
			"</data></layer></map>\n", walls("7", "0"), withCommas, wallOrFloor("7", "0")},
		{Tiled, "{" + size + ",\n\"layers\": [{\"type\": \"tilelayer\", \"name\": \"walls\", \"data\": [\n", "]}]}\n", walls("7", "0"), withCommas, wallOrFloor("7", "0")},
	}
}

func boxDocuments(random *rand.Rand) []document {
	grid := randomCorridors(random)
	width, height := grid.Width()/2, grid.Height()/2
	sides := func(x, y int) maze.Tile { return sidesWalled(grid, maze.Cell{X: 2*x + 1, Y: 2*y + 1}) }
	hex := tabulate(width, height, func(x, y int) string { return fmt.Sprintf("%X", sides(x, y)) })
	hexOracle := gridOracle(func(cell string) (float64, bool) {
		bits, err := strconv.ParseUint(cell, 16, 4)
		return float64(bits), err == nil && len(cell) == 1
	})
	listed := tabulate(5, width*height, func(field, n int) string {
		if field == 0 {
			return fmt.Sprintf(`"(%d, %d)"`, n/width+1, n%width+1)
		}
		return strconv.Itoa(int(^sides(n%width, n/width) >> (field - 1) & 1))
	})
	listOracle := func(rows [][]string) string {
		cells := make([]string, len(rows))
		for n, row := range rows {
			open, err := strconv.ParseUint(strings.Join(slices.Collect(backward(row[1:])), ""), 2, 4)
			if cells[n] = fmt.Sprintf("%X", 15-open); err != nil || len(row) != 5 || len(rows) != len(listed) || row[0] != listed[n][0] {
				return ""
			}
		}
		return hexOracle(slices.Collect(slices.Chunk(cells, width)))
	}
	drawn := tabulate(grid.Width(), grid.Height(), func(x, y int) string {
		if x%2+y%2 > 0 && !grid.At(maze.Cell{X: x, Y: y}).Blocked() {
			return " "
		}
		return [2][2]string{{"+", "-"}, {"|", " "}}[y%2][x%2]
	})
	drawingOracle := func(rows [][]string) string {
		isWall := func(x, y int) int {
			return map[bool]int{true: 1}[x < len(rows[y]) && (rows[y][x] == "-" || rows[y][x] == "|")]
		}
		return hexOracle(tabulate(width, len(rows)/2-1+len(rows)%2, func(x, y int) string {
			x, y = 2*x+1, 2*y+1
			return fmt.Sprintf("%X", isWall(x, y-1)|isWall(x+1, y)<<1|isWall(x, y+1)<<2|isWall(x-1, y)<<3)
		}))
	}
	return []document{
		{Bits, "", "", hex, joined(""), hexOracle},
		{Pyamaze, "  cell  ,N,E,S,W\n", "", listed, joined(","), listOracle},
		{Boxes, "", "", drawn, joined(""), drawingOracle},
	}
}

func backward(cells []string) iter.Seq[string] {
	reversed := slices.Clone(cells)
	slices.Reverse(reversed)
	return slices.Values(reversed)
}

func roadDocuments(random *rand.Rand) []document {
	names := oneOf(random, strings.Fields("A B C D E F"), strings.Fields("Arad Sibiu Lugoj Deva Iasi Craiova"))
	cost := func() string { return strconv.Itoa(10 + random.IntN(80)) }
	// A ring gives each place one road out, and one in.
	roads := func(names []string) [][]string {
		return tabulate(3, len(names), func(field, n int) string { return []string{names[n], names[(n+1)%len(names)], cost()}[field] })
	}
	distances := tabulate(len(names)+1, len(names), func(x, y int) string {
		return map[bool]string{true: names[y], false: map[bool]string{true: "0", false: cost()}[x == y+1]}[x == 0]
	})
	entry := func(y int, cells []string) string {
		return strings.Repeat(",", min(y, 1)) + filled(`"%s": {"%s": %s}`)(y, cells)
	}
	return []document{
		{Roads, "", "", roads(names), joined(oneOf(random, ",", ";", " ")), roadOracle(true)},
		{Roads, "from,to,km\n", "", roads(names), joined(","), roadOracle(true)},
		{Roads, "source,target,weight,oneway\n", "", roads(names), filled("%s,%s,%s,yes"), roadOracle(false)},
		{Roads, "," + strings.Join(names, ",") + "\n", "", distances, joined(","), tableOracle(names)},
		{Roads, "edgewise-maze 3 format=roads places=6 roads=6\nname,end\n" + strings.Join(names, ",\n") + ",\n\nfrom,to,cost,oneway\n", "",
			roads(names), filled("%s,%s,%s,no"), roadOracle(true)},
		{DIMACS, "p sp 6 6\n", "", roads(strings.Fields("1 2 3 4 5 6")), filled("a %s %s %s"), roadOracle(false)},
		{Adjacency, "", "", roads(names), filled(oneOf(random, "%s: %s %s", "%s -> %s (%s)")), roadOracle(false)},
		{Adjacency, "{\n", "}\n", roads(names), entry, roadOracle(false)},
		{DOT, "digraph roads {\n", "}\n", roads(names), filled(`"%s" -> "%s" [weight="%s"];`), roadOracle(false)},
		{GraphML, "<graphml>\n<key id=\"d0\" for=\"edge\" attr.name=\"weight\"/>\n<graph edgedefault=\"directed\">\n<node id=\"" +
			strings.Join(names, "\"/><node id=\"") + "\"/>\n", "</graph></graphml>\n",
			roads(names), filled(`<edge source="%s" target="%s"><data key="d0">%s</data></edge>`), roadOracle(false)},
	}
}
