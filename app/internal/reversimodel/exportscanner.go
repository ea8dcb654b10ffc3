package reversimodel

import (
	"io"

	"edgewise/app/internal/scannersource"
	"edgewise/internal/lists"
)

// ExportScanner writes the scanner's source, in the language of an extension or
// of the one that the user types.
func (f *Files) ExportScanner(extension string) {
	extensions := lists.Map(scannersource.Languages, func(l scannersource.Language) string { return l.Extension })
	f.write(f.exporting, "scanner"+extension, extensions, func(w io.Writer, extension string) error {
		language, _ := scannersource.Find(extension) // the dialog allows no other
		return language.Write(w)
	}, nil)
}
