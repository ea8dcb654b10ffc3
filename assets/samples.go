package assets

import "embed"

// Samples holds the sample mazes and games, in the folder "samples".
//
//go:embed samples
var Samples embed.FS
