package cli

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

func TestWeightsShow(t *testing.T) {
	for name, want := range map[string]string{
		"fitted":  `(?m)^corner  stable .* \+\d+\.\d ±\d\.\d$`,
		"stable":  `(?m)^X       unstable .* -\d+\.\d ±\d\.\d `,
		"iago":    `(?m)^C       stable +1200$`,
		"squares": `(?m)^1  120  -20   20    5`,
	} {
		if got := run(t, "", "weights", "show", name); got.code != exitAnswered || !regexp.MustCompile(want).MatchString(got.stdout) {
			t.Errorf("%s gave %+v", name, got)
		}
	}
	if got := run(t, "", "weights", "show", "--json"); strings.Count(got.stdout, `"interval":`) != 6*12 {
		t.Errorf("--json gave %+v", got)
	}
}

func TestFittedFileServesEveryCommand(t *testing.T) {
	const wipeOut = "f5f4c3c6c5d6f3c4c7"
	path := filepath.Join(t.TempDir(), "my.json")
	got := run(t, wipeOut+"\nf5d6\n", "weights", "fit", "-", "--self-play", "10", "-o", path)
	if got.code != exitAnswered || !strings.Contains(got.stdout, "10 games of self-play and 1 game from files") || !strings.Contains(got.stderr, "1 of the 2 games") {
		t.Fatalf("fit gave %+v", got)
	}
	if got := run(t, "", "weights", "show", path); !strings.Contains(got.stdout, "too few games") {
		t.Errorf("show gave %+v", got)
	}
	if got := answerOf(t, "weights", "test", path, wipeOut); got["positions"] != 9.0 || got["rmse"].(float64) <= 0 {
		t.Errorf("test gave %v", got)
	}
	if got := answerOf(t, "move", wipeOut[:16], "--player", path+":2"); got["move"] != "c7" {
		t.Errorf("move gave %v", got)
	}
	if got := run(t, "", "weights", "export", path, "--as", "csv"); strings.Count(got.stdout, "\n") != 1+6561 {
		t.Errorf("export gave %d lines and %q", strings.Count(got.stdout, "\n"), got.stderr)
	}
}

func TestExportTakesItsFormatFromTheFileName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "edges.h")
	got := run(t, "", "weights", "export", "squares", "-o", path)
	if text, err := os.ReadFile(path); err != nil || !strings.Contains(string(text), "edge_table[EDGE_COUNT]") {
		t.Errorf("got %+v, %v", got, err)
	}
}

func TestWeightsRefuseBadInput(t *testing.T) {
	folder := t.TempDir()
	old := filepath.Join(folder, "old.json")
	if err := os.WriteFile(old, []byte("{\n]"), 0o600); err != nil {
		t.Fatal(err)
	}
	checkRefusals(t, map[string][]string{
		"old.json:2: this is not a weights file": {"weights", "show", old},
		"-o FILE.json":                           {"weights", "fit", "--self-play", "5"},
		"cannot be saved":                        {"weights", "fit", "--self-play", "1000000", "-o", filepath.Join(folder, "no", "w.json")},
		"no finished game to learn from":         {"weights", "fit", "f5d6", "-o", old},
		"no finished game to test on":            {"weights", "test", "iago", "f5d6"},
		"--as csv|json|c|go":                     {"weights", "export", "iago", "--as", "xml"},
		`unknown command "shwo"`:                 {"weights", "shwo"},
	})
	if files, _ := os.ReadDir(folder); len(files) != 1 {
		t.Errorf("a failed fit left %v", files)
	}
	if text, _ := os.ReadFile(old); string(text) != "{\n]" {
		t.Errorf("a failed fit changed the old file to %.20q", text)
	}
}
