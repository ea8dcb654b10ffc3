package finder

// #cgo LDFLAGS: -framework Foundation
// void listenToFinder(void);
import "C"

import "unsafe"

func init() { C.listenToFinder() }

//export finderOpened
func finderOpened(names **C.char, count C.int) {
	var paths []string
	for _, name := range unsafe.Slice(names, count) {
		paths = append(paths, C.GoString(name))
	}
	go func() { requests <- paths }()
}
