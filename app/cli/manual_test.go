package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"edgewise/assets"
	"edgewise/internal/corpus"
)

var (
	consoleBlock = regexp.MustCompile("(?ms)^```console\n(.*?)^```")
	shellWord    = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
	manualLink   = regexp.MustCompile(`(?:\]\(|src=")([^)":#]*)(?:#([^)]+))?[)"]`)
	heading      = regexp.MustCompile(`(?m)^#+ (.+)`)
	notInAnchor  = regexp.MustCompile(`[^\w -]`)
)

// manualPages returns the text of the README and the docs, by path.
func manualPages(t *testing.T) map[string]string {
	root := corpus.ProjectRoot(t)
	paths, _ := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	pages := map[string]string{}
	for _, path := range append(paths, filepath.Join(root, "README.md")) {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		pages[path] = string(text)
	}
	return pages
}

// TestManualCommands runs every console block in a folder of the samples.
func TestManualCommands(t *testing.T) {
	samples, _ := fs.Sub(assets.Samples, "samples")
	for path, page := range manualPages(t) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Chdir(t.TempDir())
			if err := os.CopyFS(".", samples); err != nil {
				t.Fatal(err)
			}
			for _, block := range consoleBlock.FindAllStringSubmatch(page, -1) {
				for _, example := range strings.Split("\n"+strings.TrimSpace(block[1]), "\n$ ")[1:] {
					checkExample(t, example)
				}
			}
		})
	}
}

func checkExample(t *testing.T, example string) {
	command, shown, _ := strings.Cut(example, "\n")
	words := shellWord.FindAllString(command, -1)
	for i, word := range words {
		words[i] = strings.Trim(word, `'"`)
	}
	if words[0] != "edgewise" {
		t.Fatalf("%q is not a command of ours", command)
	}
	var terminal strings.Builder
	code := Program{In: strings.NewReader(""), Out: &terminal, Err: &terminal}.Run(t.Context(), words[1:])
	if code == exitBadInput && !strings.Contains(shown, "edgewise: ") || !outputPattern(shown).MatchString(terminal.String()) {
		t.Errorf("$ %s\nexits %d and prints:\n%s\nbut the manual shows:\n%s", command, code, terminal.String(), shown)
	}
}

// outputPattern matches shown output, in which a line of "..." stands for any
// lines and "…" for any text within a line.
func outputPattern(shown string) *regexp.Regexp {
	pattern := ""
	for line := range strings.Lines(shown) {
		if line = strings.TrimRight(line, " \n"); line == "..." {
			pattern += `(.*\n)*`
		} else {
			pattern += strings.ReplaceAll(regexp.QuoteMeta(line), "…", ".*") + ` *\n`
		}
	}
	return regexp.MustCompile(`\A` + pattern + `\n*\z`)
}

func TestManualNamesEveryCommandAndFlag(t *testing.T) {
	page := manualPages(t)[filepath.Join(corpus.ProjectRoot(t), "docs", "commands.md")]
	words := strings.FieldsFunc(page, func(r rune) bool { return r != '-' && !unicode.IsLetter(r) })
	var check func(*cobra.Command)
	check = func(command *cobra.Command) {
		if command.Hidden {
			return
		}
		if !slices.Contains(words, command.Name()) {
			t.Errorf("docs/commands.md lacks the command %s", command.Name())
		}
		command.Flags().VisitAll(func(flag *pflag.Flag) {
			if !slices.Contains(words, "--"+flag.Name) {
				t.Errorf("docs/commands.md lacks --%s of %s", flag.Name, command.Name())
			}
		})
		for _, below := range command.Commands() {
			check(below)
		}
	}
	for _, newCommand := range commands {
		check(newCommand())
	}
}

func TestManualLinksLeadSomewhere(t *testing.T) {
	pages, linked := manualPages(t), map[string]bool{}
	for path, page := range pages {
		for _, link := range manualLink.FindAllStringSubmatch(page, -1) {
			target, anchor := path, link[2]
			if link[1] != "" {
				target = filepath.Join(filepath.Dir(path), link[1])
			}
			linked[target] = true
			if _, err := os.Stat(target); err != nil || anchor != "" && !slices.Contains(anchorsOf(pages[target]), anchor) {
				t.Errorf("%s links to %s#%s, which is missing", filepath.Base(path), link[1], anchor)
			}
		}
	}
	pictures, _ := filepath.Glob(filepath.Join(corpus.ProjectRoot(t), "docs", "images", "*"))
	for _, picture := range pictures {
		if !linked[picture] {
			t.Errorf("no page shows %s", filepath.Base(picture))
		}
	}
}

// anchorsOf names a page's headings as GitHub does.
func anchorsOf(page string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(page, -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}
