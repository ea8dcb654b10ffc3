package weightfile

import (
	"bytes"
	"fmt"
)

// Weights is a table of weights, in units of 1/PerDisc of a disc.
type Weights []int16

// UnmarshalJSON reads an array of whole numbers, several times as fast as
// encoding/json would. That package has already checked the syntax.
func (w *Weights) UnmarshalJSON(text []byte) error {
	if text[0] != '[' {
		return &badTable{text, 0}
	}
	weights := make(Weights, 0, bytes.Count(text, []byte(","))+1)
	value, sign, begun := 0, 1, false
	for i := 1; i < len(text); i++ {
		switch c := text[i]; {
		case c >= '0' && c <= '9':
			value, begun = 10*value+int(c-'0'), true
			if value > MaxDiscs*PerDisc {
				return &badTable{text, i}
			}
		case c == ',' || c == ']' && begun:
			weights = append(weights, int16(sign*value))
			value, sign, begun = 0, 1, false
		case c == '-':
			sign = -1
		case c > ' ' && c != ']':
			return &badTable{text, i}
		}
	}
	*w = weights
	return nil
}

// badTable is a fault at an offset in the text of a table.
type badTable struct {
	text   []byte
	offset int
}

func (*badTable) Error() string {
	return fmt.Sprintf("a table must be a list of whole numbers from -%[1]d to %[1]d", MaxDiscs*PerDisc)
}
