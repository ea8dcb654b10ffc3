// Package finder receives the documents that macOS asks the program to open.
// They come as events, not as arguments, and neither GLFW nor Fyne listens.
package finder

var requests = make(chan []string)

// Listen calls open, on another goroutine, with the paths of each request,
// including any that came before. On other systems there are none.
func Listen(open func(paths []string)) {
	go func() {
		for paths := range requests {
			open(paths)
		}
	}()
}
