//go:build window && linux

package windowtest

import (
	"encoding/json"
	"os"
	"path/filepath"
)

func (d *desktop) preferencesPath() string {
	return filepath.Join(d.home, ".config", "edgewise", "preferences.json")
}

func (d *desktop) writePreferences(content string) {
	d.check(os.MkdirAll(filepath.Dir(d.preferencesPath()), 0o700))
	d.check(os.WriteFile(d.preferencesPath(), []byte(content), 0o600))
}

// prefer sets a preference, given as JSON, for the next launch.
func (d *desktop) prefer(key, value string) {
	d.preferences[key] = json.RawMessage(value)
	content, err := json.Marshal(d.preferences)
	d.check(err)
	d.writePreferences(string(content))
}
