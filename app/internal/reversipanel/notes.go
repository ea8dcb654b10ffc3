package reversipanel

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/app/internal/look"
)

type treeActions struct{ note, nextVariation, mainLine, promote, deleteVariation *host.Action }

func newTreeActions(k *kit) treeActions {
	game := k.Game
	hasForked := func() bool { return game.Now().Fork() <= len(game.Now().Moves) }
	return treeActions{
		note: host.InDepth(&host.Action{
			Label: "Edit the Note…", Hint: "Write a note on this move", Key: fyne.KeyN, Icon: theme.DocumentCreateIcon(), Do: k.askForNote, Enabled: k.inOwnGame,
		}),
		nextVariation: &host.Action{
			Label: "Next Variation of This Move", Key: fyne.KeyPageDown,
			Do:      func() { _, shown := game.Now().Alternatives(); game.ShowAlternative(shown + 1) },
			Enabled: func() bool { return game.Now().HasAlternative(game.Now().Ply) },
		},
		mainLine: &host.Action{Label: "Back to the Main Line", Key: fyne.KeyPageUp, Do: game.ShowMainLine, Enabled: game.InVariation},
		promote:  &host.Action{Label: "Make This the Main Line", Do: game.PromoteVariation, Enabled: hasForked},
		deleteVariation: &host.Action{
			Label: "Delete the Variation", Key: fyne.KeyDelete, Icon: theme.DeleteIcon(), Do: game.DeleteVariation, Enabled: hasForked,
		},
	}
}

// notesView has the note of the move on the board, and the ways to other lines.
// Its height is fixed, so that the graph stays put.
func notesView(v *host.View, k *kit) fyne.CanvasObject {
	const height, longest = 50, 1000 // a longer note would be slow to lay out at each step
	a, label := &k.actions, look.NewParagraph(look.Normal)
	scroll := container.NewVScroll(label)
	v.OnDraw(func() {
		note := fmt.Sprintf("%.*s", longest, k.Game.Now().Note(k.Game.Now().Ply))
		if text := cmp.Or(note, "No note here."); text != label.Text {
			label.Importance = either(note == "", widget.LowImportance, widget.MediumImportance)
			label.SetText(text)
			scroll.ScrollToTop()
		}
	})
	alternatives := v.When(a.nextVariation.Enabled, func(v *host.View) fyne.CanvasObject {
		return look.Sized(150, 0, v.Chooser(k.alternatives))
	})
	mainLine := v.When(a.mainLine.Enabled, func(v *host.View) fyne.CanvasObject {
		back := v.Button(a.mainLine, "Main line")
		back.Importance = widget.HighImportance
		return row(back, v.Button(a.deleteVariation, ""))
	})
	return look.Sized(0, height, beside(scroll, alternatives, mainLine, v.Button(a.note, "")))
}

func (k *kit) alternatives() (choices []*host.Action) {
	lines, shown := k.Game.Now().Alternatives()
	for i, line := range lines {
		choices = append(choices, &host.Action{Label: fmt.Sprintf("Line %d: %s", i+1, line), Do: func() { k.Game.ShowAlternative(i) }, Checked: func() bool { return i == shown }})
	}
	return choices
}

func (k *kit) askForNote() {
	now, write, field := k.Game.Now(), k.Game.NoteWriter(), &noteField{host: k.host}
	field.ExtendBaseWidget(field)
	field.MultiLine, field.Wrapping, field.Text = true, fyne.TextWrapWord, now.Note(now.Ply)
	field.SetMinRowsVisible(6)
	title := either(now.Ply == 0, "Note on the start", fmt.Sprintf("Note on move %d, %v", now.Ply, now.LastMove()))
	k.host.Ask(title, look.Column(0, field, host.Paragraph("Enter begins a new line, and Shift+Enter is OK.")),
		host.Choice{Label: "Cancel"}, host.Choice{Label: "OK", Do: func() { write(field.Text) }})
	field.TypedKey(&fyne.KeyEvent{Name: fyne.KeyPageDown}) // to the end of the text
	k.focusInDialog(field)
}

// A noteField lets Esc and Shift+Enter answer its dialog.
type noteField struct {
	widget.Entry
	host *host.Host
}

// TypedKey implements fyne.Focusable.
func (f *noteField) TypedKey(event *fyne.KeyEvent) {
	if event.Name == fyne.KeyEscape {
		f.host.DialogKey(event.Name)
		return
	}
	whole := f.Text // Fyne deletes what is selected before it submits
	f.OnSubmitted = func(string) {
		f.SetText(whole)
		f.host.DialogKey(fyne.KeyReturn)
	}
	f.Entry.TypedKey(event)
}
