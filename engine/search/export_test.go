package search

// ForgetMemory makes the next query allocate the memory of its search, as the first does.
func (s *Solver) ForgetMemory() { s.searcher = nil }

// EstimateScale returns what the estimate multiplies a distance by.
func (s *Solver) EstimateScale() float64 { return s.estimator.scale }
