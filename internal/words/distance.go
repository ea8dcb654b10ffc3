package words

import (
	"fmt"
	"math"
)

// Kilometres writes a length in metres as "2.13 km".
func Kilometres(metres float64) string {
	tens := int(math.Round(metres / 10))
	return fmt.Sprintf("%s.%02d km", Count(tens/100), tens%100)
}

// Distance writes a length in metres as "850 m", or from a kilometre up as [Kilometres] does.
func Distance(metres float64) string {
	if whole := int(math.Round(metres)); whole < 1000 {
		return fmt.Sprintf("%d m", whole)
	}
	return Kilometres(metres)
}

// Metres writes an elevation or a climb as "2,410 m" or "-28 m".
func Metres(metres float64) string {
	whole := int(math.Round(metres))
	if whole < 0 {
		return "-" + Count(-whole) + " m"
	}
	return Count(whole) + " m"
}

// WalkingTime writes seconds as "45 s", "12 min" or "8 h 29 min".
func WalkingTime(seconds float64) string {
	switch minutes := math.Round(seconds / 60); {
	case seconds < 59.5:
		return fmt.Sprintf("%.0f s", seconds)
	case minutes < 60:
		return fmt.Sprintf("%.0f min", minutes)
	case minutes < 60e6:
		return fmt.Sprintf("%s h %02d min", Count(int(minutes)/60), int(minutes)%60)
	}
	return fmt.Sprintf("%.2g h", seconds/3600) // up a cliff
}
