package streets

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strconv"

	"github.com/paulmach/osm"

	"edgewise/engine/mazefile/internal/reader"
)

// XML is OpenStreetMap's own format, as its site, Overpass, osmium and JOSM write it.
// The scanner of package osmxml would not do: it drops JOSM's mark of what is deleted.
var XML = reader.Format{Name: reader.Streets, Read: readXML, Recognise: func(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.HasElement("osm"))
}}

const osmKind = "streets"

type xmlExtract struct {
	extract
	decoder    reader.XML
	statement  string // of whose data it is
	isUploaded bool   // whether any way has an id from OpenStreetMap, and not the negative one of a draft

	inWay bool
	tags  osm.Tags
	nds   []osm.NodeID
}

func readXML(in *reader.Input) (*reader.Result, error) {
	e := &xmlExtract{extract: extract{in: in}, decoder: in.XML()}
	for {
		token, err := e.decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		}
		switch element := token.(type) {
		case xml.StartElement:
			err = e.begin(element)
		case xml.EndElement:
			if e.inWay && element.Name.Local == "way" {
				e.inWay, err = false, e.addWay(e.tags, e.nds)
			}
		}
		if err != nil {
			return nil, e.decoder.Fault(err)
		}
	}
	if e.isUploaded {
		e.credit = osmCredit
	}
	e.creditAs(e.statement)
	return e.result(osmKind)
}

func (e *xmlExtract) begin(element xml.StartElement) (err error) {
	attribute := reader.Attributes(element)
	switch name := element.Name.Local; {
	case e.inWay && name == "tag":
		e.tags = append(e.tags, osm.Tag{Key: attribute("k"), Value: attribute("v")})
	case e.inWay && name == "nd":
		var id osm.NodeID
		id, err = e.readNode(attribute("ref"), attribute("lat"), attribute("lon"))
		e.nds = append(e.nds, id)
	case (name == "node" || name == "way") && (attribute("action") == "delete" || attribute("visible") == "false"):
		e.in.Notef("left out what is marked deleted, as on line %d", e.decoder.Line())
		return e.decoder.Skip()
	case name == "node":
		_, err = e.readNode(attribute("id"), attribute("lat"), attribute("lon"))
	case name == "way":
		id, _ := strconv.ParseInt(attribute("id"), 10, 64)
		e.inWay, e.tags, e.nds, e.isUploaded = true, e.tags[:0], e.nds[:0], e.isUploaded || id > 0
	case name == "osm":
		e.statement = cmp.Or(attribute("copyright"), attribute("attribution"))
	case name == "remark":
		var remark string
		if err = e.decoder.DecodeElement(&remark, &element); err == nil {
			err = refuseRemark(e.decoder.Line(), remark)
		}
	}
	return err
}
