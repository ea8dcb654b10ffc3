package gamefile

import (
	"fmt"
	"regexp"
	"strings"

	"edgewise/engine/reversi"
)

var (
	// ggfRespeller stands in for escapes, which Edax and NBoard do not read.
	ggfRespeller = strings.NewReplacer("[", "(", ";]", "; )", "]", ")", `\`, "/", ";)", "; )", "\n", " ", "\r", " ", "\x00", " ")
	ggfMargin    = regexp.MustCompile(`^[+-]?\d+(\.\d+)?(:[rts])?$`)
	ggfRating    = regexp.MustCompile(`^\d+(\.\d+)?$`)
	ggfRatings   = map[string]string{"BlackElo": "RB", "WhiteElo": "RW"}
)

// writeGGF keeps to what NBoard demands: "Othello" in that case, a TY, a number
// or "?" for the result, every pass, no property that it does not know, and
// nothing between properties.
func (d *draft) writeGGF() {
	d.loseAllButTheMainLine()
	d.text.WriteString("(;")
	add := func(name, value string) {
		respelt := ggfRespeller.Replace(value)
		d.loseIf(respelt != value, "brackets and backslashes in names")
		d.text.WriteString(name + "[" + respelt + "]")
	}
	add("GM", "Othello")
	add("PC", d.Event)
	if d.Date != "" {
		add("DT", d.Date)
	}
	add("PB", d.Black)
	add("PW", d.White)
	for _, tag := range d.Tags {
		isRating := ggfRatings[tag.Name] != "" && ggfRating.MatchString(tag.Value)
		if d.loseIf(!isRating, "tags"); isRating {
			add(ggfRatings[tag.Name], tag.Value)
		}
	}
	add("RE", d.ggfResult())
	add("TY", "8")
	add("BO", ggfBoard(d.Start))
	t := turn{d.Start, d.Start.Turn}
	for _, move := range d.game.Moves {
		if t.due != t.mover() {
			add(initial(t.due), "PA")
		}
		add(initial(t.mover()), strings.ToUpper(move.String()))
		t = t.after(move)
	}
	d.text.WriteString(";)\n")
}

// ggfResult returns Black's margin, or "?".
func (d *draft) ggfResult() string {
	switch black, white := d.last.Score(); {
	case ggfMargin.MatchString(d.Result):
		return d.Result
	case d.last.Over():
		return fmt.Sprintf("%+d.000", black-white)
	}
	d.loseIf(d.Result != "", "result")
	return "?"
}

// ggfBoard returns the size, the rows and the side to move, which even a finished game must have.
func ggfBoard(p reversi.Position) string {
	squares, text := strings.ReplaceAll(p.Board.String(), "X", "*"), "8 "
	for row := range 8 {
		text += squares[8*row:][:8] + " "
	}
	return text + string("**O"[p.Turn])
}
