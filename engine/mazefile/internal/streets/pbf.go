package streets

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/paulmach/osm"
	"github.com/paulmach/osm/osmpbf"

	"edgewise/engine/mazefile/internal/reader"
)

// IsPBF reports whether data begins as an OpenStreetMap extract in the binary format.
func IsPBF(data []byte) bool {
	return len(data) > 4 && data[0] == 0 && bytes.HasPrefix(data[4:], []byte("\n\tOSMHeader"))
}

// fullBlock is how many ways the usual writers put in every block but the last.
const fullBlock = 8000

// ReadPBF reads an extract in the binary format.
func ReadPBF(in *reader.Input) (*reader.Result, error) {
	e := &extract{in: in, credit: osmCredit}
	var fault error
	var refs []osm.NodeID
	addNode := func(id osm.NodeID, lat, lon float64) {
		_, err := e.addNode(id, lat, lon)
		fault = cmp.Or(fault, err)
	}
	lastWays, err := scan(in, func(n *osm.Node) { addNode(n.ID, n.Lat, n.Lon) }, func(w *osm.Way) {
		refs = refs[:0]
		for _, n := range w.Nodes {
			if refs = append(refs, n.ID); (n.Lat != 0 || n.Lon != 0) && n.Lat <= 90 { // osmium marks a missing one as far north
				addNode(n.ID, n.Lat, n.Lon)
			}
		}
		fault = cmp.Or(fault, e.addWay(w.Tags, refs))
	})
	if err = cmp.Or(err, fault); err == nil && lastWays == fullBlock {
		err = refuseLostWays(in)
	}
	if err != nil {
		return nil, err
	}
	return e.result(osmKind)
}

// refuseLostWays tells a file that was cut between two blocks, since the format has no
// mark at its end. A node with no tags is there only for the sake of some way.
func refuseLostWays(in *reader.Input) error {
	var bare, used []osm.NodeID
	_, err := scan(in, func(n *osm.Node) {
		if len(n.Tags) == 0 {
			bare = append(bare, n.ID)
		}
	}, func(w *osm.Way) { used = append(used, w.Nodes.NodeIDs()...) })
	slices.Sort(used)
	if err == nil && slices.ContainsFunc(bare, func(id osm.NodeID) bool { _, isUsed := slices.BinarySearch(used, id); return !isUsed }) {
		return fmt.Errorf("%w: it ends with a full block, and lacks the ways of some nodes", errTruncated)
	}
	return err
}

// scan passes on each node and way that is not deleted, which must not be kept.
// It returns how many ways end the file.
func scan(in *reader.Input, node func(*osm.Node), way func(*osm.Way)) (lastWays int, err error) {
	blocks := &blockReader{rest: in.Data, counter: in.Counter("Reading", len(in.Data))}
	// A cancel reaches the scanner as an error of its reader, for its own way of
	// stopping is a data race. With one decoder, the filters run one at a time, and
	// by keeping nothing they let it reuse its memory.
	scanner := osmpbf.New(context.Background(), blocks, 1)
	scanner.SkipRelations = true
	scanner.FilterNode = func(n *osm.Node) bool {
		if n.Visible {
			node(n)
		}
		return false
	}
	scanner.FilterWay = func(w *osm.Way) bool {
		if w.Visible {
			way(w)
		}
		return false
	}
	scanner.Scan()
	err = scanner.Err()
	scanner.Close()
	if err != nil && !errors.Is(err, blocks.err) {
		err = fmt.Errorf("%w: %w", errDamaged, err)
	}
	return blocks.lastWays, err
}
