package gamefile

import (
	"regexp"
	"strconv"
	"strings"
	"time"

	"edgewise/internal/inputfile"
)

var (
	ggfMark = regexp.MustCompile(`GM\[[A-Za-z]|\]\s*BO\[\d`)
	// ggfSize finds the size in a game type such as "s8r18".
	ggfSize = regexp.MustCompile(`^[a-qt-z]*s?(\d+)`)
)

func isGGF(src *source) bool { return isSGF(src) && ggfMark.MatchString(src.head().text) }

// readGGF reads the games of the Generic Game Server, NBoard and Edax. BO may be any
// position, with either side to move. Names, ratings, the place, the date, the result
// and comments are kept; evaluations, clocks and komi are not.
//
//	(;GM[Othello]PB[Ann]PW[Bo]BO[8 …64 squares… *]B[f5//1.2]W[d6];)
func readGGF(src *source) { readTrees(src, readGGFGame) }

func readGGFGame(r *record, properties []property, notes *inputfile.Notes) {
	played := mainLine(properties)
	if len(played) < len(properties) {
		notes.Notef("left out the variations from line %d on: GGF has none", properties[len(played)].line)
	}
	for _, p := range played {
		r.reach(p.line)
		switch p.name {
		case "B", "W":
			move, _, _ := strings.Cut(p.value, "/") // an evaluation and a time may follow
			if move == "" {
				r.failMovef("%s[%.12s] names no square", p.name, p.value)
			}
			r.playWord(movers[p.name], strings.TrimSpace(move))
		case "BO":
			position := strings.TrimLeft(p.value, digits)
			r.requireSize(strings.TrimSuffix(p.value, position))
			r.setUpFromText(position)
		case "TY":
			if size := ggfSize.FindStringSubmatch(p.value); size != nil {
				r.requireSize(size[1])
			}
		case "DT":
			r.Date = ggfDate(p.value)
		case "RB":
			r.tagGame("BlackElo", p.value)
		case "RW":
			r.tagGame("WhiteElo", p.value)
		case "CO":
			r.note(p.value)
		default:
			r.describe(p)
		}
	}
}

// ggfDate returns the day of "2009.07.01_02:52:45.MDT", or of seconds since 1970.
func ggfDate(value string) string {
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil && len(value) > len("20090701") {
		return time.Unix(int64(seconds), 0).UTC().Format("2006.01.02")
	}
	day, _, _ := strings.Cut(value, "_")
	return known(day)
}
