//go:build linux

package packaging

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"edgewise/internal/corpus"
)

// stubProgram stands for Edgewise: it marks each file that it is asked to open.
const stubProgram = `#!/bin/sh
case $1 in /*) touch "$1.opened" ;; *) echo "$@" ;; esac
`

// A desktop is an empty home on a system with a viewer and a writer, neither of
// which is set as a default. It has a checkout in which Edgewise is staged.
type desktop struct {
	t                      *testing.T
	home, system, checkout string
}

func newDesktop(t *testing.T) *desktop {
	for _, tool := range []string{"make", "gio", "xdg-mime", "update-desktop-database", "update-mime-database"} {
		if _, err := exec.LookPath(tool); err != nil {
			t.Skipf("skipped: %v", err)
		}
	}
	folder := t.TempDir()
	d := &desktop{t, filepath.Join(folder, "home"), filepath.Join(folder, "share"), filepath.Join(folder, "checkout")}

	d.write(filepath.Join(d.checkout, "bin/edgewise"), stubProgram)
	d.run("mkdir", d.home)
	for name, types := range map[string]string{"viewer": "image/jpeg;image/png;image/svg+xml;application/pdf;", "writer": "text/plain;"} {
		d.write(filepath.Join(d.system, "applications", name+".desktop"), "[Desktop Entry]\nType=Application\nName="+name+"\nExec=true %F\nMimeType="+types+"\n")
	}
	d.run("update-desktop-database", filepath.Join(d.system, "applications"))
	d.run("ln", "-s", "/usr/share/mime", d.system)
	d.stage()
	return d
}

// stage runs the real script, but with no program to strip or modules to list.
func (d *desktop) stage() {
	// Files that the test copies itself are those whose changes Go's test cache sees.
	project := corpus.ProjectRoot(d.t)
	for _, name := range []string{"Makefile", "FyneApp.toml", "README.md", "docs/architecture.md", "assets/icon.png", "assets/icon.svg"} {
		content, err := os.ReadFile(filepath.Join(project, name))
		d.check(err)
		d.write(filepath.Join(d.checkout, name), string(content))
	}
	d.check(os.CopyFS(filepath.Join(d.checkout, "internal/packaging"), os.DirFS(".")))
	d.write(filepath.Join(d.checkout, "bin/strip"), "#!/bin/sh\n")
	d.write(filepath.Join(d.checkout, "internal/packaging/notices.sh"), "echo notices\n")
	d.run("sh", "internal/packaging/stage.sh", "bin/stage")
}

func (d *desktop) make(args ...string) {
	d.t.Helper()
	d.run("make", append(args, "--assume-old=stage")...)
}

func (d *desktop) write(path, content string) {
	d.t.Helper()
	d.check(os.MkdirAll(filepath.Dir(path), 0o700))
	d.check(os.WriteFile(path, []byte(content), 0o700))
}

func (d *desktop) check(err error) {
	d.t.Helper()
	if err != nil {
		d.t.Fatal(err)
	}
}

// run runs a tool in the checkout, and returns what it prints.
func (d *desktop) run(tool string, args ...string) string {
	d.t.Helper()
	cmd := exec.CommandContext(d.t.Context(), tool, args...)
	cmd.Dir, cmd.Env = d.checkout, []string{
		"PATH=" + filepath.Join(d.checkout, "bin") + ":" + os.Getenv("PATH"), "LANG=C.UTF-8", "DBUS_SESSION_BUS_ADDRESS=disabled:",
		"HOME=" + d.home, "XDG_DATA_DIRS=" + d.system, "XDG_CONFIG_DIRS=" + d.system,
	}
	output, err := cmd.CombinedOutput()
	if err != nil {
		d.t.Fatalf("%s %q: %v\n%s", tool, args, err, output)
	}
	return strings.TrimSpace(string(output))
}

// typeOf returns the MIME type of a file of some text with a name.
func (d *desktop) typeOf(name string) string {
	d.t.Helper()
	path := filepath.Join(d.home, name)
	d.write(path, "<?xml version='1.0'?>\n<osm/>\n")
	fields := strings.Fields(d.run("gio", "info", "--attributes=standard::content-type", path))
	return fields[len(fields)-1]
}
