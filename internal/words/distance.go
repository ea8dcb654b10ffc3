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
