package engine

// Progress is the report of work that has nothing to show but how far it is.
type Progress struct {
	Stage       string // what is being done, such as "Reading"
	Done, Total int64  // Total is 0 when it is not known
}

// Fraction returns how much of the stage is done, from 0 to 1.
func (p Progress) Fraction() float64 {
	if p.Total <= 0 {
		return 0
	}
	return min(1, float64(p.Done)/float64(p.Total))
}
