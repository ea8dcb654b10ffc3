package pattern

// EdgeFactor is what Iago multiplies the sum of the four edges by, before a move counted from 1.
func EdgeFactor(move int) float64 { return float64(312_000+6240*move) / 32_000 }

// MobilityFactor is what Iago multiplies the Ratio of the moves by.
func MobilityFactor(move int) float64 {
	if move < 25 {
		return float64(50_000 + 2000*move)
	}
	return float64(75_000 + 1000*move)
}

// PotentialFactor is what Iago multiplies the Ratio of the potential moves by.
const PotentialFactor = 20_000

// Ratio says how far one count is ahead of another, from -1 to 1.
func Ratio(own, opposing int) float64 { return float64(own-opposing) / float64(own+opposing+2) }
