package safefile

import (
	"context"
	"errors"
	"io/fs"
	"os"
	"slices"
)

var errInput = errors.New("that would replace a file that was read as input; choose another name")

type inputsKey struct{}

// Protect returns a context under which [Write] refuses to replace certain files,
// by whatever name or link. Write asks for them each time.
func Protect(ctx context.Context, inputs func() []fs.FileInfo) context.Context {
	return context.WithValue(ctx, inputsKey{}, inputs)
}

// Identify returns the files that are now at some paths.
func Identify(paths ...string) (files []fs.FileInfo) {
	for _, path := range paths {
		if file, err := os.Stat(path); err == nil {
			files = append(files, file)
		}
	}
	return files
}

func isProtected(ctx context.Context, path string) bool {
	inputs, hasInputs := ctx.Value(inputsKey{}).(func() []fs.FileInfo)
	old, err := os.Stat(path)
	return hasInputs && err == nil && old.Mode().IsRegular() && // a terminal is both read and written
		slices.ContainsFunc(inputs(), func(input fs.FileInfo) bool { return os.SameFile(input, old) })
}
