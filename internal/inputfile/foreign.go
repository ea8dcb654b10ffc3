package inputfile

import (
	"bytes"
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/gabriel-vasile/mimetype"
)

const (
	asGeoJSON = "save its lines as GeoJSON"
	asCSV     = "save it as CSV"
	asPicture = "save it as PNG or JPEG"
)

// SaveRoads is the advice for a network in a format that is not read.
const SaveRoads = "save its roads as CSV (from, to, cost) or GraphML"

// foreignBinaries are told by the extension that package mimetype gives, or else by its type.
var foreignBinaries = []struct{ extensions, name, advice string }{
	{".xlsx .xls .ods", "a spreadsheet", asCSV},
	{".docx .doc .odt .pptx .ppt .odp", "an office document", "save it as plain text, or its picture as PNG"},
	{"application/x-ole-storage", "an old Office file", "save a spreadsheet as CSV, and a document as plain text"},
	{".heic .heif", "a HEIC picture", asPicture},
	{".avif", "an AVIF picture", asPicture},
	{".tiff", "a TIFF picture", asPicture},
	{".jxl .jp2 .jpf", "a JPEG XL or JPEG 2000 picture", asPicture},
	{".psd .xcf", "a paint program's own picture", asPicture},
	{".shp .shx .dbf", "part of a shapefile", asGeoJSON},
	{".sqlite .mdb .accdb .parquet", "a database", asCSV},
	{".npy", "a NumPy array", asCSV},
	{".zip .7z .rar .tar .bz2 .xz .zst .gz", "an archive", "unpack it, or save a spreadsheet as CSV"},
}

var foreignSignatures = []struct {
	signature    *regexp.Regexp
	name, advice string
}{
	{regexp.MustCompile(`^\{\\rtf`), "rich text (RTF)", "save it as plain text"},
	{regexp.MustCompile(`^P[456]\s+(#.*\s+)*\d+\s+\d+\s`), "a Netpbm picture", asPicture},
	{rootElement("osmChange"), "a list of changes to OpenStreetMap", "open an extract (.osm or .osm.pbf)"},
	{rootElement("gexf"), "a GEXF graph", SaveRoads},
	{rootElement("(kml|gpx)"), "a KML or GPX track", asGeoJSON},
	{rootElement("Workbook"), "a spreadsheet", asCSV},
	{rootElement("tileset"), "a Tiled tile set", "open the map (.tmx) that uses it"},
}

func rootElement(name string) *regexp.Regexp {
	return regexp.MustCompile(`^\x{FEFF}?\s*(?:(?:<!--(?:[^-]|-[^-])*-->|<[?!][^>]*>)\s*)*<` + name + `[\s>]`)
}

// A ForeignError names a format that is known but not read, and says what to do.
type ForeignError struct{ Name, Advice string }

func (e ForeignError) Error() string {
	return "this is " + e.Name + ", which Edgewise does not read; " + e.Advice
}

// Foreign returns a [ForeignError] if data begins as a well-known file that is
// neither a maze nor a game, and otherwise nil.
func Foreign(data []byte) error {
	head := data[:min(len(data), 4<<10)]
	isMarked := bytes.ContainsAny(head[:min(len(head), 16)], "{P<")
	for _, known := range foreignSignatures {
		if isMarked && known.signature.Match(head) {
			return ForeignError{known.name, known.advice}
		}
	}
	// Rows of letters can spell a short signature by chance, but hold no control codes.
	if !bytes.ContainsAny(head, "\x00\x01\x02\x03\x04") {
		return nil
	}
	for kind := mimetype.Detect(data); kind != nil; kind = kind.Parent() {
		for _, known := range foreignBinaries {
			if slices.Contains(strings.Fields(known.extensions), cmp.Or(kind.Extension(), kind.String())) {
				return ForeignError{known.name, known.advice}
			}
		}
	}
	return nil
}
