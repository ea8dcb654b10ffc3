// Package programtest builds and runs, for tests, the source code that Edgewise writes.
package programtest

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"
)

// StrictC returns the command that builds main.exe from C files, and fails at any warning.
func StrictC(files ...string) []string {
	return append([]string{"cc", "-std=c99", "-pedantic", "-Wall", "-Wextra", "-Wconversion", "-Werror", "-o", "main.exe"}, files...)
}

// Run writes files in a new folder, runs commands there, and returns what the
// last one prints. It skips the test if the first program is not installed.
func Run(t *testing.T, files map[string]string, commands ...[]string) string {
	t.Helper()
	if _, err := exec.LookPath(commands[0][0]); err != nil {
		t.Skipf("skipped: %v", err)
	}
	folder := t.TempDir()
	for name, content := range files {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	var output []byte
	for _, words := range commands {
		command := exec.CommandContext(t.Context(), words[0], words[1:]...)
		command.Dir = folder
		var err error
		if output, err = command.CombinedOutput(); err != nil {
			t.Fatalf("%q: %v\n%.2000s", words, err, output)
		}
	}
	return string(output)
}
