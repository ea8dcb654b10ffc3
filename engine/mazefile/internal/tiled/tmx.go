package tiled

import (
	"cmp"
	"encoding/xml"
	"strconv"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
)

// TMX is a map as XML.
var TMX = reader.Format{Name: reader.Tiled, Read: readTMX,
	Recognise: func(in *reader.Input) reader.Verdict { return reader.SureIf(in.HasElement("map")) }}

func readTMX(in *reader.Input) (*reader.Result, error) {
	m, document := &tileMap{}, in.XML()
	name := ""
	for {
		token, err := document.Token()
		if end, ok := token.(xml.EndElement); ok && end.Name.Local == "map" {
			return m.read(in)
		}
		if element, ok := token.(xml.StartElement); ok {
			attribute := reader.Attributes(element)
			switch element.Name.Local {
			case "map":
				m.width, _ = strconv.Atoi(attribute("width")) // a size of 0 is refused later
				m.height, _ = strconv.Atoi(attribute("height"))
				m.line, m.orientation, m.infinite = document.Line(), attribute("orientation"), attribute("infinite") == "1"
			case "tileset":
				err = document.Skip()
			case "layer":
				name = attribute("name")
			case "data":
				l := layer{name: name, line: document.Line(), encoding: attribute("encoding"), compression: attribute("compression")}
				l.data, err = readData(document, element)
				m.layers = append(m.layers, l)
			case "objectgroup", "imagelayer":
				m.others, err = append(m.others, attribute("name")), document.Skip()
			}
		}
		if err != nil {
			return nil, document.Fault(err)
		}
	}
}

// readData returns a layer's text. The oldest maps have an element for each tile.
func readData(document reader.XML, element xml.StartElement) (string, error) {
	var data struct {
		Text  string `xml:",chardata"`
		Tiles []struct {
			ID string `xml:"gid,attr"`
		} `xml:"tile"`
	}
	if err := document.DecodeElement(&data, &element); err != nil || len(data.Tiles) == 0 {
		return data.Text, err
	}
	var text strings.Builder
	for _, tile := range data.Tiles {
		text.WriteString(cmp.Or(tile.ID, "0") + ",")
	}
	return text.String(), nil
}
