package reversipanel

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
	"edgewise/app/internal/reversimodel"
	"edgewise/widgets"
)

// A summaryView is all that goes with the board in half a window: one sentence,
// the edge, and the way to the rest.
type summaryView struct {
	*kit
	content  fyne.CanvasObject
	sentence *widget.Label
	edge     *stripView
}

func newSummaryView(k *kit) *summaryView {
	s := &summaryView{kit: k, sentence: look.NewLine(look.Normal), edge: newStripView(k, func(*widgets.EdgeView) {})}
	s.sentence.TextStyle.Bold = true
	why := k.needingDepth(&host.Action{
		Hint: "Give Reversi the whole window, with the reason for each disc",
		Do:   func() { k.Inspector.Tab.Set(reversimodel.WhyTab) },
	})
	s.content = look.Column(0, s.sentence, beside(s.edge.strip, look.Gap(gap), k.raisedButton(why, "  Why?  ")))
	return s
}

func (s *summaryView) draw() {
	text := s.Inspector.Verdict().Heading()
	if s.Replay.Active() {
		text = s.Replay.Caption()
	}
	look.SetText(s.sentence, text)
	s.edge.draw()
}

// inspectorHeight suits the tallest tab, so that the graph stays put.
const inspectorHeight = 268

// A depth is the views that appear when the panel has the whole window.
type depth struct {
	content   fyne.CanvasObject
	toolbar   *toolbar
	score     *scoreView
	message   *messageView
	inspector *inspector
	game      *gameView
}

func newDepth(k *kit) *depth {
	d := &depth{toolbar: newToolbar(k), score: newScoreView(k), message: newMessageView(k), inspector: newInspector(k), game: newGameView(k)}
	top := look.Column(2, d.score.content, d.message.content, widget.NewSeparator(), look.Sized(0, inspectorHeight, d.inspector.content), widget.NewSeparator())
	d.content = container.NewBorder(top, nil, nil, nil, d.game.content)
	return d
}

func (d *depth) draw() {
	for _, v := range []view{d.toolbar, d.score, d.message, d.inspector, d.game} {
		v.draw()
	}
}

// A toolbar has the modes, and the buttons of the one that is on.
type toolbar struct {
	*kit
	content, playing, settingUp fyne.CanvasObject
}

func newToolbar(k *kit) *toolbar {
	a := &k.actions
	t := &toolbar{
		kit: k,
		playing: row(k.button(a.first, ""), k.button(a.previous, ""), k.button(a.next, ""), k.button(a.last, ""),
			look.Gap(2*gap), k.button(a.hints, "Hint")),
		settingUp: row(widget.NewLabel("To move"), look.Segmented(k.button(a.blackToMove, "Black"), k.button(a.whiteToMove, "White")),
			look.Gap(2*gap), k.button(a.clear, "Clear")),
	}
	t.content = row(look.Segmented(k.button(a.play, "Play"), k.button(a.setUp, "Set up")), look.Gap(2*gap),
		k.button(a.undo, ""), k.button(a.redo, ""), look.Gap(2*gap), t.playing, t.settingUp, layout.NewSpacer(), k.raisedButton(a.newGame, "New game"))
	return t
}

func (t *toolbar) draw() {
	look.SetVisible(t.content, t.playing, !t.Game.SettingUp.Get())
	look.SetVisible(t.content, t.settingUp, t.Game.SettingUp.Get())
}
