package streets

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"

	"edgewise/engine/mazefile/internal/reader"
)

// IsPBF reports whether data begins as an OpenStreetMap extract in the binary format.
func IsPBF(data []byte) bool {
	return len(data) > 4 && data[0] == 0 && bytes.HasPrefix(data[4:], []byte("\n\tOSMHeader"))
}

// ReadPBF reads an extract in the binary format.
func ReadPBF(in *reader.Input) (*reader.Result, error) {
	e := &extract{in: in, credit: osmCredit}
	blocks := &blockReader{rest: in.Data, counter: in.Counter("Reading", len(in.Data))}
	// A cancel reaches the scanner as an error of its reader, for its own way of
	// stopping is a data race. With one decoder, the filters run one at a time, and
	// by keeping nothing they let it reuse its memory.
	scanner := osmpbf.New(context.Background(), blocks, 1)
	var fault error
	var refs []osm.NodeID
	addNode := func(id osm.NodeID, lat, lon float64) {
		_, err := e.addNode(id, lat, lon)
		fault = cmp.Or(fault, err)
	}
	scanner.SkipRelations = true
	scanner.FilterNode = func(n *osm.Node) bool {
		if n.Visible {
			addNode(n.ID, n.Lat, n.Lon)
		}
		return false
	}
	scanner.FilterWay = func(w *osm.Way) bool {
		refs = refs[:0]
		for _, n := range w.Nodes {
			if refs = append(refs, n.ID); (n.Lat != 0 || n.Lon != 0) && n.Lat <= 90 { // osmium marks a missing one as far north
				addNode(n.ID, n.Lat, n.Lon)
			}
		}
		if w.Visible {
			fault = cmp.Or(fault, e.addWay(w.Tags, refs))
		}
		return false
	}
	scanner.Scan()
	err := scanner.Err()
	scanner.Close()
	if err != nil && !errors.Is(err, blocks.err) {
		err = fmt.Errorf("%w: %w", errDamaged, err)
	}
	if err = cmp.Or(err, fault); err != nil {
		return nil, err
	}
	// The format has no mark at its end, but writers put so many ways in every block but the last.
	if blocks.lastWays == 8000 {
		in.Notef("the extract ends with a full block of ways, so it may be truncated")
	}
	return e.result(osmKind)
}
