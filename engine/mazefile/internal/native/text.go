package native

import (
	"bytes"
	"context"
	"fmt"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
)

// Text writes a grid maze in its terrain's plain format if isEnough accepts
// that, and otherwise under a stamp.
func Text(ctx context.Context, m maze.Maze, isEnough func(plain []byte) bool) ([]byte, error) {
	in := &reader.Input{Ctx: ctx}
	if m.Grid.HasLayer() {
		return layerText(in, m)
	}
	s, st, err := spell(in, m, layoutOf(m.Grid.Terrain(), true))
	if err != nil {
		return nil, err
	}
	stamp := st.String() + "\n"
	stamped := s.appendLines([]byte(stamp))
	plain := stamped[len(stamp):]
	if m.Moves == maze.EightMoves && st.terrain == maze.Flat && len(m.Starts)+len(m.Goals) == 0 {
		header := fmt.Appendf(nil, "type octile\nheight %d\nwidth %d\nmap\n", st.height, st.width)
		plain = append(header, bytes.ReplaceAll(plain, []byte{wallSymbol}, []byte("@"))...)
	}
	if isEnough(plain) {
		return plain, nil
	}
	return stamped, ctx.Err()
}
