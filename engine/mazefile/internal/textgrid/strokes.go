package textgrid

import (
	"strings"
	"unicode/utf8"

	"edgewise/engine/maze"
)

// A stroke is the set of directions in which a drawn character reaches out.
type stroke = maze.Tile

const (
	up, right, down, left = maze.WallNorth, maze.WallEast, maze.WallSouth, maze.WallWest

	horizontal = left | right
	vertical   = up | down
)

var strokeCharacters = [...]string{
	horizontal: "-=─━═–—╌┄", vertical: "|│┃║╎┆",
	right | down: "┌┏╔╭╒╓", left | down: "┐┓╗╮╕╖", right | up: "└┗╚╰╘╙", left | up: "┘┛╝╯╛╜",
	vertical | right: "├┣╠╞╟", vertical | left: "┤┫╣╡╢", horizontal | down: "┬┳╦╤╥", horizontal | up: "┴┻╩╧╨",
	horizontal | vertical: "┼╋╬╪╫",
	up:                    "╵╹", right: "╶╺", down: "╷╻", left: "╴╸",
}

// posts stand where walls may meet, and say nothing of which do.
const posts = "+o.:*·•"

func strokeOf(r rune) stroke {
	if r < utf8.RuneSelf && r != '-' && r != '=' && r != '|' {
		return 0
	}
	for arms, members := range strokeCharacters {
		if strings.ContainsRune(members, r) {
			return stroke(arms)
		}
	}
	return 0
}

// isJoint reports whether a stroke can stand only where walls meet or end.
func isJoint(arms stroke) bool { return arms != 0 && arms != horizontal && arms != vertical }

// strokes returns the stroke of each symbol of the sheet.
func (s *sheet) strokes() *[256]stroke {
	var table [256]stroke
	for _, c := range s.symbols() {
		table[c] = strokeOf([]rune(s.text(c))[0])
	}
	return &table
}
