package cli

import (
	"strings"
	"testing"
)

func TestShellsCompleteCommandsAndFlags(t *testing.T) {
	for _, shell := range newCompletionCommand().ValidArgs {
		if got := run(t, "", "completion", shell); got.code != 0 || !strings.Contains(got.stdout, shell+" completion") {
			t.Errorf("%s: exit %d, %.80q", shell, got.code, got.stdout)
		}
	}
	if got := run(t, "", "completion", "csh"); got.code != exitBadInput {
		t.Errorf("csh gave %+v", got)
	}
	for typed, want := range map[string]string{"sol": "solve\t", "solve --al": "--algo\t", "weights fi": "fit\t"} {
		if got := run(t, "", strings.Fields("__complete "+typed)...); !strings.HasPrefix(got.stdout, want) {
			t.Errorf("%q completes to %q", typed, got.stdout)
		}
	}
}
