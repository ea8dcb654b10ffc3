package reversi

import (
	"fmt"
	"strings"
)

// A Game is a position and the discs played from it. Passes are left out,
// since the rules imply them. A lone position is a game with no moves.
type Game struct {
	Start Position // as given: the side to move may have to pass
	Moves []Square

	Black, White string // the players' names
	Event, Date  string
	Result       string // as its source states it, such as "47-17"
}

// Positions returns Start and then the settled position after each move. At an
// illegal move it returns those before it, and an error that names the move.
func (g Game) Positions() ([]Position, error) {
	positions := append(make([]Position, 0, len(g.Moves)+1), g.Start)
	for i, move := range g.Moves {
		next, err := positions[i].Play(move)
		if err != nil {
			return positions, fmt.Errorf("move %d is illegal: %w", i+1, err)
		}
		positions = append(positions, next)
	}
	return positions, nil
}

// Transcript returns the moves as "f5d6c3".
func (g Game) Transcript() string {
	var text strings.Builder
	for _, move := range g.Moves {
		text.WriteString(move.String())
	}
	return text.String()
}
