// Package town makes up a town in OpenStreetMap's XML, for tests, benchmarks and
// pictures that must not use real data.
package town

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// Credit is what the file says of its origin.
const Credit = "An imaginary town"

// A Plan says which town to make.
type Plan struct {
	Blocks   int // from the centre to the outskirts; 14 makes a market town, and 250 a million places
	Seed     uint64
	Lat, Lon float64 // of the centre
}

// Sample is the town of the gallery. It lies in the Atlantic, so that it is taken for no real one.
var Sample = Plan{Blocks: 14, Seed: 1, Lat: 47, Lon: -20}

const (
	block           = 95 // metres
	metresPerDegree = 111_195
	mainEvery       = 6 // blocks
)

// A corner is a point of the street grid, in thirds of a block from the centre.
type corner struct{ x, y int }

const thirds = 3

type builder struct {
	Plan
	random      *rand.Rand
	phases      [8]float64
	ids         map[corner]int
	nodes, ways bytes.Buffer
	wayCount    int
}

// XML returns the town: a bent grid with main roads, a ring road, two avenues, one-way
// streets in the centre, a park, and a river that only the main roads cross.
func (p Plan) XML() []byte {
	b := &builder{Plan: p, random: rand.New(rand.NewPCG(p.Seed, 0)), ids: map[corner]int{}}
	for i := range b.phases {
		b.phases[i] = 2 * math.Pi * b.random.Float64()
	}
	reach := p.Blocks * 5 / 4
	for i := -reach; i <= reach; i++ {
		b.street(corner{-reach, i}, corner{1, 0}, 2*reach, i, "Street")
		b.street(corner{i, -reach}, corner{0, 1}, 2*reach, i, "Lane")
	}
	b.road(corner{0, 0}, corner{1, 1}, p.Blocks*4/5, tags("secondary", "Station Avenue"))
	b.road(corner{0, 0}, corner{-1, 1}, p.Blocks*4/5, tags("secondary", "Castle Avenue"))
	b.ringRoad(p.Blocks * 3 / 4)
	return fmt.Appendf(nil, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<osm version=\"0.6\" copyright=%q>\n%s%s</osm>\n", Credit, &b.nodes, &b.ways)
}

func tags(highway, name string, more ...string) string {
	pairs, text := append([]string{"highway", highway, "name", name}, more...), ""
	for i := 0; i < len(pairs); i += 2 {
		if pairs[i+1] != "" {
			text += fmt.Sprintf("<tag k=%q v=%q/>", pairs[i], pairs[i+1])
		}
	}
	return text
}

var names = strings.Fields("Market Mill Church Orchard Bridge Meadow Chapel Willow Garden Forge Quarry Abbey Harbour Linden Weaver " +
	"Cooper Spring Heath Alder Priory Tanner Barley Hazel Beacon Well Larch Fuller")

// street lays one line of the grid, a block at a time, and joins the blocks that are alike.
func (b *builder) street(from, step corner, blocks, number int, kind string) {
	name := names[(number%len(names)+len(names)+11*step.y)%len(names)] + " "
	begin, current := from, ""
	for i, length := 0, 0; i <= blocks; i++ {
		at, next := corner{from.x + i*step.x, from.y + i*step.y}, ""
		if i < blocks {
			next = b.kindOfBlock(at, step, number, name, kind)
		}
		if length++; next != current {
			if current != "" {
				b.road(begin, step, length, current)
			}
			begin, current, length = at, next, 0
		}
	}
}

// kindOfBlock returns the tags of one block of a street, or nothing where there is a gap.
func (b *builder) kindOfBlock(at, step corner, number int, name, kind string) string {
	x, y, size := float64(at.x)+float64(step.x)/2, float64(at.y)+float64(step.y)/2, float64(b.Blocks)
	angle := math.Atan2(y, x)
	out := math.Hypot(x, y) / size / (1 + 0.1*math.Sin(3*angle+b.phases[0]) + 0.07*math.Sin(5*angle+b.phases[1]))
	offRiver := math.Abs(y + size*(0.25+0.12*math.Sin(3*x/size+b.phases[2])))
	isMain := number%mainEvery == 0
	switch chance := b.random.Float64(); {
	case number == 0:
		return tags("primary", name+"Road")
	case out > 1.05 || offRiver < 0.9 && (!isMain || step.y == 0):
		return ""
	case isMain:
		return tags("tertiary", name+"Road")
	case math.Hypot(x/size-0.42, y/size-0.14) < 0.17:
		return tags("footway", "")
	case chance < 0.06+0.42*math.Pow(out, 4):
		return ""
	case chance > 0.95:
		return tags("footway", "")
	case out < 0.3:
		return tags("residential", name+kind, "oneway", [...]string{"yes", "-1"}[number&1])
	case chance > 0.8:
		side := corner{thirds*at.x + step.x, thirds*at.y + step.y}
		b.way(tags("service", ""), side, corner{side.x + step.y, side.y + step.x}, corner{side.x + step.y + step.x, side.y + step.x + step.y})
	}
	return tags("residential", name+kind)
}

func (b *builder) ringRoad(radius int) {
	cut := radius / 2
	at := corner{cut - radius, -radius}
	for i, step := range []corner{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
		blocks := [...]int{2 * (radius - cut), cut}[i%2]
		b.road(at, step, blocks, tags("trunk", "Ring Road"))
		at = corner{at.x + blocks*step.x, at.y + blocks*step.y}
	}
}

// road lays a way along some blocks. Its start is in whole blocks.
func (b *builder) road(from, step corner, blocks int, tags string) {
	corners := make([]corner, thirds*blocks+1)
	for i := range corners {
		corners[i] = corner{thirds*from.x + i*step.x, thirds*from.y + i*step.y}
	}
	b.way(tags, corners...)
}

func (b *builder) way(tags string, corners ...corner) {
	b.wayCount++
	fmt.Fprintf(&b.ways, `<way id="%d">`, b.wayCount)
	for _, c := range corners {
		if b.ids[c] == 0 {
			b.ids[c] = len(b.ids) + 1
			lat, lon := b.position(c)
			fmt.Fprintf(&b.nodes, "<node id=\"%d\" lat=\"%.7f\" lon=\"%.7f\"/>\n", b.ids[c], lat, lon)
		}
		fmt.Fprintf(&b.ways, `<nd ref="%d"/>`, b.ids[c])
	}
	fmt.Fprintf(&b.ways, "%s</way>\n", tags)
}

// position bends the grid with a few long waves, and stretches it eastwards to suit a screen.
func (b *builder) position(c corner) (lat, lon float64) {
	x, y := float64(c.x)/thirds, float64(c.y)/thirds
	east := 1.25*x + 0.2*y + 1.3*math.Sin(y/5+b.phases[3]) + 0.4*math.Sin((x+y)/2.7+b.phases[4])
	north := 0.85*y - 0.08*x + 1.2*math.Sin(x/6+b.phases[5]) + 0.3*math.Sin((x-y)/2.3+b.phases[6])
	lon = b.Lon + east*block/metresPerDegree/math.Cos(b.Lat*math.Pi/180)
	return b.Lat + north*block/metresPerDegree, math.Remainder(lon, 360)
}
