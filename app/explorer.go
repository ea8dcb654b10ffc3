//go:build cgo

package app

import "github.com/spf13/cobra"

// Started from Explorer, cobra says that this is a command line tool and exits.
// That is true only of the build with no window.
func init() { cobra.MousetrapHelpText = "" }
