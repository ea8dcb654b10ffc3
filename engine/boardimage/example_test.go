package boardimage_test

import (
	"bytes"
	"fmt"
	"image/png"

	"edgewise/engine/boardimage"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

func ExampleWritePNG() {
	analysis := stability.Estimate(reversi.Start())
	picture := boardimage.Picture{Board: analysis.Position.Board, Stable: analysis.Stable, Unknown: analysis.Unknown()}

	var file bytes.Buffer
	if err := boardimage.WritePNG(&file, picture); err != nil {
		fmt.Println(err)
		return
	}
	size, _ := png.DecodeConfig(&file)
	fmt.Println(size.Width, size.Height)
	// Output: 1840 2080
}
