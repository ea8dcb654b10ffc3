package maze

// A Unit is what the costs of a maze are measured in.
type Unit uint8

// The units.
const (
	NoUnit Unit = iota
	Metres
	Seconds // of walking
)

// Unit returns what the maze's costs are measured in.
func (m Maze) Unit() Unit {
	if m.Streets() != nil {
		return Metres
	}
	if m.HasElevations() {
		return Seconds
	}
	return NoUnit
}
