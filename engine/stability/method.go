package stability

import "fmt"

// A Method is a way to find the stable discs of an edge.
type Method uint8

// The methods.
const (
	Exact   Method = iota // [Edge.Stable]
	Rules                 // [Edge.StableByRules]
	Scanner               // [Scan]
)

var methodNames = [...]string{Exact: "exact", Rules: "rules", Scanner: "fsm"}

// ParseMethod reads "exact", "rules" or "fsm".
func ParseMethod(name string) (Method, error) {
	for method, known := range methodNames {
		if name == known {
			return Method(method), nil
		}
	}
	return 0, fmt.Errorf("%q is not a method: choose exact, rules or fsm", name)
}

// String returns the name that [ParseMethod] reads.
func (m Method) String() string { return methodNames[m] }

// Stable returns the discs that the method finds stable.
func (m Method) Stable(e Edge) Mask {
	switch m {
	case Rules:
		return e.StableByRules()
	case Scanner:
		return Scan(e).Stable()
	}
	return e.Stable()
}
