package trace

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/jpeg"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"edgewise/internal/lists"
	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

// A photo is a puzzle that is printed on a page and then spoiled, with its answer.
type photo struct {
	*image.RGBA
	puzzle.Puzzle
	random      *rand.Rand
	thickness   float64
	ink, ground paint.Colour
	story       string
}

func (p *photo) between(low, high float64) float64 { return low + (high-low)*p.random.Float64() }

func (p *photo) canvas() paint.Canvas { return new(paint.Raster).On(p.RGBA) }

// newPhoto prints black walls on white, with room round them.
func newPhoto(tb testing.TB, shape puzzle.Shape, cells int, corridor float64, seed uint64) *photo {
	tb.Helper()
	drawn, err := puzzle.New(puzzle.Spec{Shape: shape, Width: cells, Height: cells, Seed: seed})
	if err != nil {
		tb.Fatal(err)
	}
	side := float64(cells) * corridor
	p := &photo{RGBA: image.NewRGBA(image.Rect(0, 0, int(1.6*side), int(1.6*side))), random: rand.New(rand.NewPCG(seed, 13)),
		Puzzle: drawn.Fit(paint.Around(paint.Pt(0.8*side, 0.8*side), side/2)), ink: paint.Black, ground: paint.White, story: string(shape)}
	p.thickness = max(1.6, p.Corridor*p.between(0.07, 0.2))
	p.print()
	return p
}

func (p *photo) print() { p.RGBA = p.Image(p.Rect.Size(), p.thickness, p.ink, p.ground) }

// A flaw is one thing that happens to a maze on its way to a file.
type flaw struct {
	name   string
	chance float64
	apply  func(*photo)
}

var flaws = []flaw{
	{"coloured", 0.15, (*photo).colour}, {"dark", 0.1, (*photo).darken}, {"gaps", 0.25, (*photo).liftPen},
	{"clutter", 0.5, (*photo).clutter}, {"marks", 0.2, (*photo).mark}, {"slant", 0.6, (*photo).slant},
	{"shadow", 0.6, (*photo).shade}, {"blur", 0.6, (*photo).blur}, {"noise", 0.6, (*photo).addNoise}, {"JPEG", 0.6, (*photo).compress},
}

// randomPhoto has any shape and size, and some of the flaws.
func randomPhoto(tb testing.TB, seed uint64) *photo {
	random := rand.New(rand.NewPCG(seed, 7))
	p := newPhoto(tb, puzzle.Shapes()[seed%3], 8+random.IntN(14), 14+14*random.Float64(), seed)
	for _, f := range flaws {
		if random.Float64() < f.chance {
			p.story += " " + f.name
			f.apply(p)
		}
	}
	p.story = fmt.Sprintf("%d %s", seed, p.story)
	return p
}

func (p *photo) colour() {
	inks := []paint.Colour{paint.Hex(0xd02020), paint.Hex(0x2040c0), paint.Hex(0x208030), paint.Hex(0x909090), paint.Hex(0x8030a0)}
	p.ink, p.ground = inks[p.random.IntN(len(inks))], []paint.Colour{paint.White, paint.Hex(0xfff0b0), paint.Hex(0xd8ecff)}[p.random.IntN(3)]
	p.print()
	if p.random.IntN(3) == 0 {
		for walls := range slices.Chunk(p.Walls, 20) {
			p.canvas().Stroke(walls, p.thickness, inks[p.random.IntN(len(inks))])
		}
	}
}

func (p *photo) darken() {
	p.ink, p.ground = []paint.Colour{paint.White, paint.Hex(0xf0e060)}[p.random.IntN(2)], []paint.Colour{paint.Black, paint.Hex(0x24405c)}[p.random.IntN(2)]
	p.print()
}

func (p *photo) liftPen() {
	for range 12 {
		wall := p.Walls[p.random.IntN(len(p.Walls))]
		paint.Disc(p.canvas(), paint.Pt((wall.A.X+wall.B.X)/2, (wall.A.Y+wall.B.Y)/2), p.thickness/2+p.Corridor*p.between(0.02, 0.06), p.ground)
	}
}

// clutter adds a title, a footer, a doodle, arrows at the openings and perhaps a frame.
func (p *photo) clutter() {
	canvas, side := p.canvas(), float64(p.Rect.Dx())
	canvas.Text(paint.Pt(side/2, side*p.between(0.085, 0.11)), "Help the mouse find its cheese", paint.TextStyle{Size: side / 24, Bold: true, Colour: p.ink})
	canvas.Text(paint.Pt(side/2, side*0.9), "Name: ________  Class: 4b", paint.TextStyle{Size: side / 36, Colour: p.ink})
	var doodle []paint.Point
	for range 14 {
		doodle = append(doodle, paint.Pt(side*p.between(0.85, 0.93), side*p.between(0.6, 0.75)))
	}
	canvas.Stroke(paint.Chain(doodle), p.thickness, p.ink)
	p.pointAtOpenings()
	if p.random.IntN(2) == 0 {
		canvas.Rounded(paint.Around(paint.Pt(side/2, side/2), 0.455*side), 0, p.thickness, p.ink)
	}
}

func (p *photo) pointAtOpenings() {
	for i, door := range p.Openings {
		outwards, length := float64(2*i-1), min(1.2*p.Corridor, float64(p.Rect.Dx())/25)
		tip := paint.Pt(door.X, door.Y+outwards*p.Corridor*p.between(0.2, 0.5))
		from := func(x, y float64) paint.Segment {
			return paint.Segment{A: paint.Pt(tip.X+x*length, tip.Y+outwards*y*length), B: tip}
		}
		p.canvas().Stroke([]paint.Segment{from(0, 1), from(-0.25, 0.35), from(0.25, 0.35)}, p.thickness, p.ink)
	}
}

func (p *photo) mark() {
	if p.ink == paint.Black || p.ground == paint.Black {
		paint.Disc(p.canvas(), p.Start, 0.3*p.Corridor, paint.Hex(0x20b040))
		paint.Disc(p.canvas(), p.Goal, 0.3*p.Corridor, paint.Hex(0xe02020))
	}
}

// slant turns and tilts the page, on a table.
func (p *photo) slant() {
	half := float64(p.Rect.Dx()) / 2
	sin, cos := math.Sincos(p.between(-0.3, 0.3))
	tiltX, tiltY := p.between(-0.2, 0.2)/half, p.between(-0.2, 0.2)/half
	table, page := uint8(p.between(20, 200)), p.RGBA
	p.RGBA = image.NewRGBA(page.Rect)
	p.retouch(func(x, y, channel int, _ float64) float64 {
		u, v := float64(x)-half, float64(y)-half
		depth := 1 + tiltX*u + tiltY*v
		u, v = half+(cos*u-sin*v)/depth, half+(sin*u+cos*v)/depth
		if min(u, v) < 0 || max(u, v) >= 2*half-1 {
			return float64(table)
		}
		at, across, down := page.PixOffset(int(u), int(v))+channel, u-math.Floor(u), v-math.Floor(v)
		mix := func(i int) float64 { return float64(page.Pix[i])*(1-across) + float64(page.Pix[i+4])*across }
		return mix(at)*(1-down) + mix(at+page.Stride)*down
	})
	p.Solution = lists.Map(p.Solution, func(q paint.Point) paint.Point {
		u, v := cos*(q.X-half)+sin*(q.Y-half), cos*(q.Y-half)-sin*(q.X-half)
		depth := 1 - tiltX*u - tiltY*v
		return paint.Pt(half+u/depth, half+v/depth)
	})
}

// shade dims one side, and casts a shadow with a soft edge across the page.
func (p *photo) shade() {
	side := float64(p.Rect.Dx())
	sin, cos := math.Sincos(p.between(0, 2*math.Pi))
	fading, depth, softness, edge := p.between(0, 0.6), p.between(0.1, 0.55), p.between(0.005, 0.08), p.between(-0.25, 0.25)
	tint := [3]float64{p.between(0.8, 1), p.between(0.85, 1), p.between(0.65, 1)}
	p.retouch(func(x, y, channel int, value float64) float64 {
		beyond := ((float64(x)/side-0.5)*cos + (float64(y)/side-0.5)*sin - edge) / softness
		return (20 + 0.9*value) * tint[channel] * (1 - fading*float64(x)/side) * (1 - depth*(0.5+0.5*beyond/(1+math.Abs(beyond))))
	})
}

func (p *photo) blur() {
	for range 1 + p.random.IntN(int(p.Corridor*p.Corridor/100)+1) {
		for _, step := range []int{4, p.Stride} {
			sharp := slices.Clone(p.Pix)
			for i := step; i < len(sharp)-step; i++ {
				p.Pix[i] = uint8((int(sharp[i-step]) + 2*int(sharp[i]) + int(sharp[i+step]) + 2) / 4)
			}
		}
	}
}

func (p *photo) addNoise() {
	strength, grain := p.between(2, 9), 0.0
	p.retouch(func(_, _, channel int, value float64) float64 {
		if channel == 0 {
			grain = p.random.NormFloat64()
		}
		return value + strength*(grain+p.random.Float64()-0.5)
	})
}

func (p *photo) compress() {
	var data bytes.Buffer
	if err := jpeg.Encode(&data, p.RGBA, &jpeg.Options{Quality: 50 + p.random.IntN(40)}); err != nil {
		panic(err)
	}
	decoded, err := jpeg.Decode(&data)
	if err != nil {
		panic(err)
	}
	draw.Draw(p.RGBA, p.Rect, decoded, image.Point{}, draw.Src)
}

func (p *photo) retouch(change func(x, y, channel int, value float64) float64) {
	for i := 0; i < len(p.Pix); i += 4 {
		for channel := range 3 {
			p.Pix[i+channel] = uint8(max(0, min(255, int(change(i%p.Stride/4, i/p.Stride, channel, float64(p.Pix[i+channel]))))))
		}
		p.Pix[i+3] = 255
	}
}

func (p *photo) ends() (start, goal image.Point) {
	first, last := p.Solution[0], p.Solution[len(p.Solution)-1]
	return image.Pt(int(first.X), int(first.Y)), image.Pt(int(last.X), int(last.Y))
}

// isSolvedBy reports whether a path passes every cell of the one solution.
func (p *photo) isSolvedBy(path []image.Point) bool {
	return lists.All(p.Solution, func(cell paint.Point) bool {
		return slices.ContainsFunc(path, func(q image.Point) bool {
			return math.Hypot(float64(q.X)-cell.X, float64(q.Y)-cell.Y) <= 1.1*p.Corridor
		})
	})
}
