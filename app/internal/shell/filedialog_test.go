package shell

import (
	"strings"
	"testing"

	"edgewise/app/internal/hosttest"
)

func TestTheWindowSaysWhileAFileDialogIsOpen(t *testing.T) {
	r := newRig(t)
	says := func() bool { return strings.Contains(hosttest.Text(r.Bar.Content), "A file dialog is open") }
	for _, label := range []string{"Open…", "Copy", "Export Solved Maze…"} {
		if r.run(label); !says() {
			t.Errorf("after %s the status line says %q", label, hosttest.Text(r.Bar.Content))
		}
	}
	if r.Settle(); says() {
		t.Error("the notice outlasts the dialog")
	}
}
