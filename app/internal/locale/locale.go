// Package locale keeps Fyne from logging an error, before main begins, under
// the C.UTF-8 locale. Go initialises packages in order of import path as their
// imports allow, and this one sorts before Fyne's.
package locale

import (
	"cmp"
	"os"
	"strings"
)

func init() {
	name := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"))
	if strings.HasPrefix(name, "C.") && os.Getenv("LANGUAGE") == "" {
		_ = os.Setenv("LANGUAGE", "en")
	}
}
