// Edgewise shows stable discs in Reversi and shortest paths in mazes.
package main

import (
	_ "embed"
	"os"

	"edgewise/app"
)

//go:embed FyneApp.toml
var metadata string

func main() {
	os.Exit(app.Main(metadata, os.Args[1:]))
}
