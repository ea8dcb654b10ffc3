// Package assets holds the files that are built into the program.
package assets

import _ "embed"

// Icon is the program's icon: icon.svg as a PNG of 256×256.
//
//go:embed icon.png
var Icon []byte
