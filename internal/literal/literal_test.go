package literal

import (
	"encoding/json"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

func parse(text string) (Value, error) {
	_, span, found := Find(textfile.Whole([]byte(text)))
	if !found {
		return Value{}, fmt.Errorf("there is no literal in %q", text)
	}
	value, _, err := Parse(span, new(inputfile.Notes))
	return value, err
}

var pythonAsJSON = map[string]string{
	"g = {'A': [('B', 5),], # far\n 'it\\'s': None}": `{"A": [["B", 5]], "it's": null}`,
	"{1: {2, 3}, -2: {}, 3: set(), 4: set([5])}":     `{"1": [2, 3], "-2": {}, "3": [], "4": [5]}`,
	"const g = {a: {b: float('inf'), c: True}};":     `{"a": {"b": "inf", "c": true}}`,
	"Title\n[\"# ] //\", 1e3]":                       `["# ] //", 1000]`,
}

func TestPythonReadsAsTheSameJSON(t *testing.T) {
	for text, same := range pythonAsJSON {
		var got, want any
		value, err := parse(text)
		if err != nil || json.Unmarshal(value.raw, &got) != nil || json.Unmarshal([]byte(same), &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%q gave %s, %v", text, value.raw, err)
		}
	}
}

func TestPartsKnowTheirLines(t *testing.T) {
	value, err := parse("Title\n{'a': 1,\n\n 'b': [\n2, 'c']}")
	var got []string
	for key, part := range value.Parts() {
		got = append(got, fmt.Sprint(key, part.Line))
	}
	if inner := value.Member("b").First(); err != nil || strings.Join(got, " ") != "a2 b4" || inner.Line != 5 || inner.Text() != "2" {
		t.Errorf("got %q, %+v, %v", got, inner, err)
	}
}

func FuzzParse(f *testing.F) {
	for text := range pythonAsJSON {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		value, err := parse(text)
		if err != nil {
			return
		}
		got, want := map[string]json.RawMessage{}, map[string]json.RawMessage{}
		for key, part := range value.Parts() {
			if got[key] = part.raw; part.Line < value.Line {
				t.Errorf("%s has the part %s on line %d", value.raw, part.raw, part.Line)
			}
		}
		var items []json.RawMessage
		if json.Unmarshal(value.raw, &want) != nil && json.Unmarshal(value.raw, &items) == nil && len(items) > 0 {
			want[""] = items[len(items)-1]
		}
		if utf8.ValidString(text) && !reflect.DeepEqual(got, want) {
			t.Errorf("%s has the parts %s, want %s", value.raw, got, want)
		}
	})
}
