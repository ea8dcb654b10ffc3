//go:build cgo

package app

import (
	"testing"

	"github.com/spf13/cobra"
)

func TestExplorerMayStartTheWindow(t *testing.T) {
	if cobra.MousetrapHelpText != "" {
		t.Errorf("a double click on Windows would print %q and exit", cobra.MousetrapHelpText)
	}
}
