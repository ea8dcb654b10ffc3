package app

import (
	"os"
	"testing"
)

func TestNamedFilesOutlastAChangeOfFolder(t *testing.T) {
	paths := absolute([]string{"main.go", "../go.mod"})
	t.Chdir(t.TempDir())
	for _, path := range paths {
		if _, err := os.Stat(path); err != nil {
			t.Error(err)
		}
	}
}
