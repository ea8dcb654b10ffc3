package mazemodel

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/png"
	"strings"
	"testing"

	"edgewise/app/internal/model"
	"edgewise/engine/maze"
	"edgewise/engine/mazefile"
	"edgewise/internal/paint"
	"edgewise/internal/puzzle"
)

// A sheet is a picture of a maze with no way in or out, so that nothing tells its ends.
type sheet struct {
	*rig
	puzzle.Puzzle
}

func newSheet(t *testing.T, side int) *sheet {
	p, err := puzzle.New(puzzle.Spec{Shape: puzzle.Square, Width: 6, Height: 6, Seed: 3})
	if err != nil {
		t.Fatal(err)
	}
	p = p.Fit(paint.Rect(0, 0, float64(side), float64(side)).Grow(-float64(side) / 8))
	least, most := p.Bounds.Min, p.Bounds.Max
	p.Walls = append(p.Walls, paint.Chain([]paint.Point{least, paint.Pt(most.X, least.Y), most, paint.Pt(least.X, most.Y), least})...)
	var data bytes.Buffer
	if err := png.Encode(&data, p.Image(image.Pt(side, side), p.Corridor/7, paint.Hex(0x302820), paint.Hex(0xF4EEE0))); err != nil {
		t.Fatal(err)
	}
	s := &sheet{rig: newRig(t, ""), Puzzle: p}
	s.checker.between = func(f *mazefile.File, ctx context.Context, from, to string) (*mazefile.File, error) {
		between, err := f.Between(ctx, from, to)
		if err == nil {
			between.Notes = []string{"checked " + from + " to " + to}
		}
		return between, err
	}
	s.do(func() { s.Files.Open(model.Source{Name: "sheet.png", Data: data.Bytes()}) })
	return s
}

func (s *sheet) at(p paint.Point) Point {
	point := s.pointOn(int(p.X), int(p.Y))
	point.Slip = s.Corridor / 6
	return point
}

func (s *sheet) name(p paint.Point) string { return s.at(p).cell().String() }

func (s *sheet) clickEnds() {
	s.do(func() { s.Editor.Tap(s.at(s.Start), false) }, func() { s.Editor.Tap(s.at(s.Goal), false) })
}

// across returns a line from wall to wall of the maze, between its ends.
func (s *sheet) across() (from, to Point) {
	y := s.Bounds.Min.Y + 2.5*s.Corridor
	return s.at(paint.Pt(s.Bounds.Min.X, y)), s.at(paint.Pt(s.Bounds.Max.X, y))
}

func (s *sheet) doubtEverything() {
	s.checker.between = func(*mazefile.File, context.Context, string, string) (*mazefile.File, error) {
		return nil, &mazefile.EndError{Cause: errors.New("the path crosses a faint line")}
	}
}

func (s *sheet) wantPath(wanted bool) {
	s.t.Helper()
	if r, isOver := s.Pane(0).run(); (isOver && r.Result.Found) != wanted {
		s.t.Fatalf("want a path: %v; the sentence is %q, and the doubt %q", wanted, s.Sentence(), s.Document.Doubt())
	}
}

func (s *sheet) wantChecked() {
	s.t.Helper()
	s.wantPath(true)
	s.want(s.Document.Title(), "checked "+s.name(s.Start)+" to "+s.name(s.Goal))
}

func TestTwoClicksRescueAPicture(t *testing.T) {
	s := newSheet(t, 240)
	if _, frame := s.Pane(0).Frame(); !frame.Walls || !s.Editor.IsOpen() || s.Editor.Grab(s.at(s.Start)) {
		t.Error("the walls and the tools are not on show, or a click would paint")
	}
	s.want(s.Sentence(), "place the start")
	s.do(func() { s.Editor.Tap(s.at(s.Start), false) })
	s.want(s.Sentence(), "place the goal")
	s.do(func() { s.Editor.Tap(s.at(s.Goal), false) })
	if s.wantChecked(); s.Document.history.IsUnsaved() {
		t.Error("two clicks count as unsaved work")
	}
	s.do(s.Editor.Undo)
	s.want(s.Sentence(), "place the goal")
	s.do(s.Editor.Redo)
	s.wantChecked()
	s.do(s.Editor.Undo, func() { s.Editor.TypeEnd(Goal, s.name(s.Goal)) })
	s.wantChecked()
}

func TestACheckThatIsInterruptedIsRunAgain(t *testing.T) {
	for name, interrupt := range map[string]func(*sheet){
		"undo":   func(s *sheet) { s.do(s.Editor.Undo, s.Editor.Redo) },
		"cancel": func(s *sheet) { s.Env.Status.CancelTask(); s.Settle(); s.wantPath(false); s.do(s.Solver.Solve) },
		"export": func(s *sheet) {
			s.do(s.Files.ExportSolved)
			s.want(s.read(s.pick("path.json")), `"found":true`, "checked")
		},
	} {
		t.Run(name, func(t *testing.T) {
			s := newSheet(t, 240)
			s.Editor.Tap(s.at(s.Start), false)
			s.Editor.Tap(s.at(s.Goal), false)
			interrupt(s)
			s.wantChecked()
		})
	}
}

func TestADoubtfulPathIsNeverShownUntilTheUserPaints(t *testing.T) {
	s := newSheet(t, 240)
	s.doubtEverything()
	s.clickEnds()
	s.do(s.Solver.Solve, s.Files.ExportSolved, s.Editor.ToggleDiagonals)
	if s.wantPath(false); s.user.Pick != nil {
		t.Error("the doubtful path can be exported")
	}
	s.want(s.Sentence()+s.Document.Doubt(), "Not sure", "The path crosses a faint line.")
	corner := s.at(paint.Pt(2, 2))
	s.paint(WallTool, corner, corner)
	s.wantPath(true)
	s.do(s.Editor.Undo)
	s.wantPath(false)
}

func TestThePathFollowsTheBrushOnAPicture(t *testing.T) {
	for _, side := range []int{240, 520} { // the larger is searched only when the brush rests
		s := newSheet(t, side)
		s.clickEnds()
		from, to := s.across()
		s.Editor.Use(WallTool)
		s.Editor.Grab(from)
		s.do(func() { s.Editor.Drag(to) })
		s.want(s.Sentence()+s.Document.Title(), "No path: closest at", "pixels from the goal", "Edited · sheet.png: picture")
		s.do(s.Editor.Release)
		s.paint(FloorTool, s.at(s.Start), s.at(s.Goal))
		s.wantPath(true)

		margin := s.at(paint.Pt(5, s.Start.Y))
		if s.paint(FloorTool, s.at(s.Start), margin); s.Document.Maze().Grid.At(margin.cell()) != maze.Floor || !s.Document.IsPicture() {
			t.Error("the margin was not opened, or the picture is gone")
		}
		s.do(s.Editor.Undo, s.Editor.Undo, s.Editor.Undo)
		s.wantChecked()
	}
}

func TestTheClicksOutlastACrop(t *testing.T) {
	s := newSheet(t, 240)
	s.clickEnds()
	s.Editor.Use(CropTool)
	s.Editor.Grab(s.at(paint.Pt(225, 220)))
	s.Editor.Drag(Point{X: -30, Y: 10.5})
	if _, frame := s.Pane(0).Frame(); frame.Crop != image.Rect(0, 10, 226, 221) {
		t.Errorf("the outline is %v", frame.Crop)
	}
	s.do(s.Editor.Release)
	if s.wantChecked(); s.Document.CropName() != "0,10,226,211" || !s.Editor.IsOpen() || s.Editor.Brush.Tool != EndsTool {
		t.Errorf("the crop is %q, and the tool %d", s.Document.CropName(), s.Editor.Brush.Tool)
	}
	for _, text := range []string{"1,2,3", "1,2,-30,40", "a,b,c,d", "500,0,50,50", "5,5,0,90", "1,2,30,40,x"} {
		s.Env.Status.Say("")
		if s.do(func() { s.Files.TypeCrop(text) }); s.Document.CropName() != "0,10,226,211" || !strings.Contains(s.Env.Status.Message(), "crop") {
			t.Errorf("%q gives the crop %q, and the message %q", text, s.Document.CropName(), s.Env.Status.Message())
		}
	}
	s.do(func() { s.Files.TypeCrop("12, 8, 900, 224") })
	s.want(s.Document.CropName(), "12,8,228,224")
	if s.do(s.Files.ClearCrop); !s.Document.Reading.Crop.Empty() {
		t.Error("the crop was not cleared")
	}
	s.do(s.Editor.Undo, s.Editor.Undo)
	if s.want(s.Document.CropName(), "0,10,226,211"); !s.Editor.CanUndo() {
		t.Error("the first crop cannot be undone")
	}
	s.wantChecked()
}

func TestAnEndThatIsCroppedOutIsAskedForAgain(t *testing.T) {
	s := newSheet(t, 240)
	s.clickEnds()
	s.do(func() { s.Files.TypeCrop("0,0,240,120") }, func() { s.Editor.Tap(s.at(s.Goal), true) })
	if s.want(s.Env.Status.Message(), "outside the crop"); s.Document.history.Now.clicks != [2]click{{s.name(s.Start), s.at(s.Start).Node}} {
		t.Errorf("the clicks are %v", s.Document.history.Now.clicks)
	}
}

func TestAClickOnAWallSnapsIntoTheCorridor(t *testing.T) {
	s := newSheet(t, 240)
	wall := s.at(paint.Pt(s.Start.X, s.Bounds.Min.Y))
	s.do(func() { s.Editor.Tap(wall, false) })
	if m := s.Document.Maze(); !m.Grid.At(wall.cell()).Blocked() || len(m.Starts) != 1 || m.Grid.Tiles()[m.Starts[0]].Blocked() {
		t.Errorf("a click on %v gives the starts %v", wall.cell(), m.Starts)
	}
	s.do(func() { s.Editor.Tap(s.at(s.Goal), false) })
	s.wantPath(true)
}

func TestSwappingTwiceComesBackToThePath(t *testing.T) {
	s := newSheet(t, 240)
	s.clickEnds()
	if s.do(s.Files.SwapLightAndDark); s.Document.Understood().Polarity != mazefile.LightWalls {
		t.Errorf("swapped, it is %s; %s", s.Document.Title(), s.user.Error)
	}
	s.do(s.Files.SwapLightAndDark)
	s.wantChecked()
}

func TestAnotherPageTakesNoClicks(t *testing.T) {
	s := newSheet(t, 240)
	s.clickEnds()
	s.Document.File.Pages = 3
	for _, text := range []string{"0", "4", "two"} {
		s.Env.Status.Say("")
		s.do(func() { s.Files.TypePage(text) })
		s.want(s.Env.Status.Message(), "from 1 to 3")
	}
	for page, want := range map[int]string{1: s.name(s.Start), 2: ""} {
		next := newDocument("", s.Document.File.Maze)
		next.Reading.Page = page
		if next.takeClicks(s.Document); next.EndName(Start) != want {
			t.Errorf("page %d starts at %q", page, next.EndName(Start))
		}
	}
}

func TestAFailedRereadLeavesThePicture(t *testing.T) {
	s := newSheet(t, 240)
	s.clickEnds()
	s.Document.source.Data = s.Document.source.Data[:200]
	if s.do(s.Files.SwapLightAndDark); s.user.Error == "" {
		t.Error("the failure is untold")
	}
	s.wantChecked()
}

func TestOnlyAPictureWithItsEndsNeedsNoTools(t *testing.T) {
	s := newSheet(t, 240)
	s.do(func() { s.Display.SetAlone(false) }, func() { s.Display.SetAlone(true) })
	if !s.Editor.IsOpen() {
		t.Error("the tools did not come back with the whole window")
	}
	s.do(func() { s.Files.replaceDocument(request{}, sample{file: "scan.jpg"}.read) })
	if _, frame := s.Pane(0).Frame(); frame.Walls || s.Editor.IsOpen() {
		t.Error("a picture that was understood shows its walls or its tools")
	}
	if s.paste(corridor); s.Editor.CanUse(CropTool) || s.Editor.Brush.Tool != WallTool {
		t.Error("a text maze has a picture's tools")
	}
}

// BenchmarkStrokeOnAPhoto is one move of the brush over 12 megapixels, until it can be drawn.
func BenchmarkStrokeOnAPhoto(b *testing.B) {
	const width, height = 4000, 3000
	p, _ := puzzle.New(puzzle.Spec{Shape: puzzle.Square, Width: 40, Height: 30, Seed: 1})
	picture := p.Fit(paint.Rect(0, 0, width, height).Grow(-50)).Image(image.Pt(width, height), 12, paint.Hex(0x302820), paint.Hex(0xF4EEE0))
	tiles := make([]maze.Tile, width*height)
	for i := range tiles {
		if picture.Pix[4*i] < 128 {
			tiles[i] = maze.Wall
		}
	}
	grid, _ := maze.NewGrid(width, height, maze.Flat, tiles)
	now := newDocument("", maze.Maze{Grid: grid, Picture: picture}).history.Now
	shown, err := scene{}.build(now, nil)(b.Context(), nil)
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		now.Maze, _ = Brush{Size: 3}.stroke(maze.Maze{Grid: grid, Picture: picture}, Point{X: 1000, Y: 1500}, Point{X: 1100, Y: 1550, Slip: 35})
		if shown, err = shown.build(now, nil)(b.Context(), nil); err != nil {
			b.Fatal(err)
		}
	}
}
