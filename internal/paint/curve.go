package paint

import "math"

// RoundCorners replaces each corner of a line by a curve that begins at most radius before it.
func RoundCorners(points []Point, radius float64) []Point {
	if len(points) < 3 {
		return points
	}
	const sharpestStep = math.Pi / 30
	rounded := []Point{points[0]}
	for i := 1; i < len(points)-1; i++ {
		corner := points[i]
		back, on := points[i-1].Sub(corner), points[i+1].Sub(corner)
		in := Segment{corner.Add(back.Unit().Mul(min(radius, back.Len()/2))), corner}
		out := Segment{corner, corner.Add(on.Unit().Mul(min(radius, on.Len()/2)))}
		steps := math.Ceil(math.Acos(clamp(-back.Unit().Dot(on.Unit()), -1, 1))/sharpestStep - 1e-3)
		for step := 0.0; step <= steps && steps > 0; step++ {
			t := step / steps
			if p := (Segment{in.At(t), out.At(t)}).At(t); p.Sub(rounded[len(rounded)-1]).Len() > 1e-9 {
				rounded = append(rounded, p)
			}
		}
	}
	return append(rounded, points[len(points)-1])
}
