package svg

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/draw"
	"golang.org/x/image/math/f64"
	"golang.org/x/image/math/fixed"

	"edgewise/internal/paint"
)

const (
	thinnest = 2       // pixels, so that a hairline is still a wall
	farthest = 1 << 23 // pixels; rasterx counts 64ths of them in 32 bits
	// mostWork bounds the time that a drawing takes, in pixels painted or their like.
	mostWork = 1_000_000_000
)

var (
	errTooFar     = errors.New("a shape is thousands of times larger than the page, or as far outside it")
	errTooComplex = errors.New("the SVG drawing is too complex to draw; " + saveAsPNG)
)

var (
	lineCaps  = map[string]rasterx.CapFunc{"round": rasterx.RoundCap, "square": rasterx.SquareCap}
	lineJoins = map[string]rasterx.JoinMode{"round": rasterx.Round, "bevel": rasterx.Bevel}
)

// A canvas draws shapes.
type canvas struct {
	scanner
	page   rasterx.Matrix2D // from the page to the pixels
	dasher *rasterx.Dasher
	decode Decoder
}

func newCanvas(size image.Point, background color.NRGBA, page rasterx.Matrix2D, decode Decoder) *canvas {
	c := &canvas{page: page, decode: decode}
	c.pixels = image.NewRGBA(image.Rectangle{Max: size})
	c.dasher = rasterx.NewDasher(size.X, size.Y, &c.scanner)
	draw.Draw(c.pixels, c.pixels.Rect, image.White, image.Point{}, draw.Src)
	draw.Draw(c.pixels, c.pixels.Rect, image.NewUniform(background), image.Point{}, draw.Over)
	return c
}

// isBlank reports whether every pixel is like the one before.
func (c *canvas) isBlank() bool {
	return bytes.Equal(c.pixels.Pix[4:], c.pixels.Pix[:len(c.pixels.Pix)-4])
}

func (c *canvas) draw(s *shape) error {
	onCanvas := func(p paint.Point) paint.Point {
		return paint.BoxOf(c.pixels.Rect).Nearest(paint.Pt(c.page.A*p.X+c.page.E, c.page.D*p.Y+c.page.F))
	}
	c.SetClip(paint.Box{Min: onCanvas(s.clip.Min), Max: onCanvas(s.clip.Max)}.Pixels().Intersect(c.pixels.Rect))
	matrix := c.page.Mult(s.matrix)
	scale := math.Sqrt(math.Abs(matrix.A*matrix.D - matrix.B*matrix.C))
	if scale == 0 || c.clip.Empty() {
		return nil
	}
	if s.picture != nil {
		return c.drawPicture(s.picture, matrix)
	}
	// Lines are outlined at the size they will have, and then moved, turned and skewed.
	path, err := s.compile(scale)
	if err != nil {
		return err
	}
	c.matrix = matrix.Scale(1/scale, 1/scale)
	if s.fill.A > 0 {
		c.dasher.Clear()
		path.AddTo(&c.dasher.Filler)
		c.paint(s.fill, !s.pen.isEvenOdd)
	}
	if s.isPenFixed {
		scale = c.page.A
	}
	if s.stroke.A > 0 && s.pen.width > 0 {
		err = c.stroke(path, s, scale)
	}
	if c.work > mostWork {
		return errTooComplex
	}
	return err
}

func (c *canvas) paint(colour color.NRGBA, isNonZero bool) {
	c.SetColor(colour)
	c.SetWinding(isNonZero)
	c.Draw()
}

func (c *canvas) stroke(path rasterx.Path, s *shape, scale float64) error {
	pen, period := s.pen, 0.0
	var dashes []float64
	for _, dash := range pen.dashes {
		dashes, period = append(dashes, dash*scale), period+dash*scale
	}
	width, offset := max(pen.width*scale, thinnest), 0.0
	if !(width < farthest && period < farthest) {
		return errTooFar
	}
	if period < thinnest {
		dashes = nil
	} else if offset = math.Mod(pen.dashOffset*scale, 2*period); lengthOf(path)/period*float64(len(dashes)) > mostEdges/8 {
		return errTooComplex
	} else if offset < 0 {
		offset += 2 * period
	}
	lineCap := lineCaps[pen.lineCap]
	c.dasher.Clear()
	c.dasher.SetStroke(fixed.Int26_6(64*width), fixed.Int26_6(64*min(max(pen.miterLimit, 1), 100)),
		lineCap, lineCap, rasterx.FlatGap, cmp.Or(lineJoins[pen.lineJoin], rasterx.Miter), dashes, offset)
	path.AddTo(c.dasher)
	c.paint(s.stroke, true)
	return nil
}

func (c *canvas) drawPicture(e *embedded, matrix rasterx.Matrix2D) error {
	_, text, _ := strings.Cut(e.link, ";base64,")
	data, err := base64.RawStdEncoding.DecodeString(strings.TrimRight(strings.Join(strings.Fields(text), ""), "="))
	var picture image.Image
	if err == nil {
		picture, err = c.decode(data)
	}
	if err != nil {
		return fmt.Errorf("a picture in the drawing cannot be read (%w); %s", err, saveAsPNG)
	}
	from, to := paint.BoxOf(picture.Bounds()), e.box
	to.Max = to.Min.Add(paint.Pt(cmp.Or(to.Size().X, from.Size().X), cmp.Or(to.Size().Y, from.Size().Y)))
	m := matrix.Mult(fit(from, to, e.aspect))
	// A picture of a pixel a cell must stay sharp, and a fine one must not lose its lines.
	magnified, kernel := math.Abs(m.A*m.D-m.B*m.C), draw.NearestNeighbor
	if magnified < 1 {
		kernel = draw.BiLinear
	}
	area := from.Size().X * from.Size().Y
	if c.work += 4*len(text) + 8*int(area+min(area*magnified, float64(len(c.pixels.Pix)/4))); !(magnified < farthest*farthest) || c.work > mostWork {
		return errTooComplex
	}
	if magnified*area >= 1 {
		kernel.Transform(c.pixels.SubImage(c.clip).(*image.RGBA), f64.Aff3{m.A, m.C, m.E, m.B, m.D, m.F}, picture, picture.Bounds(), draw.Over, nil)
	}
	return nil
}

// A pointList is a rasterx.Adder that keeps the points it is given.
type pointList []paint.Point

func (l *pointList) Start(a fixed.Point26_6)         { *l = append(*l, pointOf(a)) }
func (l *pointList) Line(b fixed.Point26_6)          { *l = append(*l, pointOf(b)) }
func (l *pointList) QuadBezier(b, c fixed.Point26_6) { *l = append(*l, pointOf(b), pointOf(c)) }
func (l *pointList) CubeBezier(b, c, d fixed.Point26_6) {
	*l = append(*l, pointOf(b), pointOf(c), pointOf(d))
}
func (l *pointList) Stop(bool) {}

func pointOf(p fixed.Point26_6) paint.Point { return paint.Pt(float64(p.X)/64, float64(p.Y)/64) }

func pointsOf(path rasterx.Path) (points pointList) {
	path.AddTo(&points)
	return points
}

// lengthOf returns no less than half the length of a path.
func lengthOf(path rasterx.Path) (length float64) {
	points := pointsOf(path)
	for i := 1; i < len(points); i++ {
		length += points[i].Sub(points[i-1]).Len()
	}
	return length
}
