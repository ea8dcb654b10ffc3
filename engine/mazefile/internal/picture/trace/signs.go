package trace

import (
	"image"
	"math"
	"slices"

	"edgewise/internal/lists"
)

const dotSign, centreSign = "figure", "centre"

// manySigns is more than can be ends, and than is worth sorting out.
const manySigns = 400

// dots returns the loose figures in the maze that are of a cell's size, and no strokes of wall.
func (r *reading) dots() []end {
	if len(r.figures) > manySigns {
		return nil
	}
	dots := lists.Filter(clustered(r.figures, int(r.corridor/4)), func(b blob) bool {
		across := float64(min(b.bounds.Dx(), b.bounds.Dy()))
		isSolid := 3*b.area >= 2*b.bounds.Dx()*b.bounds.Dy()
		return (isSolid || float64(b.area) >= 2.2*b.extent()*r.thickness) && across >= max(r.corridor/4, 1.5*r.thickness) && b.extent() <= min(2*across, 3*r.corridor)
	})
	return signed(lists.Map(dots, func(b blob) image.Point { return centre(b.bounds) }), dotSign)
}

// patterns returns the patches of fine detail that fill about a cell, such as a
// chequered flag or a cartoon that touches the walls.
func (r *reading) patterns() []end {
	const blocksToACell = 3
	blocks := frame{r.bounds, int(r.corridor/blocksToACell + 0.5)}
	if blocks.scale < 4 {
		return nil
	}
	// The changes between ink and paper, along the rows and down the columns.
	changes, threshold := newPlane[image.Point](blocks.bounds()), r.levels.threshold(0.5)
	for y := r.bounds.Min.Y + 1; y < r.bounds.Max.Y; y++ {
		above, row := r.shades.part(y-1, r.bounds), r.shades.part(y, r.bounds)
		counts := changes.row((y - r.bounds.Min.Y) / blocks.scale)
		for x := 1; x < len(row); x++ {
			if (row[x] < threshold) != (row[x-1] < threshold) {
				counts[x/blocks.scale].X++
			}
			if (row[x] < threshold) != (above[x] < threshold) {
				counts[x/blocks.scale].Y++
			}
		}
	}
	busy := newPlane[bool](changes.Rectangle)
	for i := range busy.pix {
		var sum image.Point
		cell := around(busy.point(i), 1).Intersect(busy.Rectangle)
		for y := cell.Min.Y; y < cell.Max.Y; y++ {
			for _, count := range changes.part(y, cell) {
				sum = sum.Add(count)
			}
		}
		// Walls alone give two changes to a line.
		busy.pix[i] = 10*min(sum.X, sum.Y) >= 28*blocksToACell*blocks.scale && r.tiles.at(centre(blocks.square(busy.point(i)))) != margin
	}
	patches := labelled(busy, true, cornersToo).blobs[1:]
	return signed(lists.Map(patches, func(b blob) image.Point { return centre(blocks.square(centre(b.bounds))) }), dotSign)
}

// arrows returns the places on the outline that something small and alone points at.
func (r *reading) arrows() []end {
	pitch := r.corridor + r.thickness
	reach := max(2.5*pitch, float64(longSide(r.bounds))/10)
	near := lists.Filter(r.outliers, func(b blob) bool { return b.bounds.Overlaps(r.bounds.Inset(-int(2*reach))) && b.extent() <= 2*reach })
	if len(near) > manySigns {
		return nil
	}
	var tips []image.Point
	for _, b := range clustered(near, int(reach/5)) { // letters join into words, which are too long
		from := centre(b.bounds)
		// Along a straight wall many points are about as near, and their middle is the one meant.
		least := distance(from, nearestTo(from, r.rim))
		tip := centre(boundsOf(lists.Filter(r.rim, func(p image.Point) bool { return distance(from, p) <= least+pitch/4 })))
		dx, dy := math.Abs(float64(tip.X-from.X)), math.Abs(float64(tip.Y-from.Y))
		width, height, gap := float64(b.bounds.Dx()), float64(b.bounds.Dy()), max(1, distance(from, tip))
		along, across := (width*dx+height*dy)/gap, (width*dy+height*dx)/gap
		if along >= 0.6*r.corridor && along >= 0.8*across && b.extent() <= 1.5*reach && gap-along/2 <= min(reach, 1.5*along) {
			inwards := tip.Sub(from).Mul(int(r.thickness + r.corridor/3)).Div(int(gap))
			tips = append(tips, tip.Add(inwards))
		}
	}
	return signed(tips, "arrow")
}

// caps returns the places where the outline bulges for a cell's width, as where
// an opening was shut with a pen. A corner stands out more the further off it is
// measured from, and a bulge does not.
func (r *reading) caps() []end {
	pitch := r.corridor + r.thickness
	return r.bulges("notch", func(p image.Point) bool {
		near := r.heightAt(p, 1.1*pitch)
		return near >= pitch/5 && r.heightAt(p, 3*pitch) <= 1.8*near
	})
}

// thinSpots returns the places where the outer wall is only a hairline, as where a
// screenshot's border crosses an opening.
func (r *reading) thinSpots() []end {
	if r.thickness < 5 || r.thickness > 1.7*r.corridor {
		return nil
	}
	thin := lists.Filter(r.rim, func(p image.Point) bool {
		return r.tiles.at(p) == wall && slices.ContainsFunc(sides[:], func(side image.Point) bool {
			return r.tiles.at(p.Sub(side)) == margin && lists.All([]float64{0.35, 0.6, 0.85, 1.1}, func(depth float64) bool {
				return r.tiles.is(p.Add(side.Mul(int(depth*r.thickness)+1)), floor)
			})
		})
	})
	stretches := lists.Filter(stretchesOf(thin, 2), func(b blob) bool { return b.extent() >= 0.6*r.corridor })
	return signed(lists.Map(stretches, func(b blob) image.Point { return centre(b.bounds) }), "thin place")
}

// spikes returns the places where something thin sticks out, as an arrow does that touches the walls.
func (r *reading) spikes() []end {
	radius := 0.8 * (r.corridor + r.thickness)
	return r.bulges("arrow", func(p image.Point) bool { return r.heightAt(p, radius) >= 0.92*radius })
}

// bulges returns the floor nearest to each stretch of the rim that stands out.
func (r *reading) bulges(sign string, standsOut func(image.Point) bool) (ends []end) {
	pitch := r.corridor + r.thickness
	for _, b := range stretchesOf(lists.Filter(r.rim, standsOut), pitch) {
		if spots := slices.Collect(r.tiles.within(around(centre(b.bounds), 4*pitch), floor)); len(spots) > 0 {
			ends = append(ends, end{at: nearestTo(centre(b.bounds), spots), sign: sign})
		}
	}
	return ends
}

var compass = func() (directions [144][2]float64) {
	for i := range directions {
		directions[i][0], directions[i][1] = math.Sincos(2 * math.Pi * (float64(i) + 0.5) / float64(len(directions)))
	}
	return directions
}()

// heightAt returns how far a point on the rim stands out from the outline that is a radius away.
func (r *reading) heightAt(middle image.Point, radius float64) float64 {
	inside := 0
	for _, d := range compass {
		if p := middle.Add(image.Pt(int(radius*d[0]), int(radius*d[1]))); p.In(r.tiles.Rectangle) && r.tiles.at(p) != margin {
			inside++
		}
	}
	return radius * math.Cos(math.Pi*float64(inside)/float64(len(compass)))
}
