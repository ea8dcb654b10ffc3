package reversipanel

import (
	"fmt"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/background"
	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/widgets"
)

const (
	scanSteps = len(stability.Trace{})
	scanPace  = 700 * time.Millisecond
)

// A scannerPage steps through the scanner's two passes over the chosen edge.
type scannerPage struct {
	panel   *Panel
	clock   *background.Slot
	content fyne.CanvasObject

	reading, meaning, counter *widget.Label
	runButton                 *host.Button

	edge subject
	done int // steps, from 0 to scanSteps
}

func newScannerPage(p *Panel) *scannerPage {
	a := &p.actions
	s := &scannerPage{
		panel: p, clock: p.host.Runner.NewSlot(),
		reading: look.NewParagraph(look.Normal), meaning: look.NewParagraph(look.Normal), counter: widget.NewLabel(""), runButton: p.button(a.scanAll, "Run"),
	}
	s.meaning.SizeName = theme.SizeNameCaptionText
	s.content = withButtons(look.Padded(-1, -1, look.Column(-13, s.reading, s.meaning)),
		row(p.button(a.scanBack, "Back"), p.button(a.scanForward, "Step"), s.counter, layout.NewSpacer(), s.runButton))
	return s
}

// follow starts again on a new edge, and pauses while the page is hidden.
func (s *scannerPage) follow() {
	if s.panel.shownTab() != scannerTab {
		s.clock.Cancel()
	}
	if edge := s.panel.query.subject(); edge != s.edge {
		s.clock.Cancel()
		s.edge, s.done = edge, 0
	}
}

func (s *scannerPage) canMove(by int) bool { return s.done+by >= 0 && s.done+by <= scanSteps }

func (s *scannerPage) move(by int) {
	s.clock.Cancel()
	s.done += by
}

func (s *scannerPage) runOrPause() {
	if s.clock.Busy() {
		s.clock.Cancel()
		return
	}
	s.run()
}

func (s *scannerPage) run() {
	s.follow()
	s.done %= scanSteps
	var wait time.Duration
	background.Tick(s.clock, func(elapsed time.Duration) {
		if wait -= elapsed; wait > 0 {
			return
		}
		if wait, s.done = scanPace, s.done+1; s.done == scanSteps {
			s.clock.Cancel()
		}
		s.panel.draw()
	})
}

var coverColours = [...]fyne.ThemeColorName{
	stability.Open: theme.ColorNamePlaceHolder, stability.Guarded: theme.ColorNameForeground, stability.Anchored: theme.ColorNameSuccess,
}

func (s *scannerPage) paint(view *widgets.EdgeView) {
	var step stability.Step
	if s.done > 0 {
		step = s.panel.query.verdict.scan[s.done-1]
		view.Ringed = 1 << step.Index
	}
	view.Stable = step.Stable
	view.Rows = []widgets.EdgeRow{{Title: "Pass 1"}, {Title: "Pass 2"}, {Title: "Verdict"}}
	for i := range view.Edge.Discs().All() {
		for pass, cover := range [...]stability.Cover{step.Before[i], step.After[i]} {
			view.Rows[pass].Captions[i] = widgets.Caption{Text: cover.String(), Colour: coverColours[cover]}
		}
		verdict := widgets.Caption{Text: "?", Colour: theme.ColorNamePlaceHolder}
		if step.Stable.Has(i) {
			verdict = classCaptions[stability.Stable]
		} else if step.Flippable.Has(i) {
			verdict = widgets.Caption{Text: "can flip"}
		}
		view.Rows[2].Captions[i] = verdict
	}
}

func (s *scannerPage) draw() {
	look.SetText(s.counter, fmt.Sprintf("%d of %d", s.done, scanSteps))
	if text := either(s.clock.Busy(), "Pause", "Run"); text != s.runButton.Text {
		s.runButton.Icon = either(s.clock.Busy(), theme.MediaPauseIcon(), theme.MediaPlayIcon())
		s.runButton.SetText(text)
	}
	if s.done == 0 {
		look.SetText(s.reading, "The scanner reads the edge once from each end.")
		look.SetText(s.meaning, "Each pass finds one side of a disc anchored, guarded or open. "+
			"A disc is stable if one side is anchored or both are guarded.")
		return
	}
	v := &s.panel.query.verdict
	step, pass, read := v.scan[s.done-1], 1, "empty"
	if step.Backward {
		pass = 2
	}
	if step.Read != reversi.Empty {
		read = adjective(step.Read)
	}
	look.SetText(s.reading, fmt.Sprintf("Pass %d reads %v, %s: from “%v” to “%v”.", pass, v.side.Square(step.Index), read, step.From, step.To))
	look.SetText(s.meaning, step.To.Meaning())
}
