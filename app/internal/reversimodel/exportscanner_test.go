package reversimodel

import "testing"

func TestTheScannerFollowsTheNameThatIsTyped(t *testing.T) {
	r := newRig(t)
	for name, mark := range map[string]string{"s.c": "edgewise_stable(", "s.GO": "func Stable(", "s.py": "def stable("} {
		r.Files.ExportScanner(".c")
		_, source := r.pick(name)
		says(t, source, mark)
	}
}
