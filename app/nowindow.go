//go:build !cgo

package app

import "errors"

func openWindow(details, []string) error {
	return errors.New("this build has no window; 'edgewise --help' lists its commands")
}
