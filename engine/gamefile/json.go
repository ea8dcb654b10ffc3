package gamefile

import (
	"bytes"
	"cmp"
	"regexp"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/literal"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

var (
	moveListKeys = []string{"moves", "transcript", "movelist", "history", "kifu"}
	// jsonMoves matches a list that begins with a move, or a key for one.
	jsonMoves = regexp.MustCompile(`(?i)^(?:\[\s*)+(?:\{[^{}]*?:\s*)?["'](?:[a-h][1-8][ ,]*)+["']|` +
		`["'](?:moves|transcript|move_?list|history|kifu)["']\s*:\s*(?:\[\s*(?:\{[^{}]*?:\s*)?)?["'][a-h][1-8]|"gtype"\s*:`)
)

func isJSON(src *source) bool {
	_, text, found := literal.Find(textfile.Whole([]byte(src.head().text)))
	return found && jsonMoves.Match(text.Text) && !isPGN(src) // whose comments may quote anything
}

// readJSON reads lists of moves, and objects that hold one as Othello Quest's do.
// A file may have several, in a list or one after another.
func readJSON(src *source) {
	rest := textfile.Whole([]byte(src.text)).Unfence(&src.notes)
	for src.goOn(len(src.text)-len(rest.Text), len(src.text)) {
		title, text, found := literal.Find(rest)
		if !found {
			rest.Skip(&src.notes, "following the JSON")
			return
		}
		title.Skip(&src.notes, "a title")
		value, after, err := literal.Parse(text, &src.notes)
		if err != nil {
			src.add(faultyRecord(err))
			return
		}
		addGames(src, value)
		rest = textfile.Span{Text: bytes.TrimPrefix(after.Text, []byte(",")), First: after.First}
	}
}

func addGames(src *source, v literal.Value) {
	if games := v.Member("games"); games.IsArray() {
		v = games
	}
	first := v.First()
	isOfGames := v.IsArray() && (first.IsArray() || movesOf(first).Exists() && first.IsObject() || first.IsString() && len(first.Text()) > len("f5"))
	if !isOfGames {
		src.add(jsonGame(v))
		return
	}
	for _, game := range v.Parts() {
		if src.add(jsonGame(game)); !src.goOn(0, len(src.text)) {
			return
		}
	}
}

// movesOf returns the moves of a game, which may be the game itself.
func movesOf(game literal.Value) literal.Value {
	if !game.IsObject() {
		return game
	}
	if moves := game.Member("position").Member("moves"); moves.Exists() {
		return moves
	}
	return game.Member(moveListKeys...)
}

func jsonGame(game literal.Value) *record {
	r := newRecord(game.Line)
	r.describeJSON(game)
	moves := movesOf(game)
	if moves.IsString() {
		_, written, name := splitTranscript(moves.Text())
		if r.playWords(written); name != "" || len(written) == 0 {
			r.failf("%q is not a list of moves", words.Excerpt(moves.Text()))
		}
	} else if !moves.IsArray() {
		r.failf("it has no list of moves")
	}
	for _, entry := range moves.Parts() {
		r.reach(entry.Line)
		move, by := entry, reversi.Empty
		if entry.IsObject() {
			move, by = entry.Member("m", "move", "square", "pos", "position"), sideNamed(entry.Member("color", "colour", "player", "side").Text())
		}
		switch text := strings.TrimSpace(move.Text()); {
		case entry.Member("s").IsString() && !move.Exists(): // how the game ended, such as "LOSE:RESIGN"
		case text == "-":
			r.play(by, reversi.Pass)
		case text == "":
			r.failMovef("%q names no square", words.Excerpt(entry.Text()))
		default:
			r.playWord(by, text)
		}
	}
	return r
}

// describeJSON takes what an object says beside its moves.
func (r *record) describeJSON(game literal.Value) {
	if !game.IsObject() {
		return
	}
	text := func(v literal.Value) string {
		if !v.IsString() {
			return ""
		}
		return known(v.Text())
	}
	if kind := strings.ToLower(text(game.Member("gtype"))); kind != "" && !strings.Contains(kind, "reversi") && !strings.Contains(kind, "othello") {
		r.failf("%q is another game than Reversi", words.Excerpt(kind))
	}
	position := game.Member("position")
	if size := cmp.Or(position.Member("size").Text(), game.Member("size", "boardsize").Text()); size != "" {
		r.requireSize(size)
	}
	names := []string{text(game.Member("black")), text(game.Member("white"))}
	if players := game.Member("players"); players.IsArray() {
		names = nil
		for _, player := range players.Parts() {
			names = append(names, cmp.Or(text(player.Member("name")), text(player)))
		}
	}
	if len(names) == 2 {
		r.Black, r.White = names[0], names[1]
	}
	day, _, _ := strings.Cut(text(game.Member("created", "date")), "T")
	r.Date = strings.ReplaceAll(day, "-", ".")
	startKeys := []string{"startpos", "startposition", "startboard", "initialboard"}
	switch start := cmp.Or(text(position.Member(startKeys...)), text(game.Member(startKeys...))); {
	case countMoves(start) > 0:
		r.playWord(reversi.Empty, start)
	case start != "":
		r.setUpFromText(start)
	}
}
