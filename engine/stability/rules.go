package stability

// StableByRules returns the discs that the three classic rules prove stable.
// They are never wrong, but miss some discs that [Edge.Stable] finds.
func (e Edge) StableByRules() Mask {
	stable := e.discsIfFull()          // 1. A full edge is stable.
	stable |= e.Discs() & corners      // 2. A corner is stable.
	return e.spreadToOwnColour(stable) // 3. So is a disc beside a stable disc of its colour.
}

func (e Edge) discsIfFull() Mask {
	if e.Discs() == allSquares {
		return allSquares
	}
	return 0
}

func (e Edge) spreadToOwnColour(discs Mask) Mask {
	for range EdgeLength - 1 {
		discs |= (discs&e.black).neighbours()&e.black | (discs&e.white).neighbours()&e.white
	}
	return discs
}
