package assets

import _ "embed" // for the directive below

// Lessons holds the Reversi lessons as PGN, a game each.
//
//go:embed lessons.pgn
var Lessons []byte
