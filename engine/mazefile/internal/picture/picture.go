// Package picture reads a maze from a picture of one.
package picture

import (
	"fmt"
	"image"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/picture/trace"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/words"
)

// Trace finds the maze in a picture.
func Trace(in *reader.Input, picture image.Image) (*reader.Result, error) {
	traced, err := trace.Trace(in.Ctx, picture, in.Options.Threshold, in.Report)
	if err != nil {
		return nil, err
	}
	file := &reader.Result{
		Maze:   maze.Maze{Grid: traced.Grid, Moves: maze.FourMoves, Picture: picture},
		Format: reader.Picture, Threshold: traced.Threshold,
		Summary: fmt.Sprintf("picture, walls darker than %d", traced.Threshold),
	}
	if traced.HasMargin {
		file.Summary += ", margin barred"
	}
	start, goal := tracedEnd(traced, traced.Start), tracedEnd(traced, traced.Goal)
	return file.SetEnds(start, goal), nil
}

func tracedEnd(traced trace.Result, e trace.End) reader.End {
	nodes := []maze.Node{traced.Grid.Node(e.Cell)}
	switch {
	case e.Kind == trace.Mark:
		return reader.End{Nodes: nodes, Label: "the " + e.Colour + " mark"}
	case e.Kind == trace.Opening:
		return reader.End{Nodes: nodes, Label: "the opening at " + e.Cell.String()}
	case traced.ManyMarks:
		return reader.End{Doubt: reader.Doubt{Cause: "green or red marks more than one place"}}
	case traced.Openings > 0:
		return reader.End{Doubt: reader.Doubt{Cause: "the outer wall has " + words.Counted(traced.Openings, "opening") + " rather than two"}}
	}
	return reader.End{}
}
