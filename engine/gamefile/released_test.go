package gamefile

import (
	"path/filepath"
	"testing"
)

func TestGamesSavedByAReleaseOpenWhole(t *testing.T) {
	const games = blackMustPass + "c5|" + f5Board + " O d6c3|f5"
	for name, want := range map[string]string{"games.pgn": games, "games.txt": games, "position.obf": f5Board + " O"} {
		file, err := Load(t.Context(), filepath.Join("testdata", "released", name), nil)
		if got := summary(file.Games); err != nil || got != want || file.Skipped != nil {
			t.Fatalf("%s gave %s, %v, %v", name, got, file.Skipped, err)
		}
		g := file.Games[0]
		if tags := [...]string{g.Black, g.White, g.Event, g.Date}; name == "games.pgn" &&
			tags != [...]string{`Black "B"`, "Weiß", "Club night", "2026.01.02"} {
			t.Errorf("the tags are %q", tags)
		}
	}
}
