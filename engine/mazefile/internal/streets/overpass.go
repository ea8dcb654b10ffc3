package streets

import (
	"regexp"
	"slices"

	"github.com/paulmach/osm"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/literal"
)

// Overpass is an extract as JSON, which is what [out:json] asks for.
var Overpass = reader.Format{Name: reader.Streets, Read: readOverpass, Recognise: func(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.BeginsObject() && beginsOverpass.Match(head(in)))
}}

var beginsOverpass = regexp.MustCompile(`"osm3s"\s*:|"elements"\s*:\s*\[\s*\{\s*"type"\s*:\s*"(node|way|relation)"`)

// head returns as much of the text as tells one kind of JSON from another.
func head(in *reader.Input) []byte { return in.Text.Text[:min(len(in.Text.Text), 32<<10)] }

// members returns an object's members that are not null, by their exact keys.
func members(object literal.Value) map[string]literal.Value {
	byKey := map[string]literal.Value{}
	for key, value := range object.Parts() {
		if value.Exists() {
			byKey[key] = value
		}
	}
	return byKey
}

func items(list literal.Value) (items []literal.Value) {
	for _, item := range list.Parts() {
		items = append(items, item)
	}
	return items
}

func readOverpass(in *reader.Input) (*reader.Result, error) {
	value, err := in.JSON()
	if err != nil {
		return nil, err
	}
	e, document := &extract{in: in, credit: osmCredit}, members(value)
	if err := refuseRemark(document["remark"].Line, document["remark"].Text()); err != nil {
		return nil, err
	}
	counter := in.Counter("Reading", 0)
	for _, value := range document["elements"].Parts() {
		switch element := members(value); element["type"].Text() {
		case "node":
			_, err = e.readNode(element["id"].Text(), element["lat"].Text(), element["lon"].Text())
		case "way":
			err = e.readOverpassWay(element)
		}
		if err != nil {
			return nil, inputfile.At(value.Line, err)
		} else if err := counter.Add(100); err != nil {
			return nil, err
		}
	}
	return e.result(osmKind)
}

func (e *extract) readOverpassWay(way map[string]literal.Value) (err error) {
	ids, points := items(way["nodes"]), items(way["geometry"])
	refs := make([]osm.NodeID, max(len(ids), len(points)))
	ids, points = slices.Grow(ids, len(refs))[:len(refs)], slices.Grow(points, len(refs))[:len(refs)]
	for i := range refs {
		point := members(points[i])
		if refs[i], err = e.readNode(ids[i].Text(), point["lat"].Text(), point["lon"].Text()); err != nil {
			return err
		}
	}
	return e.addWay(tagsOf(way["tags"]), refs)
}
