package reversimodel

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
	"edgewise/internal/words"
)

// A Library is a file of games, and the user's search in it.
type Library struct {
	gamefile.File
	name     string
	origin   model.Origin
	keywords []string  // of each game, folded
	current  int       // the game that was opened last
	findings *findings // nil unless it is narrowed to an edge

	Search   string
	Found    []int // indexes of the games
	Selected int   // an index of Found
}

func readLibrary(ctx context.Context, source model.Source, report func(engine.Progress)) (l *Library, err error) {
	l = &Library{name: oneLine(source.Name)}
	opened := inputfile.StartLog()
	defer opened.Stop()
	if source.Path != "" {
		l.File, err = gamefile.Load(ctx, source.Path, report)
	} else {
		l.File, err = gamefile.Parse(ctx, source.Name, source.Data, report)
	}
	if err != nil {
		return nil, err
	}
	if l.origin.Read = opened.Paths(); len(l.Games)+len(l.Skipped) == 1 { // one game must not replace many
		l.origin.Own = []string{source.Path}
	}
	l.keywords = make([]string, len(l.Games))
	for i, game := range l.Games {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// A space before each field lets a search for moves match only the opening.
		l.keywords[i] = words.Fold(fmt.Sprintf(" #%d %s %s %s %s %s %s", game.Number, game.Black, game.White, game.Event, game.Date, game.Result, game.Transcript()))
	}
	return l, nil
}

// Find lists the games that have every word of a search, and selects the open one or else the first.
func (l *Library) Find(search string) {
	l.Search, l.Found = search, nil
	terms := strings.Fields(words.Fold(search))
	for i, word := range terms {
		if _, err := reversi.ParseSquare(word[:min(len(word), 2)]); err == nil {
			terms[i] = " " + word
		} else if word[0] == '#' {
			terms[i] = word + " "
		}
	}
	for i, keywords := range l.keywords {
		if l.findings != nil && l.findings.moments[i].Ply == 0 {
			continue
		}
		if !slices.ContainsFunc(terms, func(word string) bool { return !strings.Contains(keywords, word) }) {
			l.Found = append(l.Found, i)
		}
	}
	l.Select(slices.Index(l.Found, l.current))
}

// Select selects a row, or the nearest that there is.
func (l *Library) Select(row int) { l.Selected = max(0, min(row, len(l.Found)-1)) }

// Summary says how many games were found.
func (l *Library) Summary() string {
	return fmt.Sprintf("%s of %s in %s", words.Count(len(l.Found)), words.Counted(len(l.Games), "game"), l.name)
}

// Damage gives the line and the cause for each game that was skipped.
func (l *Library) Damage() string {
	const mostShown = 200
	text := errors.Join(l.Skipped[:min(len(l.Skipped), mostShown)]...).Error()
	if more := len(l.Skipped) - mostShown; more > 0 {
		text += fmt.Sprintf("\n…and %d more.", more)
	}
	return text
}

// Columns returns a game's number, who played it, the result and where.
func (l *Library) Columns(index int) [4]string {
	game := l.Games[index]
	who := game.Transcript()
	switch {
	case game.Black != "" || game.White != "":
		who = cmp.Or(game.Black, "?") + " – " + cmp.Or(game.White, "?")
	case who == "":
		who = fmt.Sprintf("%s, %v to move", words.Counted(game.Start.Of(reversi.Empty).Count(), "empty square"), game.Start.Turn)
	}
	where := oneLine(game.Event + " " + game.Date)
	if l.findings != nil {
		moment := l.findings.moments[index]
		where = fmt.Sprintf("%v's %v edge, move %d", moment.Owner, moment.Side, moment.Ply)
	}
	return [...]string{fmt.Sprintf("#%d", game.Number), oneLine(who), oneLine(game.Result), where}
}

// describe names a game for the status bar.
func (l *Library) describe(index int) string {
	game, columns, place := l.Games[index], l.Columns(index), ""
	if len(l.Games) > 1 {
		place = fmt.Sprintf("game %d of %d", game.Number, len(l.Games)+len(l.Skipped))
	}
	if len(game.Moves) > 0 && game.Black == "" && game.White == "" {
		columns[1] = words.Counted(len(game.Moves), "move")
	}
	return words.Clauses(place, columns[1], columns[2], columns[3])
}
