package gamefile

import (
	"cmp"
	"fmt"
	"regexp"
	"strings"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
)

var (
	pgnEscaper = strings.NewReplacer(`"`, `\"`, `\`, `\\`, "\n", " ", "\r", " ", "\x00", "")
	// pgnTagName leaves out the tags that are written from the game itself.
	pgnTagName, pgnOwnTagName = regexp.MustCompile(`^\w+$`), regexp.MustCompile(`(?i)^(event|date|black|white|result|size|boardsize|fen|setup)$`)
	// notForBraces finds what would end a comment in braces, or be changed or taken for a tag in one.
	notForBraces = regexp.MustCompile(`[{}]|\n[\pZ\t[%\x{FEFF}]`)
)

func (d *draft) writePGN() {
	ending := "*"
	if d.last.Over() {
		black, white := d.last.Score()
		ending = fmt.Sprintf("%d-%d", black, white)
	}
	tag := func(name, value string) {
		d.loseIf(strings.Contains(value, "\n"), "line breaks in tags")
		d.line(fmt.Sprintf(`[%s "%s"]`, name, pgnEscaper.Replace(value)))
	}
	for _, own := range [][2]string{{"Event", d.Event}, {"Date", d.Date}, {"Black", d.Black}, {"White", d.White}, {"Result", cmp.Or(d.Result, ending)}} {
		tag(own[0], cmp.Or(own[1], "?"))
	}
	for _, other := range d.Tags {
		fits := pgnTagName.MatchString(other.Name) && !pgnOwnTagName.MatchString(other.Name)
		if d.loseIf(!fits, "tags"); fits {
			tag(other.Name, other.Value)
		}
	}
	if d.Start != reversi.Start() {
		tag("SetUp", "1")
		tag("FEN", d.Start.String())
	}
	d.line("")
	d.pgnAnnotations(d.Root)
	d.pgnLine(d.Root, pgnTurn{turn{d.Start, d.Start.Turn}, 1}, true)
	d.add(" ", ending)
	d.line("")
}

// A pgnTurn has the number that Black's move and White's share.
type pgnTurn struct {
	turn
	number int
}

// written returns "1. f5" or "d6", or "1... d6" where the line resumes.
func (t pgnTurn) written(move string, resumes bool) string {
	switch {
	case t.due == reversi.Black:
		return fmt.Sprintf("%d. %s", t.number, move)
	case resumes:
		return fmt.Sprintf("%d... %s", t.number, move)
	}
	return move
}

// then returns the turn that follows a move or a pass.
func (t pgnTurn) then(next turn) pgnTurn {
	if t.due == reversi.White {
		t.number++
	}
	return pgnTurn{next, t.number}
}

// pgnLine writes what follows a node.
func (d *draft) pgnLine(node *gametree.Node, t pgnTurn, resumes bool) {
	for len(node.Next) > 0 {
		if t.due != t.mover() {
			d.add(" ", t.written("--", resumes))
			t, resumes = t.then(turn{t.position, t.mover()}), false
		}
		own := node.Next[0]
		d.add(" ", t.written(own.Move.String(), resumes))
		d.pgnAnnotations(own)
		for _, other := range node.Next[1:] {
			d.add(" ", "("+t.written(other.Move.String(), true))
			d.pgnAnnotations(other)
			d.pgnLine(other, t.then(t.after(other.Move)), other.Note != "")
			d.add("", ")")
		}
		node, t, resumes = own, t.then(t.after(own.Move)), own.Note != "" || len(node.Next) > 1
	}
}

// pgnAnnotations writes a move's glyphs and its note. PGN has no escapes in a
// comment, but one that runs from a semicolon to the end of the line needs none.
func (d *draft) pgnAnnotations(node *gametree.Node) {
	for _, tag := range node.Tags {
		isGlyph := tag.Name == glyphTag && strings.Trim(tag.Value, digits) == ""
		if d.loseIf(!isGlyph, lostMarks); isGlyph {
			d.add(" ", "$"+tag.Value)
		}
	}
	switch note := gametree.CleanNote(node.Note); {
	case notForBraces.MatchString(note):
		for line := range strings.SplitSeq(note, "\n") {
			d.line(strings.TrimSpace("; " + line))
		}
	case note != "":
		d.add(" ", "{"+note+"}")
	}
}
