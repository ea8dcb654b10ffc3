// Package app is the Edgewise program: its window and its command line.
package app

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/BurntSushi/toml"

	"edgewise/app/cli"
	"edgewise/internal/memory"
)

// details is the part of FyneApp.toml that the program uses.
type details struct {
	Name, Version string
	Build         int
}

// Main runs the program and returns its exit code. The metadata is the content
// of FyneApp.toml, and args is the command line without the program's name.
func Main(metadata string, args []string) int {
	var manifest struct{ Details details }
	if _, err := toml.Decode(metadata, &manifest); err != nil {
		fmt.Fprintln(os.Stderr, "edgewise: FyneApp.toml:", err)
		return 2
	}
	if code, done := memory.Supervise(args); done {
		return code
	}
	memory.Heed()
	ctx, beWaitedFor, stop := catchSignals()
	defer stop()

	return cli.Program{
		Version: manifest.Details.Version,
		In:      os.Stdin, Out: os.Stdout, Err: os.Stderr,
		OpenWindow: func(files []string) error {
			beWaitedFor()
			return openWindow(ctx, manifest.Details, absolute(files))
		},
	}.Run(ctx, args)
}

// absolute frees paths from the working folder, which GLFW changes as it starts
// in a macOS bundle, and a file dialog changes on Windows.
func absolute(paths []string) []string {
	whole := slices.Clone(paths)
	for i, path := range paths {
		if path, err := filepath.Abs(path); err == nil {
			whole[i] = path
		}
	}
	return whole
}
