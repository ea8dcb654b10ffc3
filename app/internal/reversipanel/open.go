package reversipanel

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"edgewise/app/internal/host"
	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

// Open implements host.Panel.
func (p *Panel) Open(source model.Source) {
	model.RunTask(p.loading, "Opening", func(ctx context.Context, report func(engine.Progress)) (*library, error) {
		return readLibrary(ctx, source, report)
	}, func(opened *library, err error) {
		if p.failed("Cannot open the game", err) {
			return
		}
		p.replace(func() {
			p.host.Opened(source.Path)
			p.openLibrary(opened)
		})
	})
}

func readLibrary(ctx context.Context, source model.Source, report func(engine.Progress)) (*library, error) {
	var file gamefile.File
	var err error
	if source.Path != "" {
		file, err = gamefile.Load(ctx, source.Path, report)
	} else {
		file, err = gamefile.Parse(ctx, source.Name, source.Data, report)
	}
	if err != nil {
		return nil, err
	}
	return newLibrary(ctx, source.Name, file)
}

// openLibrary shows a file's first game, and lists the games if there are more.
func (p *Panel) openLibrary(opened *library) {
	p.library = opened
	p.loadEntry(0)
	if len(opened.Games) > 1 {
		p.showLibrary()
		return
	}
	p.library = nil
	if len(opened.Skipped) > 0 {
		p.showSkipped(opened)
	}
}

func (p *Panel) loadEntry(index int) {
	entry := p.library.Games[index]
	p.library.current = index
	p.load(entry.Game)
	if len(entry.Moves) > 0 {
		p.options.tab = gameTab
		p.notice.text = "Click a rail round the board to see when that edge was decided."
	} else if p.options.tab == gameTab {
		p.options.tab = whyTab
	}
	if notes := p.library.Notes; len(notes) > 0 {
		p.notice = notice{text: words.Capitalised(oneLine(strings.Join(notes, "; "))) + "."}
	}
	if entry.TurnAssumed {
		p.notice = notice{text: "No side to move was given, so Black was taken. Set up changes it.", warning: true}
	}
	p.host.Status.Say(fmt.Sprintf("%s (%s): %s.", oneLine(p.library.name), p.library.Format, p.library.describe(index)))
}

// load puts a game on the board, to be looked at rather than played on by the computer.
func (p *Panel) load(game reversi.Game) {
	p.doc.load(game)
	p.settingUp, p.opponent.colour = false, reversi.Empty
	p.query.choose(p.query.side)
}

func (p *Panel) showSkipped(l *library) {
	const mostShown = 200
	text := errors.Join(l.Skipped[:min(len(l.Skipped), mostShown)]...).Error()
	if more := len(l.Skipped) - mostShown; more > 0 {
		text += fmt.Sprintf("\n…and %d more.", more)
	}
	p.host.Ask(words.Counted(len(l.Skipped), "damaged game")+" skipped", scrollingText(text), host.Choice{Label: "OK"})
}

// replace applies a change that drops the game, once no unsaved work is at stake.
func (p *Panel) replace(change func()) { p.ConfirmDiscard(p.applying(change)) }

// ConfirmDiscard implements host.Panel.
func (p *Panel) ConfirmDiscard(proceed func()) {
	if !p.doc.unsaved() {
		proceed()
		return
	}
	what := "The Reversi game"
	if len(p.doc.Moves) == 0 {
		what = "The Reversi position"
	}
	p.host.AskToSave(what, func(saved func()) { p.save(".pgn", saved) }, proceed)
}
