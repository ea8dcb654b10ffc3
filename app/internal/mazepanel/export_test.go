package mazepanel

import (
	"image/gif"
	"os"
	"strings"
	"testing"

	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/hosttest"
	"edgewise/engine/mazeimage"
)

func TestExportSolvesIfNeedBeAndHeedsTheExtension(t *testing.T) {
	r := newRig(t, corridor)
	path := r.willPick("path.JSON")
	r.do("Export Solved Maze…")
	if text := r.read(path); !strings.Contains(text, `"cost":6`) || strings.Count(text, "\n") != 1 {
		t.Errorf("exported %s", text)
	}
}

func TestAddedExtensionAsksBeforeReplacing(t *testing.T) {
	r := newRig(t, corridor)
	path := r.willPick("solved") + ".png"
	if err := os.WriteFile(path, []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	if r.do("Export Solved Maze…"); r.read(path) != "old" {
		t.Fatal("the file was replaced unasked")
	}
	r.Answer("Replace")
	if r.Settle(); !strings.HasPrefix(r.read(path), "\x89PNG") {
		t.Error("the file was not replaced by a PNG")
	}
}

func TestRaceIsExportedAsAnAnimation(t *testing.T) {
	r := newRig(t, corridor)
	r.do("Export with Options…")
	hosttest.Find[*widget.Select](r.Dialog())[1].SetSelected(mazeimage.GIF.Title())
	path := r.willPick("race") + ".gif"
	r.Answer("Export…")
	r.Settle()
	animation, err := gif.DecodeAll(strings.NewReader(r.read(path)))
	if err != nil || len(animation.Image) < 5 || r.lastExportChoices().Format != mazeimage.GIF {
		t.Errorf("decoding gave %v; the format remembered is %s", err, r.lastExportChoices().Format)
	}
}

func TestSecondFileDialogIsRefused(t *testing.T) {
	r := newRig(t, corridor)
	r.exportSolved()
	r.exportSolved()
	if !strings.Contains(r.Status.Message(), "already open") {
		t.Errorf("the status is %q", r.Status.Message())
	}
}
