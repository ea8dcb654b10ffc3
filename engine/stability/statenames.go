package stability

import "strings"

// A stateName is how a state is put to a player.
type stateName struct{ name, meaning string }

// stateNames are keyed by each state's example. A state whose example starts
// with a white disc takes the words of its black twin, with the colours swapped.
var stateNames = map[string]stateName{
	"":      {"Start", "Nothing is read yet: the corner comes next."},
	"x":     {"Black anchored", "Black discs run unbroken from the corner."},
	"xo":    {"Sealed", "No move on this side can flip this disc, or any other before the next gap."},
	"-":     {"Small gap", "There is room for one attacking move on this side."},
	"--":    {"Medium gap", "There is room for two attacking moves on this side."},
	"---":   {"Large gap", "There is room for three attacking moves on this side."},
	"----":  {"Huge gap", "There is room on this side to attack any disc that may follow."},
	"-x-":   {"Small gap, worse for White", "A small gap if a black disc comes next, but a medium one if a white disc does."},
	"--x-":  {"Medium gap, worse for White", "A medium gap if a black disc comes next, but a large one if a white disc does."},
	"-x":    {"Black exposed", "White can attack these black discs, but they shield a white run that follows."},
	"--x":   {"Black very exposed", "White can attack these black discs, and they only half shield a white run that follows."},
	"---x":  {"Black wide open", "White can attack these black discs, and they give no shield to a white run that follows."},
	"----x": {"All wide open", "This disc, and every disc after it, can be attacked from this side."},
	"-xo":   {"White shielded", "Black discs stand in the way, and turning them leaves Black no attack on this side."},
	"--xo":  {"White half shielded", "Black discs stand in the way, but they can be turned and Black can then attack."},
}

var colourSwapper = strings.NewReplacer("Black", "White", "White", "Black", "black", "white", "white", "black")

func (s State) words() stateName {
	example := machine()[s].example
	if words, ok := stateNames[example.String()]; ok {
		return words
	}
	twin := stateNames[prefix{example.edge.Swapped(), example.length}.String()]
	return stateName{colourSwapper.Replace(twin.name), colourSwapper.Replace(twin.meaning)}
}

// String returns the state's name, such as "White shielded".
func (s State) String() string { return s.words().name }

// Meaning returns a sentence on what the state says of the squares read so far.
func (s State) Meaning() string { return s.words().meaning }
