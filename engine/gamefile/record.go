package gamefile

import (
	"errors"
	"fmt"
	"strings"

	"edgewise/engine"
	"edgewise/engine/reversi"
)

// A record is a game being read. It checks each move against the rules, and
// after its first fault it ignores whatever follows.
type record struct {
	reversi.Game
	now         reversi.Position // settled
	mayPass     bool             // a pass was forced, and has not been written yet
	turnAssumed bool
	annotations *annotations
	fork        int // of a variation: how many moves it shares with the line that it leaves

	line  int // being read, or that of the fault
	fault error
}

func newRecord(line int) *record {
	r := &record{line: line}
	r.setUp(reversi.Start())
	return r
}

// faultyRecord returns a game that a fault keeps from being read.
func faultyRecord(err error) *record {
	if fault, ok := errors.AsType[*engine.FileError](err); ok {
		return &record{line: fault.Line, fault: fault.Cause}
	}
	return &record{fault: err}
}

// reach notes the line that is being read.
func (r *record) reach(line int) {
	if r.fault == nil {
		r.line = line
	}
}

func (r *record) failf(format string, args ...any) {
	if r.fault == nil {
		r.fault = fmt.Errorf(format, args...)
	}
}

func (r *record) failMovef(format string, args ...any) {
	r.failf("move %d is illegal: %w", len(r.Moves)+1, fmt.Errorf(format, args...))
}

func (r *record) failSize(columns, rows int) { r.failf("%w", sizeError(columns, rows)) }

func sizeError(columns, rows int) error {
	return fmt.Errorf("the board is %d×%d, and only 8×8 is supported", columns, rows)
}

// setUp starts the game from a position. If that names no side to move and the
// game is not over, Black is taken.
func (r *record) setUp(start reversi.Position) {
	if len(r.Moves) > 0 {
		r.failf("the board is set up anew after move %d", len(r.Moves))
		return
	}
	if r.turnAssumed = start.Turn == reversi.Empty && !start.Over(); r.turnAssumed {
		start.Turn = reversi.Black
	}
	r.Start, r.now = start, start.Settled()
	r.mayPass = r.now.Turn != start.Turn
}

// play adds a move or a pass. The colour is Empty where the file does not say it.
func (r *record) play(by reversi.Colour, move reversi.Square) {
	mover := r.now.Turn
	switch {
	case r.fault != nil:
	case move == reversi.Pass:
		r.pass(by)
	case by != reversi.Empty && by == mover.Opponent():
		r.failMovef("%v plays %v, but it is %v's turn", by, move, mover)
	default:
		next, err := r.now.Play(move)
		if err != nil {
			r.failMovef("%w", err)
			return
		}
		r.Moves = append(r.Moves, move)
		r.now, r.mayPass = next, next.Turn == mover
	}
}

func (r *record) pass(by reversi.Colour) {
	if r.now.Turn != reversi.Empty && (by == r.now.Turn || by == reversi.Empty && !r.mayPass) {
		r.failMovef("%v passes, but can play %v", r.now.Turn, r.now.Moves().First())
	}
	r.mayPass = false
}

// playWord adds the moves of a word such as "f5", "F5d6" or "pass".
func (r *record) playWord(by reversi.Colour, word string) {
	for word != "" && r.fault == nil {
		move, rest, ok := cutMove(word)
		if !ok {
			r.failMovef("%.6q is not a square of the 8×8 board, a1 to h8", word)
			return
		}
		r.play(by, move)
		word = rest
	}
}

// cutMove reads the square or the pass with which a word begins.
func cutMove(word string) (move reversi.Square, rest string, ok bool) {
	if len(word) >= 2 {
		column, row := word[0]|('a'-'A')-'a', word[1]-'1'
		if column < 8 && row < 8 && (len(word) == 2 || !isDigit(word[2])) {
			return reversi.SquareAt(int(column), int(row)), word[2:], true
		}
	}
	for _, pass := range []string{"pass", "pa", "ps", "--"} {
		if len(word) >= len(pass) && strings.EqualFold(word[:len(pass)], pass) {
			return reversi.Pass, word[len(pass):], true
		}
	}
	return 0, word, false
}

// countMoves returns how many moves a word holds, or 0 if it holds anything else.
func countMoves(word string) (count int) {
	for word != "" {
		_, rest, ok := cutMove(word)
		if !ok {
			return 0
		}
		word, count = rest, count+1
	}
	return count
}

// countWritten counts the moves in some words, and a damaged word as one.
func countWritten(words []string) (count int) {
	for _, word := range words {
		count += max(1, countMoves(word))
	}
	return count
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

// known returns a name or a date, or nothing where the file only has a placeholder.
func known(value string) string {
	if strings.Trim(value, "?*-.0 ") == "" {
		return ""
	}
	return strings.TrimSpace(value)
}
