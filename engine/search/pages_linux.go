package search

import "golang.org/x/sys/unix"

// preferHugePages asks for memory to be kept in pages of megabytes. Each row of
// a large grid has small pages of its own, and finding them would take much of
// a search's time. Refusing the advice changes nothing but speed.
func preferHugePages(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
