package pattern

// A game falls into stages of ten moves, each with weights of its own.
const (
	Stages     = 6
	StageMoves = 10
)

// MovesPlayed returns how many moves it takes to put some discs on the board.
func MovesPlayed(discs int) int { return max(0, discs-4) }

// Stage returns the stage, from 0, of a board with some discs.
func Stage(discs int) int { return min(Stages-1, MovesPlayed(discs)/StageMoves) }

// MiddleMove returns the number of the move in the middle of a stage.
func MiddleMove(stage int) int { return stage*StageMoves + StageMoves/2 }
