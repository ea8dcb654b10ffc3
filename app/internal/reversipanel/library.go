package reversipanel

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

// A library is a file of games, ready to be searched.
type library struct {
	gamefile.File
	name     string
	keywords []string // of each game, folded
	current  int      // the game that was chosen last
	search   string   // what the user looked for last
}

func newLibrary(ctx context.Context, name string, file gamefile.File) (*library, error) {
	l := &library{File: file, name: name, keywords: make([]string, len(file.Games))}
	for i, game := range file.Games {
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		// A space before each field lets a search for moves match only the opening.
		l.keywords[i] = words.Fold(fmt.Sprintf(" #%d %s %s %s %s %s %s", game.Number, game.Black, game.White, game.Event, game.Date, game.Result, game.Transcript()))
	}
	return l, nil
}

// find returns the indexes of the games that have every word of a search.
func (l *library) find(search string) (found []int) {
	terms := strings.Fields(words.Fold(search))
	for i, word := range terms {
		if _, err := reversi.ParseSquare(word[:min(len(word), 2)]); err == nil {
			terms[i] = " " + word
		} else if word[0] == '#' {
			terms[i] = word + " "
		}
	}
	for i, keywords := range l.keywords {
		if !slices.ContainsFunc(terms, func(word string) bool { return !strings.Contains(keywords, word) }) {
			found = append(found, i)
		}
	}
	return found
}

// columns returns a game's number, who played it, the result and where.
func (l *library) columns(index int) [4]string {
	game := l.Games[index]
	who := game.Transcript()
	switch {
	case game.Black != "" || game.White != "":
		who = cmp.Or(game.Black, "?") + " – " + cmp.Or(game.White, "?")
	case who == "":
		who = fmt.Sprintf("%s, %v to move", words.Counted(game.Start.Of(reversi.Empty).Count(), "empty square"), game.Start.Turn)
	}
	return [...]string{fmt.Sprintf("#%d", game.Number), oneLine(who), oneLine(game.Result), oneLine(game.Event + " " + game.Date)}
}

// describe names a game for the status bar.
func (l *library) describe(index int) string {
	game, columns := l.Games[index], l.columns(index)
	parts := []string{"", columns[1], columns[2], columns[3]}
	if len(l.Games) > 1 {
		parts[0] = fmt.Sprintf("game %d of %d", game.Number, len(l.Games)+len(l.Skipped))
	}
	if len(game.Moves) > 0 && game.Black == "" && game.White == "" {
		parts[1] = words.Counted(len(game.Moves), "move")
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}
