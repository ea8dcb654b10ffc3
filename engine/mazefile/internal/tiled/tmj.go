package tiled

import (
	"bytes"
	"maps"
	"strconv"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/literal"
)

// TMJ is a map as JSON.
var TMJ = reader.Format{Name: reader.Tiled, Recognise: recogniseTMJ, Read: readTMJ}

func recogniseTMJ(in *reader.Input) reader.Verdict {
	return reader.SureIf(in.BeginsObject() && bytes.Contains(in.Text.Text, []byte(`"tilelayer"`)) && in.PeekJSON().Member("layers").IsArray())
}

func readTMJ(in *reader.Input) (*reader.Result, error) {
	document, err := in.JSON()
	if err != nil {
		return nil, err
	}
	m := &tileMap{line: document.Line}
	for key, value := range document.Parts() {
		switch key {
		case "width":
			m.width, _ = strconv.Atoi(value.Text()) // a size of 0 is refused later
		case "height":
			m.height, _ = strconv.Atoi(value.Text())
		case "orientation":
			m.orientation = value.Text()
		case "infinite":
			m.infinite = value.Text() == "true"
		case "layers":
			m.addLayers(value)
		}
	}
	return m.read(in)
}

func (m *tileMap) addLayers(layers literal.Value) {
	for _, entry := range layers.Parts() {
		fields := maps.Collect(entry.Parts())
		switch data, name := fields["data"], fields["name"].Text(); fields["type"].Text() {
		case "group":
			m.addLayers(fields["layers"])
		case "tilelayer":
			m.layers = append(m.layers, layer{name, max(entry.Line, data.Line), fields["encoding"].Text(), fields["compression"].Text(),
				strings.Trim(data.Text(), "[]")})
		default:
			m.others = append(m.others, name)
		}
	}
}
