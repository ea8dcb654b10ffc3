package boardimage

import (
	"sync"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

var typeface = sync.OnceValue(func() *opentype.Font {
	parsed, err := opentype.Parse(goregular.TTF)
	if err != nil {
		panic(err) // the font is part of the program
	}
	return parsed
})

// newFace returns the typeface at a size in pixels. A face is for one goroutine.
func newFace(size float64) font.Face {
	face, _ := opentype.NewFace(typeface(), &opentype.FaceOptions{Size: size, DPI: 72}) // it never fails
	return face
}

func textWidth(words string) float64 {
	return float64(font.MeasureString(newFace(textSize), words)) / 64
}
