package mazeimage

import (
	"image"
	"image/color"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/paint"
)

// A LegendEntry explains one colour or mark.
type LegendEntry struct {
	Name   string
	Colour color.RGBA
	sample func(canvas paint.Canvas, box paint.Box)
}

// Swatch returns a square picture of the entry's colour or mark.
func (e LegendEntry) Swatch(side int) *image.RGBA {
	swatch := image.NewRGBA(image.Rect(0, 0, side, side))
	if e.sample != nil {
		e.sample(new(paint.Raster).On(swatch), paint.BoxOf(swatch.Rect))
	}
	return swatch
}

// Legend explains what a frame shows. It heeds only the frame's Theme, Trace,
// Step, Explored, Path and Walls. Partway through a search it adds the textbook's words.
func (d *Drawing) Legend(frame Frame) []LegendEntry {
	colours := d.paletteFor(frame.Theme)
	entries := []LegendEntry{
		colours.markEntry("Start", colours.start, markStart),
		colours.markEntry("Goal", colours.goal, markGoal),
	}
	if frame.shownReach() != nil {
		entries = append(entries, d.stateEntry(colours, "Reached", search.Closed), colours.markEntry("Closest to the goal", colours.closest, markClosest))
	} else {
		entries = append(entries, colours.markEntry("Path", colours.path, markPath))
	}
	if frame.Explored && frame.shownReach() == nil {
		explored, frontier := "Explored", "Frontier"
		if t := frame.Trace; t != nil && t.record != nil && frame.Step < t.record.Steps() {
			explored, frontier = "Explored (closed)", "Frontier (open)"
		}
		entries = append(entries, d.stateEntry(colours, explored, search.Closed), d.stateEntry(colours, frontier, search.Open))
		if frame.Trace != nil && frame.Trace.drops {
			entries = append(entries, d.stateEntry(colours, "Dropped", search.Dropped))
		}
		if frame.Trace != nil && len(frame.Trace.reopened) > 0 {
			entries = append(entries, colours.markEntry("Reopened", colours.solids[search.Open], markReopened(search.Open)))
		}
	}
	if frame.Trace != nil && len(frame.Trace.landmarks) > 0 {
		entries = append(entries, colours.markEntry("Landmark", colours.text, markLandmark))
	}
	if d.ground != nil {
		entries = append(entries, d.groundLegend(colours, frame.Walls)...)
	}
	return entries
}

func (d *Drawing) stateEntry(colours *palette, name string, state search.State) LegendEntry {
	colour := colours.tints[state]
	switch {
	case d.roads != nil:
		colour = colours.solids[state]
	case d.isHillshade():
		colour = colours.terrain(elevationRamp[1], state)
	case d.ground.walls == nil:
		colour = colours.terrain(terrainColour(d.maze.Grid.Terrain(), 4), state)
	}
	return colours.patchEntry(name, colour)
}

func (d *Drawing) groundLegend(colours *palette, walls bool) []LegendEntry {
	terrain := d.maze.Grid.Terrain()
	tile := func(name string, tile maze.Tile) LegendEntry {
		return colours.patchEntry(name, colours.terrain(terrainColour(terrain, tile), search.Unseen))
	}
	switch {
	case terrain == maze.Elevations:
		return d.ground.hillshade.legend(colours)
	case terrain == maze.Heights:
		return []LegendEntry{tile("Low", 0), tile("High", maze.MaxHeight), colours.markEntry("Cliff", cliffColour, markCliff)}
	case terrain == maze.Costs:
		return []LegendEntry{tile("Cheap", 1), tile("Costly", maze.MaxCost)}
	case walls && d.maze.Picture != nil:
		return []LegendEntry{colours.patchEntry("Taken for wall", tracedWall), colours.markEntry("Outside", tracedMargin.Over(colours.floor), markMargin)}
	}
	return []LegendEntry{colours.patchEntry("Wall", colours.wall)}
}

func (p *palette) patchEntry(name string, colour paint.Colour) LegendEntry {
	return LegendEntry{name, colour.Opaque(), func(canvas paint.Canvas, box paint.Box) {
		canvas.Fill(p.text.Faded(0.25).Over(colour), box)
		canvas.Fill(colour, box.Grow(-max(1, box.Size().X/14)))
	}}
}

func (p *palette) markEntry(name string, colour paint.Colour, draw mark) LegendEntry {
	return LegendEntry{name, colour.Opaque(), func(canvas paint.Canvas, box paint.Box) {
		draw(canvas, p, box.Centre(), box.Size().X/2)
	}}
}

func markCliff(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	canvas.Fill(colours.terrain(terrainColour(maze.Heights, 12), search.Unseen), paint.Around(centre, radius))
	canvas.Fill(cliffColour, paint.BoxAround(centre, paint.Pt(radius/3, 2*radius)))
}

func markPath(canvas paint.Canvas, colours *palette, centre paint.Point, radius float64) {
	line := paint.BoxAround(centre, paint.Pt(2*radius, 0.8*radius))
	canvas.Rounded(line, radius, 0, colours.casing)
	canvas.Rounded(line.Grow(-radius/8), radius, 0, colours.path)
}
