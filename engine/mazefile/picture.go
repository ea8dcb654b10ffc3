package mazefile

import (
	"fmt"
	"image"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/trace"
)

func readPicture(in *input) (*File, error) {
	picture, err := in.decodePicture()
	if err != nil {
		return nil, err
	}
	if st, found := stampOfPNG(in.data); found && in.options.Threshold == 0 {
		if file, err := in.readStampedPicture(st, picture); file != nil || err != nil {
			return file, err
		}
	}
	return in.tracePicture(picture)
}

func (in *input) tracePicture(picture image.Image) (*File, error) {
	traced, err := trace.Trace(in.ctx, picture, in.options.Threshold, in.report)
	if err != nil {
		return nil, err
	}
	file := &File{
		Maze:   maze.Maze{Grid: traced.Grid, Moves: maze.FourMoves, Picture: picture},
		Format: Picture, Threshold: traced.Threshold,
		Summary: fmt.Sprintf("picture, walls darker than %d", traced.Threshold),
	}
	if traced.HasMargin {
		file.Summary += ", margin barred"
	}
	start, goal := tracedEnd(traced, traced.Start), tracedEnd(traced, traced.Goal)
	return file.setEnds(start, goal), nil
}

func tracedEnd(traced trace.Result, e trace.End) end {
	nodes := []maze.Node{traced.Grid.Node(e.Cell)}
	switch {
	case e.Kind == trace.Mark:
		return end{nodes: nodes, label: "the " + e.Colour + " mark"}
	case e.Kind == trace.Opening:
		return end{nodes: nodes, label: "the opening at " + e.Cell.String()}
	case traced.ManyMarks:
		return end{doubt: doubt{cause: "green or red marks more than one place"}}
	case traced.Openings > 0:
		return end{doubt: doubt{cause: "the outer wall has " + counted(traced.Openings, "opening") + " rather than two"}}
	}
	return end{}
}
