package reversipanel

import (
	"context"
	"io"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/internal/safefile"
)

// save writes the game as PGN, or as a transcript if the name ends in ".txt".
// It then calls saved, which may be nil.
func (p *Panel) save(extension string, saved func()) {
	p.host.PickSave("game"+extension, []string{".pgn", ".txt"}, func(path string) {
		game, edition, write := p.doc.Game, p.doc.edition, gamefile.WritePGN
		if hasExtension(path, ".txt") {
			write = gamefile.WriteTranscript
		}
		p.writeFile(p.saving, path, func(w io.Writer) error { return write(w, game) }, func() {
			p.doc.markSaved(edition)
			p.host.Opened(path)
			if saved != nil {
				p.ConfirmDiscard(saved) // the game may have gone on meanwhile
			}
		})
	})
}

func hasExtension(path, extension string) bool {
	return strings.EqualFold(filepath.Ext(path), extension)
}

// writeFile fills a file in the background. done, which may be nil, follows success.
func (p *Panel) writeFile(task *model.Task, path string, fill func(io.Writer) error, done func()) {
	model.RunTask(task, "Writing", func(ctx context.Context, _ func(engine.Progress)) (struct{}, error) {
		return struct{}{}, safefile.Write(ctx, path, fill)
	}, func(_ struct{}, err error) {
		if p.failed("Cannot write the file", err) {
			return
		}
		p.host.Status.Say("Saved " + path)
		if done != nil {
			done()
		}
	})
}

func (p *Panel) copyPosition() { p.copyText("position", p.position().String()) }

func (p *Panel) copyVerdict() {
	v := judge(p.query.subject(), p.options.method) // the verdict on show may be a frame behind
	p.copyText("verdict", v.String())
}

func (p *Panel) copyMoves() {
	var text strings.Builder
	if !p.failed("Cannot copy the moves", gamefile.WriteTranscript(&text, p.doc.Game)) {
		p.copyText("moves", strings.TrimSpace(text.String()))
	}
}

func (p *Panel) copyText(what, text string) {
	fyne.CurrentApp().Clipboard().SetContent(text)
	p.host.Status.Say("Copied the " + what + ": " + text)
}
