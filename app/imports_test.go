package app

import (
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

func TestImportsRunOneWay(t *testing.T) {
	const (
		mazes   = `^edgewise/(engine/(maze|search|race)|app/internal/mazemodel)`
		reversi = `^edgewise/(engine/(reversi|stability|weights|player|fit|boardimage|gamefile|gametree|review)|app/internal/(reversimodel|reversitext|edge|opening|scanner))`
	)
	forbidden := [][2]string{
		{`^edgewise/(engine|internal)`, `^(fyne\.io|github\.com/sqweek|edgewise/(app|widgets))`},
		{`^edgewise/widgets`, `^edgewise/app`},
		{`^edgewise/app/(cli|internal/(\w*model|background|prefs))`, `^(fyne\.io|github\.com/sqweek)`},
		{`^edgewise/internal`, `^edgewise/engine/`},
		{`^edgewise/assets`, `^edgewise|\.`},
		{mazes, reversi},
		{reversi, mazes},
	}
	listing, err := exec.Command("go", "list", "-f", `{{.ImportPath}} {{join .Deps " "}}`, "edgewise/...").Output()
	if err != nil {
		t.Fatal(err)
	}
	for _, rule := range forbidden {
		importer, imported := regexp.MustCompile(rule[0]), regexp.MustCompile(rule[1])
		for line := range strings.Lines(string(listing)) {
			packages := strings.Fields(line)
			for _, dependency := range packages[1:] {
				if importer.MatchString(packages[0]) && imported.MatchString(dependency) {
					t.Errorf("%s depends on %s", packages[0], dependency)
				}
			}
		}
	}
}
