//go:build linux

package packaging

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// The kinds of file that have other programs, and a name of each.
var offered = map[string]string{
	"scan.jpg": "viewer", "maze.png": "viewer", "page.pdf": "viewer", "drawing.svg": "viewer",
	"maze.txt": "writer", "roads.csv": "writer", "game.pgn": "writer", "game.sgf": "writer", "level.json": "writer",
	"town.osm": "writer", "town.geojson": "writer", "roads.gv": "writer",
}

func (d *desktop) wantOnlyOffered() {
	d.t.Helper()
	for name, want := range offered {
		kind := d.typeOf(name)
		listing := d.run("gio", "mime", kind)
		chosen, others, _ := strings.Cut(listing, "\n")
		if !strings.HasSuffix(chosen, want+".desktop") || !strings.Contains(others, "edgewise.desktop") {
			d.t.Errorf("%s should open in the %s, with Edgewise on offer:\n%s", name, want, listing)
		}
		if chosen := d.run("xdg-mime", "query", "default", kind); strings.Contains(chosen, "edgewise") {
			d.t.Errorf("xdg-open would open %s in Edgewise", name)
		}
	}
	for _, name := range []string{"saved.maze", "game.ggf", "town.osm.pbf", "N43E007.hgt"} {
		if chosen := d.run("xdg-mime", "query", "default", d.typeOf(name)); chosen != "edgewise.desktop" {
			d.t.Errorf("%s, which nothing else opens, goes to %q", name, chosen)
		}
	}
}

func TestAnInstallationIsOfferedButNeverTheDefault(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	d.make("install")
	d.make("install")
	d.wantOnlyOffered()
	if listing := d.run("gio", "mime", "image/gif"); strings.Contains(listing, "edgewise") {
		t.Errorf("a viewer that is installed later would come second:\n%s", listing)
	}
}

func TestUninstallingKeepsTheUsersAssociations(t *testing.T) {
	t.Parallel()
	const theirs = "[Added Associations]\nimage/png=writer.desktop;\n[Default Applications]\ntext/html=viewer.desktop;\n"
	d := newDesktop(t)
	list := filepath.Join(d.home, ".local/share/applications/mimeapps.list")
	d.write(list, theirs)
	d.make("install")
	if listing := d.run("gio", "mime", "image/jpeg"); !strings.Contains(listing, "edgewise") {
		t.Errorf("Edgewise is not offered:\n%s", listing)
	}
	d.make("uninstall")
	if now, _ := os.ReadFile(list); string(now) != theirs {
		t.Errorf("the list became %q", now)
	}
}

func TestAPrefixMayHoldAnyCharacter(t *testing.T) {
	t.Parallel()
	for i, name := range []string{"plain", "two  words é", `"it's" \n \\ \c`, "$HOME $(a `b`", "a&b|c;d<e>f#*?[g]~", "100%F", "a=b", "tab\tand\r\nline\n"} {
		t.Run(strconv.Itoa(i), func(t *testing.T) { // the name would reach the home folder
			t.Parallel()
			d := newDesktop(t)
			prefix := filepath.Join(d.home, name)
			launcher, maze := filepath.Join(prefix, "share/applications/edgewise.desktop"), filepath.Join(d.home, "a maze")
			d.make("install", "PREFIX="+prefix)
			d.run("desktop-file-validate", launcher)
			d.run("gio", "launch", launcher, maze)
			d.waitFor(maze + ".opened")

			d.make("uninstall", "PREFIX="+prefix)
			if left := d.run("find", prefix, "-iname", "*edgewise*", "-o", "-name", "mimeapps.list"); left != "" {
				t.Errorf("uninstalling left %s", left)
			}
		})
	}
}

func (d *desktop) waitFor(path string) {
	d.t.Helper()
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if _, err := os.Stat(path); err == nil {
			return
		}
	}
	d.t.Fatalf("%s never appeared", path)
}
