//go:build !unix && !windows

package safefile

import (
	"io/fs"
	"os"
)

func passesFor(*os.File, string, fs.FileInfo) bool { return true }

func openDescriptor(string) (*os.File, error) { return nil, nil }
