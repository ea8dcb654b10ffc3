package mazeimage

import (
	"context"
	"image"
	"math/rand/v2"

	"edgewise/engine/maze"
	"edgewise/engine/mazeimage/internal/pyramid"
	"edgewise/engine/mazeimage/internal/trail"
	"edgewise/internal/paint"
)

// Retouched returns the drawing of m, a maze with this drawing's picture, whose
// grid was painted from the traced one. What was painted shows on the picture, as
// ink or as paper. It is much quicker than [Prepare], which any other maze needs.
func (d *Drawing) Retouched(ctx context.Context, m maze.Maze, traced *maze.Grid) (*Drawing, error) {
	var g ground
	var err error
	switch {
	case d.ground != nil && d.ground.traced == traced:
		g = *d.ground
	case d.isScan() && sizeOf(d.maze.Grid) == sizeOf(traced):
		g = ground{colours: d.ground.colours, scan: true, traced: traced, passage: trail.Passage(traced)}
		g.ink, g.paper = meanColours(traced, m.Picture)
		g.tracedWalls, err = wallsOf(ctx, traced)
	default:
		var fresh *ground
		if fresh, err = newGround(ctx, traced, m.Picture); err == nil {
			g = *fresh
		}
	}
	if g.walls = g.tracedWalls; err == nil && m.Grid != traced {
		g.walls, err = wallsOf(ctx, m.Grid)
	}
	if err != nil {
		return nil, err
	}
	return &Drawing{maze: maze.Maze{Grid: m.Grid, Picture: m.Picture}, size: sizeInPixels(sizeOf(m.Grid)), ground: &g}, nil
}

func wallsOf(ctx context.Context, grid *maze.Grid) (*pyramid.Pyramid[uint8], error) {
	return pyramid.New(ctx, sizeOf(grid), byTile(grid, wallCover), mergeCovers)
}

// meanColours samples a picture's walls and its floor. Either may be the darker.
func meanColours(grid *maze.Grid, picture image.Image) (ink, paper paint.Colour) {
	random := rand.New(rand.NewPCG(1, 2))
	sums, counts := map[maze.Tile][3]uint32{}, map[maze.Tile]uint32{}
	for range 2000 {
		cell := maze.Cell{X: random.IntN(grid.Width()), Y: random.IntN(grid.Height())}
		at, tile := picture.Bounds().Min.Add(image.Point(cell)), grid.At(cell)
		r, g, b, a := picture.At(at.X, at.Y).RGBA()
		white, sum := 0xFFFF-a, sums[tile]
		sums[tile], counts[tile] = [3]uint32{sum[0] + r + white, sum[1] + g + white, sum[2] + b + white}, counts[tile]+1
	}
	mean := func(tile maze.Tile, unseen paint.Colour) paint.Colour {
		if sum, count := sums[tile], counts[tile]<<8; count > 0 {
			return paint.RGB(uint8(sum[0]/count), uint8(sum[1]/count), uint8(sum[2]/count))
		}
		return unseen
	}
	return mean(maze.Wall, terrainWall), mean(maze.Floor, paint.White)
}

// retouch inks the walls that were painted on a scan, and papers over those rubbed out.
func (r *texelReader) retouch(dst []paint.Colour, x, y int) {
	r.before = resize(r.before, len(dst))
	r.ground.tracedWalls.Read(r.before, r.level, x, y)
	r.ground.walls.Read(r.covers, r.level, x, y)
	for i, cover := range r.covers {
		if added := int(cover) - int(r.before[i]); added > 0 {
			dst[i] = paint.Mix(dst[i], r.ground.ink, uint32(added))
		} else if added < 0 {
			dst[i] = paint.Mix(dst[i], r.ground.paper, uint32(min(-2*added, paint.Whole)))
		}
	}
}

// markWalls colours what a picture's tracing took for wall, and hatches its margin.
func (r *texelReader) markWalls(dst []paint.Colour, x, y int) {
	const hatchPitch = 9 // points
	greyOf := func(c paint.Colour) int { return int(c.Grey() & 0xFF) }
	ink, paper := greyOf(tracingPaper.Over(r.ground.ink)), greyOf(tracingPaper.Over(r.ground.paper))
	pitch := int(hatchPitch / r.zoom() / float64(int(1)<<r.level))
	tiles := r.maze.Grid.Tiles()[y<<r.level*r.maze.Grid.Width():]
	r.ground.walls.Read(r.covers, r.level, x, y)
	for i, cover := range r.covers {
		if tiles[(x+i)<<r.level] == maze.Outside {
			if dst[i] = tracedMargin.Over(dst[i]); pitch >= 4 && (x+i+y)%pitch <= pitch/8 {
				dst[i] = tracedMargin.Over(dst[i])
			}
		}
		wall := tracedWall
		if cover > 0 && ink != paper {
			// The more a wall looks like floor the paler it is, so that lines show through a shadow.
			wall = paint.Mix(wall, tracedFaintWall, uint32(min(max(paint.Whole*(greyOf(dst[i])-ink)/(paper-ink), 0), paint.Whole)))
		}
		dst[i] = paint.Mix(dst[i], wall, uint32(cover))
	}
}

func markMargin(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	box, shade := paint.Around(centre, radius), tracedMargin.Over(colours.floor)
	canvas.Fill(shade, box)
	for _, offset := range []float64{-radius, 0, radius} {
		line := paint.Segment{A: centre.Add(paint.Pt(offset-radius, radius)), B: centre.Add(paint.Pt(offset+radius, -radius))}
		if line, isInside := line.Clip(box.Grow(-radius / 10)); isInside {
			canvas.Stroke([]paint.Segment{line}, radius/5, tracedMargin.Over(shade))
		}
	}
}

// drawCrop outlines the part of a picture to be read, and dims the rest.
func (s *scene) drawCrop() {
	if s.Crop.Empty() {
		return
	}
	inPixels := func(r image.Rectangle) paint.Box { return s.View.boxInPixels(paint.BoxOf(r)).Snapped() }
	all, kept := inPixels(image.Rectangle{Max: sizeOf(s.maze.Grid)}), inPixels(s.Crop)
	s.canvas.Fill(cropVeil,
		paint.Box{Min: all.Min, Max: paint.Pt(all.Max.X, kept.Min.Y)}, paint.Box{Min: paint.Pt(all.Min.X, kept.Max.Y), Max: all.Max},
		paint.Box{Min: paint.Pt(all.Min.X, kept.Min.Y), Max: paint.Pt(kept.Min.X, kept.Max.Y)},
		paint.Box{Min: paint.Pt(kept.Max.X, kept.Min.Y), Max: paint.Pt(all.Max.X, kept.Max.Y)})
	s.canvas.Rounded(kept.Grow(3*s.Density), 0, 3*s.Density, s.palette.casing)
	s.canvas.Rounded(kept.Grow(2*s.Density), 0, s.Density, s.palette.highlight)
}
