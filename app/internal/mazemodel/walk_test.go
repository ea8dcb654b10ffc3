package mazemodel

import (
	"testing"

	"edgewise/engine/mazefile"
)

func TestAWalkIsMeasuredEditedAndSaved(t *testing.T) {
	r := newRig(t, corridor)
	r.paste("ncols 3\nnrows 3\ncellsize 1000\n100 300 250\n100 100 100\n100 -9999 100")
	r.Editor.Tap(r.pointOn(0, 0), false)
	r.Editor.Tap(r.pointOn(1, 0), false)
	r.do(r.Solver.Solve)
	r.do(func() { r.Playback.Seek(1000) })
	r.want(r.Sentence(), "24 min, 200 m of climb")
	if walk := r.Pane(0).Walk(); walk == nil || walk.Distance != 1000 || r.Editor.CanUse(HeightTool) || r.Editor.CanUse(CostTool) {
		t.Errorf("the walk is %+v, or a brush could replace the elevations", walk)
	}

	r.paint(FloorTool, r.pointOn(1, 2), r.pointOn(1, 2))
	r.paint(WallTool, r.pointOn(2, 0), r.pointOn(2, 0))
	r.Files.Save()
	file, err := mazefile.Load(t.Context(), r.pick("mine.txt"), mazefile.Options{}, nil)
	if err != nil {
		t.Fatal(err)
	}
	m := file.Maze
	r.want(describeNode(m, 1)+"; "+describeNode(m, 2)+"; "+describeNode(m, 7)+"; "+r.Document.Title(), "1,0 at 300 m; 2,0, wall; 1,2, void", "terrain, 3×3")
}
