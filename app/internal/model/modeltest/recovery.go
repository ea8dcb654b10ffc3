package modeltest

import (
	"path/filepath"

	"edgewise/app/internal/recovery"
)

// KeepCopies gives the models that are made after it a store of recovery copies
// under a folder. To close that store is to end the program unasked.
func (l *Loop) KeepCopies(folder string) {
	l.Env.Recovery = recovery.NewStore(filepath.Join(folder, "preferences.json"), func(err error) { l.tb.Error(err) })
	l.tb.Cleanup(l.Env.Recovery.Close)
}
