package mazemodel

import (
	"slices"
	"testing"

	"edgewise/engine/maze"
)

func TestAStrokeIsOneStepOfUndo(t *testing.T) {
	r := newRig(t, corridor)
	r.paint(FloorTool, r.pointOn(2, 2), r.pointOn(4, 2))
	r.do(r.Editor.ToggleDiagonals)
	r.want(r.Sentence()+r.Document.Title(), "Cost 4.83 in 4 steps", "Edited")
	r.do(r.Editor.Undo, r.Editor.Undo)
	if r.Document.Maze().Grid != r.Document.File.Maze.Grid || r.Document.history.IsUnsaved() {
		t.Error("two undos did not restore the maze as opened")
	}
	if r.do(r.Editor.Redo); r.Document.Maze().Grid.At(maze.Cell{X: 3, Y: 2}) != maze.Floor {
		t.Error("redo did not clear the middle again")
	}
}

func TestEndsAreNeverWalledOver(t *testing.T) {
	r := newRig(t, corridor)
	r.paint(WallTool, r.pointOn(0, 1), r.pointOn(6, 1))
	r.wantCost(6)
}

func TestThinWallsArePaintedOnBothCells(t *testing.T) {
	grid, _ := maze.NewGrid(2, 2, maze.Boxes, make([]maze.Tile, 4))
	painted, _ := Brush{Size: 1}.stroke(maze.Maze{Grid: grid}, Point{X: 1.05}, Point{X: 0.95, Y: 1.1})
	if want := []maze.Tile{maze.WallEast, maze.WallWest, 0, 0}; !slices.Equal(painted.Grid.Tiles(), want) {
		t.Errorf("painted %v, want %v", painted.Grid.Tiles(), want)
	}
}

func TestPaintingKeepsTheOtherCostsOfALayer(t *testing.T) {
	r := newRig(t, "1.5,20,30,1\n40,2.5,60,1")
	r.paint(CostTool, r.pointOn(1, 0), r.pointOn(1, 0))
	r.want(describeNode(r.Document.Maze(), 1)+"; "+describeNode(r.Document.Maze(), 5), "1,0, cost 5; 1,1, cost 2.5")
}

func TestClicksPlaceTheEndsInTurn(t *testing.T) {
	r := newRig(t, corridor)
	r.do(r.Solver.Solve)
	for _, at := range []Point{r.pointOn(2, 1), r.pointOn(3, 2), r.pointOn(5, 2)} { // the second is a wall
		r.Editor.Tap(at, false)
	}
	r.Settle()
	if r.wantCost(4); r.Document.history.IsUnsaved() {
		t.Error("trying other ends counts as unsaved work")
	}
}

func TestThePathFollowsADraggedEnd(t *testing.T) {
	r := newRig(t, corridor)
	goal := r.pointOn(5, 3)
	goal.Marker = goal.Node
	r.Editor.Grab(goal)
	for x := 4; x >= 2; x-- {
		r.Editor.Drag(r.pointOn(x, 3))
	}
	r.Settle()
	r.wantCost(3)
	r.do(r.Editor.Release, r.Editor.Undo)
	r.wantCost(6)
}

func TestPlacesAreChosenByName(t *testing.T) {
	r := newRig(t, "Zürich,Bern,125\nBern,Genève,160\nZürich,Genève,400")
	r.do(r.Solver.Solve)
	r.want(r.Env.Status.Message()+r.Sentence(), "no start", "place the start")
	r.Editor.TypeEnd(Start, "zurich")
	r.Editor.TypeEnd(Goal, "Genva")
	r.want(r.user.Error+r.Sentence(), "Genève", "place the goal")
	r.Editor.TypeEnd(Goal, "Genève")
	r.do(r.Solver.Solve)
	r.want(r.Sentence(), "Cost 285 in 2 roads, 3 places explored")
}

func TestNewAndGeneratedMazesAreSolvable(t *testing.T) {
	r := newRig(t, "")
	r.do(func() { r.Files.Create(Recipe{Style: Empty, Width: 41, Height: 31}) })
	r.wantCost(24)
	for _, style := range maze.Styles() {
		r.do(func() { r.Files.Create(Recipe{Style: style, Width: 30, Height: 21, Seed: 5}) }, r.Solver.Solve)
		r.want(r.Document.Title()+r.Sentence(), string(style)+"-5", "30×21", "steps, ")
	}
	if new(Recipe).Parse("20000", "20000", "1") == nil {
		t.Error("a maze past the limit is accepted")
	}
}
