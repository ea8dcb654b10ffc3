//go:build !cgo

package app

import (
	"context"
	"errors"
)

func openWindow(context.Context, details, []string) error {
	return errors.New("this build has no window; 'edgewise --help' lists its commands")
}
