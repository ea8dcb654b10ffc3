//go:build linux

package packaging

import (
	"os/exec"
	"strings"
	"testing"
)

func TestTheDebIsCompleteAndOnlyOffered(t *testing.T) {
	t.Parallel()
	if _, err := exec.LookPath("dpkg-shlibdeps"); err != nil {
		t.Skipf("skipped: %v", err)
	}
	d := newDesktop(t)
	d.run("cp", "/bin/true", "bin/stage/bin/edgewise") // which, unlike the stub, needs libraries
	d.run("sh", "internal/packaging/linux.sh", "bin/stage", "1.2.3")
	d.run("dpkg-deb", "--raw-extract", d.run("find", "dist", "-name", "*.deb"), "root")

	checked := d.run("sh", "-c", "cd root && md5sum --check DEBIAN/md5sums")
	for _, file := range []string{
		"bin/edgewise", "doc/edgewise/copyright", "doc/edgewise/changelog.gz", "doc/edgewise/THIRD-PARTY-NOTICES.txt", "man1/edgewise.1.gz",
		"bash-completion/completions/edgewise", "fish/vendor_completions.d/edgewise.fish", "zsh/vendor-completions/_edgewise",
	} {
		if !strings.Contains(checked, file+": OK") {
			t.Errorf("%s is missing, or has no checksum", file)
		}
	}

	// What dpkg and its triggers would do.
	d.run("cp", "-R", "root/usr/share/applications", d.system)
	d.run("update-desktop-database", d.system+"/applications")
	d.run("mkdir", "-p", d.home+"/.local/share")
	d.run("cp", "-R", "root/usr/share/mime", d.home+"/.local/share")
	d.run("update-mime-database", d.home+"/.local/share/mime")
	d.wantOnlyOffered()
}
