package assets

import _ "embed" // for the directive below

// Weights is the file of the built-in fitted weights. "make weights" writes it.
//
//go:embed weights/fitted.json
var Weights []byte
