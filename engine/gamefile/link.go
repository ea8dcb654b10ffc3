package gamefile

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"edgewise/engine/reversi"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

var (
	link     = regexp.MustCompile(`(?i)(?:\bhttps?://|\bwww\.)[^\s"<>` + "`" + `]+`)
	moveKeys = words.SetOf("moves move m transcript t kifu sequence seq game g record")
	sideKeys = words.SetOf("turn side player color colour tomove starttomove startcolor startturn next")
)

// linkedGame returns the game that a link in a line carries in its path, query or
// fragment, as a line of text, and the keys that it left out. Nothing is fetched.
func linkedGame(line string) (game string, unused []string, found bool) {
	if !strings.Contains(line, "://") && !strings.Contains(line, "www.") {
		return "", nil, false
	}
	address := strings.TrimRight(link.FindString(line), ".,)]")
	var board, side, moves string
	for _, part := range textfile.SplitAny(address, "/?&#") {
		key, value, hasKey := strings.Cut(part, "=")
		if !hasKey {
			key, value = "", part
		}
		if plain, err := url.QueryUnescape(value); err == nil {
			value = plain
		}
		spaced := strings.NewReplacer("_", " ", ".", " ").Replace(value)
		_, written, name := splitTranscript(spaced)
		switch count := countMoves(joinDashed(strings.Join(written, ""))); {
		case board == "" && len(value) >= 64 && isPositionLine(value):
			board = value
		case sideKeys.Names(key) && sideNamed(value) != reversi.Empty && value != "0":
			side = value
		case len(written) > 0 && (moveKeys.Names(key) || moves == "" && name == "" && (count > 1 || movesLike.MatchString(value))):
			moves = spaced
		case hasKey || len(written) > 0 && moves != "":
			unused = append(unused, cmp.Or(key, value))
		}
	}
	if board == "" && side != "" {
		side, unused = "", append(unused, side)
	}
	game = strings.TrimSpace(board + " " + side + " " + moves)
	return game, unused, game != ""
}

// movesLike matches a damaged transcript, so that it is reported.
var movesLike = regexp.MustCompile(`^(?:[a-hA-H][1-8]){4}`)
