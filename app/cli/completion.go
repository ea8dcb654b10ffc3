package cli

import (
	"fmt"

	"github.com/spf13/cobra"
)

// newCompletionCommand replaces cobra's own, which has no example and fills
// the man page with a command for each shell.
func newCompletionCommand() *cobra.Command {
	return &cobra.Command{
		Use:       "completion bash|fish|powershell|zsh",
		Short:     "Print a script that lets a shell complete commands and flags",
		Example:   "  edgewise completion bash > ~/.local/share/bash-completion/completions/edgewise",
		ValidArgs: []string{"bash", "fish", "powershell", "zsh"},
		Args:      cobra.ExactArgs(1),
		RunE: func(cmd *cobra.Command, args []string) error {
			root, out := cmd.Root(), cmd.OutOrStdout()
			switch args[0] {
			case "bash":
				return root.GenBashCompletionV2(out, true)
			case "fish":
				return root.GenFishCompletion(out, true)
			case "powershell":
				return root.GenPowerShellCompletionWithDesc(out)
			case "zsh":
				return root.GenZshCompletion(out)
			}
			return fmt.Errorf("%q is not bash, fish, powershell or zsh", args[0])
		},
	}
}
