package edgefind

import (
	"cmp"
	"fmt"
	"slices"

	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

// A Record is how the owner of an edge fared in some games.
type Record struct {
	Games            int // the unfinished ones too
	Won, Drawn, Lost int
	margins          int
}

func (r *Record) add(m Moment) {
	r.Games++
	if !m.Finished {
		return
	}
	margin := m.Margin
	if m.Owner == reversi.White {
		margin = -margin
	}
	r.margins += margin
	switch {
	case margin > 0:
		r.Won++
	case margin < 0:
		r.Lost++
	default:
		r.Drawn++
	}
}

// MeanMargin returns the owner's discs less the opponent's, over the finished games.
func (r Record) MeanMargin() float64 { return float64(r.margins) / float64(max(1, r.finished())) }

func (r Record) finished() int { return r.Won + r.Drawn + r.Lost }

// String returns words such as "won 12, drew 1 and lost 20, with a mean margin of -3.5 discs".
func (r Record) String() string {
	text := fmt.Sprintf("won %s, drew %s and lost %s", words.Count(r.Won), words.Count(r.Drawn), words.Count(r.Lost))
	if r.finished() > 0 {
		text += fmt.Sprintf(", with a mean margin of %+.1f discs", r.MeanMargin())
	}
	if unfinished := r.Games - r.finished(); unfinished > 0 {
		text += fmt.Sprintf(" (%s unfinished)", words.Count(unfinished))
	}
	return text
}

// A Sequel is a move that came next, with the games in which it did.
type Sequel struct {
	Move
	Record
}

// A Summary is what came of an edge.
type Summary struct {
	Record          // of all the games in which it arose
	Next   []Sequel // commonest first; games with no next move are left out
}

// Summarise sums up the moments of a search.
func Summarise(moments []Moment) (s Summary) {
	for _, m := range moments {
		s.add(m)
		if m.Next.Square == reversi.Pass {
			continue
		}
		i := slices.IndexFunc(s.Next, func(next Sequel) bool { return next.Move == m.Next })
		if i < 0 {
			i, s.Next = len(s.Next), append(s.Next, Sequel{Move: m.Next})
		}
		s.Next[i].add(m)
	}
	slices.SortStableFunc(s.Next, func(a, b Sequel) int { return cmp.Compare(b.Games, a.Games) })
	return s
}
