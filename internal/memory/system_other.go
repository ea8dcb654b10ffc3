//go:build !linux

package memory

func systemLimit() int64 { return 0 }

// Supervise does nothing here: only Linux is known to enforce ulimit's limits on memory.
func Supervise([]string) (code int, done bool) { return 0, false }
