package mazepanel

import (
	"image"
	"image/draw"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/hosttest"
	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/mazefile"
	"edgewise/widgets"
)

// A rig is the panel, alone in a headless window.
type rig struct {
	*hosttest.Rig
	*host.Panel
	t *testing.T
}

func newRig(t *testing.T, text string) rig {
	r := rig{Rig: hosttest.New(t), t: t}
	r.Panel = New(r.Host)
	r.Window.SetContent(r.Content)
	r.SetAlone(true)
	r.Open(model.Source{Name: "pasted.txt", Data: []byte(text)})
	r.Settle()
	return r
}

func (r rig) do(label string) {
	r.Choose(r.Panel, label)
	r.Settle()
}

func (r rig) wantShown(root fyne.CanvasObject, want, unwanted string) {
	r.t.Helper()
	if text := hosttest.Text(root); !strings.Contains(text, want) || strings.Contains(text, unwanted) {
		r.t.Errorf("want %q and no %q in:\n%s", want, unwanted, text)
	}
}

func TestOptionsOfferOnlyWhatApplies(t *testing.T) {
	r := newRig(t, "from,to,km,minutes\nA,B,5,30\nB,C,4,20")
	r.do("Options")
	r.wantShown(r.Content, `Left out column "minutes"`, "Walls")
	for label, name := range map[string]string{"Type the Start": "A", "Type the Goal": "C"} {
		r.do(label)
		test.Type(r.Window.Canvas().Focused(), name)
		r.Window.Canvas().Unfocus()
	}
	r.do("Solve")
	r.wantShown(r.Content, "Cost 9 in 2 roads", "Beam width")
	r.Open(model.Source{Name: "grid.txt", Data: []byte("#####\n#S.E#\n#####")})
	r.Settle()
	r.wantShown(r.Content, "Walls", "Cost")
}

func TestAQuestionShowsEachReading(t *testing.T) {
	r := newRig(t, "#####\n#S~~#\n#..E#\n#####")
	if r.wantShown(r.Dialog(), "Wall maze, walls #~", "--"); len(hosttest.Find[*widgets.MazeView](r.Dialog())) != 2 {
		t.Error("there are not two previews")
	}
	r.Answer("Walls are #~")
	r.Settle()
	r.wantShown(r.Content, "walls #~", "hills")
}

func TestAMazePastTheLimitCannotBeCreated(t *testing.T) {
	r := newRig(t, "S.E")
	r.do("Generate a Maze…")
	width := hosttest.Find[*host.DialogEntry](r.Dialog())[0]
	width.SetText("99999999")
	r.Answer("Create")
	r.wantShown(r.Dialog(), "limit", "whole number")
	width.SetText("9")
	r.Answer("Create")
	r.Settle()
	r.wantShown(r.Content, "9×31", "pasted")
}

func TestPrintingAPuzzleLeavesTheMazeOpen(t *testing.T) {
	r := newRig(t, "S.E")
	path := filepath.Join(t.TempDir(), "puzzles")
	r.Pick(path)
	r.do("Print a Puzzle…")
	count := hosttest.Find[*host.DialogEntry](r.Dialog())[3]
	count.SetText("999")
	r.Answer("Save PDF…")
	r.wantShown(r.Dialog(), "from 1 to 200 puzzles", "whole number")
	count.SetText("2")
	hosttest.Find[*widget.Check](r.Dialog())[0].SetChecked(true)
	r.Answer("Save PDF…")
	r.Settle()
	if data, _ := os.ReadFile(path + ".pdf"); !strings.Contains(string(data), "/Count 4\n") {
		t.Errorf("the file holds %.9q, and the status is %q", data, r.Status.Message())
	}
	r.wantShown(r.Content, "pasted", "square")
}

func TestAddedExtensionAsksBeforeReplacing(t *testing.T) {
	r := newRig(t, "#####\n#S.E#\n#####")
	path := filepath.Join(t.TempDir(), "solved")
	if err := os.WriteFile(path+".png", []byte("old"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.Pick(path)
	r.Choose(r.Panel, "Export Solved Maze…")
	r.do("Export Solved Maze…")
	if data, _ := os.ReadFile(path + ".png"); string(data) != "old" {
		t.Fatalf("the file holds %.9q, and the status is %q", data, r.Status.Message())
	}
	r.Answer("Replace")
	r.Settle()
	if data, _ := os.ReadFile(path + ".png"); !strings.HasPrefix(string(data), "\x89PNG") {
		t.Error("the file was not replaced by a PNG")
	}
}

func TestAPictureWithNoEndsOffersItsTools(t *testing.T) {
	picture := image.NewGray(image.Rect(0, 0, 200, 200))
	for i, area := range []image.Rectangle{picture.Rect, picture.Rect.Inset(20), picture.Rect.Inset(25), image.Rect(97, 20, 103, 140)} {
		draw.Draw(picture, area, []image.Image{image.White, image.Black}[i%2], image.Point{}, draw.Src)
	}
	var data strings.Builder
	if err := png.Encode(&data, picture); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, data.String())
	r.wantShown(r.Content, "Correct the picture", "Drag to paint")
	r.do("Type the Crop")
	test.Type(r.Window.Canvas().Focused(), "5,5,190,190")
	r.Window.Canvas().Unfocus()
	r.Settle()
	r.do("Clear the Crop") // is offered only for a crop
	r.do("Edit the Maze")
	r.wantShown(r.Content, "open Edit", "Correct the picture")

	r.ShowAlone = func(*host.Panel) { r.SetAlone(true) }
	r.SetAlone(false)
	r.wantShown(r.Content, "choose Maze", "Correct the picture")
	r.do("Edit the Maze")
	r.wantShown(r.Content, "Correct the picture", "choose Maze")
}

func TestAnotherPageIsOfferedForAPDFThatDoesNotOpen(t *testing.T) {
	r, page := newRig(t, "S.E"), 0
	fault := &engine.FileError{File: "book.PDF", Cause: mazefile.ErrNotAMaze}
	listener{host: r.Host}.OfferCorrection(fault, func(o mazefile.Options) { page = o.Page })
	r.Answer("Another Page…")
	hosttest.Find[*host.DialogEntry](r.Dialog())[0].SetText("7")
	if r.Answer("Open"); page != 7 {
		t.Errorf("page %d is opened", page)
	}
}

func TestEscapeClosesADialogFromItsListsAndFields(t *testing.T) {
	r := newRig(t, "S.E")
	press := func(label string, focused fyne.Focusable) {
		if focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyEscape}); r.InDialog() {
			t.Fatalf("Esc in a %T leaves %q open", focused, label)
		}
	}
	for _, label := range []string{"Export with Options…", "Generate a Maze…", "Print a Puzzle…"} {
		r.do(label)
		press(label, hosttest.Find[*host.DialogSelect](r.Dialog())[0])
	}
	r.do("New Maze…")
	press("New Maze…", hosttest.Find[*host.DialogEntry](r.Dialog())[0])
}
