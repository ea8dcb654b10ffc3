package safefile

import (
	"io/fs"
	"os"
	"syscall"
)

// passesFor reports whether a new file can take the place of an old one unnoticed.
func passesFor(_ *os.File, path string, _ fs.FileInfo) bool {
	old, err := os.Open(path)
	if err != nil {
		return true
	}
	defer old.Close()
	var info syscall.ByHandleFileInformation
	return syscall.GetFileInformationByHandle(syscall.Handle(old.Fd()), &info) != nil || info.NumberOfLinks <= 1
}

func openDescriptor(string) (*os.File, error) { return nil, nil }
