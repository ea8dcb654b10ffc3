package cli

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/engine/maze"
)

func TestSolveReadsWhatGenerateWrites(t *testing.T) {
	for _, style := range maze.Styles() {
		for _, name := range []string{"maze.txt", "maze.png"} {
			path := filepath.Join(t.TempDir(), name)
			made := run(t, "", "generate", "--size", "30x21", "--style", string(style), "--seed", "5", "-o", path)
			solved := run(t, "", "solve", path, "--json")
			var answer struct {
				Width, Height int
				Found         bool
			}
			if err := json.Unmarshal([]byte(solved.stdout), &answer); err != nil || made.code != 0 ||
				!answer.Found || answer.Width != 30 || answer.Height != 21 {
				t.Errorf("%s as %s: generate gave %+v and solve %+v", style, name, made, solved)
			}
		}
	}
}

func TestGenerateFollowsItsSeed(t *testing.T) {
	withSeed := func(seed string) string {
		return run(t, "", "generate", "--size", "21x11", "--seed", seed, "-o", "-").stdout
	}
	if first := withSeed("1"); len(first) != 22*11 || first != withSeed("1") || first == withSeed("2") {
		t.Errorf("seed 1 gave\n%s\nand seed 2\n%s", first, withSeed("2"))
	}
}

func TestGenerateRefusesBadUsage(t *testing.T) {
	t.Chdir(t.TempDir())
	for args, want := range map[string]string{
		"-o a.txt":                                     "--size must be",
		"--size 9 -o a.txt":                            "--size must be",
		"--size 9x9":                                   "with -o",
		"--size 0x9 -o a.txt":                          "no cells",
		"--size 99999x99999 -o a.txt":                  "limit",
		"--size 9x9 --style maize -o a.txt":            "the styles are backtracker, prim",
		"--size 9x9 --count 2 -o a.png":                "--count applies only to a puzzle",
		"--size 9x9 --solution -o a.png":               "--solution applies only to a puzzle",
		"--shape hex --style prim --size 9x9 -o a.png": "--style does not apply",
		"--shape oval --size 9x9 -o a.png":             "none of square, round, hex",
		"--shape= --size 9x9 -o a.png":                 "none of square, round, hex",
		"--shape hex --size 3x9 -o a.png":              "from 4 to 100 cells",
		"--shape round --size 99999x99999 -o a.pdf":    "from 4 to 100 cells",
		"--shape hex --size 9x9 --count 0 -o a.pdf":    "from 1 to 200 puzzles",
		"--shape hex --size 9x9 --count 2 -o a.svg":    "holds one puzzle",
		"--shape hex --size 9x9 -o a.txt":              "as .pdf, .svg or .png",
		"--shape hex --size 9x9 -o -":                  "with -o",
		"--size 9x9 -o a.jpg":                          "as .txt or .png",
	} {
		got := run(t, "", append([]string{"generate"}, strings.Fields(args)...)...)
		if files, _ := os.ReadDir("."); got.code != exitBadInput || !strings.Contains(got.stderr, want) || len(files) > 0 {
			t.Errorf("%s gave %+v and left %v", args, got, files)
		}
	}
}
