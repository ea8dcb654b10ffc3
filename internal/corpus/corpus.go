// Package corpus finds, for tests, the public test files that are kept outside
// the project.
package corpus

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Path returns the absolute path of a file or folder of the corpus, such as
// "mazes/expected.tsv", and skips the test if it is absent. The corpus is at
// $EDGEWISE_CORPUS, or at ../shared/corpus from the project's root.
func Path(tb testing.TB, name string) string {
	tb.Helper()
	folder := os.Getenv("EDGEWISE_CORPUS")
	if folder == "" {
		folder = filepath.Join(ProjectRoot(tb), "..", "shared", "corpus")
	}
	if _, err := os.Stat(folder); err != nil {
		tb.Skip("skipped: no corpus (set EDGEWISE_CORPUS)")
	}
	path := filepath.Join(folder, filepath.FromSlash(name))
	if _, err := os.Stat(path); err != nil {
		tb.Skipf("skipped: the corpus has no %s", name)
	}
	return path
}

// Read returns the content of a file of the corpus.
func Read(tb testing.TB, name string) []byte {
	tb.Helper()
	data, err := os.ReadFile(Path(tb, name))
	if err != nil {
		tb.Fatal(err)
	}
	return data
}

// Table returns the rows of a tab-separated file, keyed by its header.
func Table(tb testing.TB, name string) []map[string]string {
	tb.Helper()
	return Rows(Read(tb, name))
}

// Rows is [Table] for text in memory.
func Rows(text []byte) []map[string]string {
	lines := strings.Split(strings.TrimRight(string(text), "\n"), "\n")
	header := strings.Split(lines[0], "\t")
	rows := make([]map[string]string, len(lines)-1)
	for i, line := range lines[1:] {
		rows[i] = map[string]string{}
		for column, value := range strings.Split(line, "\t") {
			rows[i][header[column]] = value
		}
	}
	return rows
}

// ProjectRoot returns the folder that holds go.mod.
func ProjectRoot(tb testing.TB) string {
	tb.Helper()
	folder, err := os.Getwd()
	if err != nil {
		tb.Fatal(err)
	}
	for ; folder != filepath.Dir(folder); folder = filepath.Dir(folder) {
		if _, err := os.Stat(filepath.Join(folder, "go.mod")); err == nil {
			return folder
		}
	}
	tb.Fatal("no go.mod above the working folder")
	return ""
}
