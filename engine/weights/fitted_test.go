package weights

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"edgewise/assets"
	"edgewise/engine/internal/reversitest"
)

func TestShippedWeightsAreSmallAndFromSelfPlay(t *testing.T) {
	if size := len(assets.Weights); size >= 2_000_000 {
		t.Errorf("the file has %d bytes", size)
	}
	if selfPlay, others := Fitted().Origin(); selfPlay == 0 || others != 0 {
		t.Errorf("fitted to %d games of self-play and %d others", selfPlay, others)
	}
}

func TestSaveWritesWhatWasRead(t *testing.T) {
	var saved bytes.Buffer
	if err := Fitted().Save(&saved); err != nil || !bytes.Equal(saved.Bytes(), assets.Weights) {
		t.Errorf("the file changed, with error %v", err)
	}
	if err := Iago().Save(&saved); err == nil {
		t.Error("Iago was saved as a weights file")
	}
}

func TestFileSavedByAnEditorReadsTheSame(t *testing.T) {
	var indented bytes.Buffer
	if err := json.Indent(&indented, assets.Weights, "", ""); err != nil {
		t.Fatal(err)
	}
	w, err := Parse("edited", append([]byte("\uFEFF"), bytes.ReplaceAll(indented.Bytes(), []byte("\n"), []byte(" \r\n"))...))
	if err != nil {
		t.Fatal(err)
	}
	if p := reversitest.After(t, "f5d6c3d3c4"); w.Value(p) != Fitted().Value(p) {
		t.Errorf("%v is worth %v, not %v", p, w.Value(p), Fitted().Value(p))
	}
}

// edited returns the shipped file with the first match of a pattern replaced.
func edited(pattern, replacement string) string {
	at := regexp.MustCompile(pattern).FindIndex(assets.Weights)
	return string(assets.Weights[:at[0]]) + replacement + string(assets.Weights[at[1]:])
}

func TestBadFilesAreRefusedWithTheCause(t *testing.T) {
	const header = `{"format":"edgewise-weights","version":1`
	for want, text := range map[string]string{
		"w.json:1: the file is empty":                                            "",
		"w.json:1: this is binary data":                                          "\x00\x01",
		"w.json:2: this is not a weights file in JSON: invalid character":        "{\n,}",
		"w.json:2: this is not a weights file in JSON: unexpected end":           string(assets.Weights[:300]),
		`w.json:1: this is not a weights file: it lacks "format"`:                `[1, 2]`,
		"w.json:1: the weights are of version 2":                                 `{"format":"edgewise-weights","stages":[{"tables":{"a":"b"}}],"version":2}`,
		"w.json: there are 0 stages, not 6":                                      header + "}",
		`w.json:2: "stages" cannot hold this string`:                             header + ",\n" + `"stages":"all"}`,
		"w.json:3: a table must be a list of whole numbers":                      header + `,"stages":[` + "\n" + `{"tables":{"edge":[1,` + "\n1.5]}}]}",
		"w.json:1: a table must be a list of whole numbers from -10000 to 10000": header + `,"stages":[{"tables":{"edge":[70000]}}]}`,
		`w.json: stage 1: the table "parity" has 1 weights, not 2`:               edited(`"parity":\[[^\]]*`, `"parity":[1`),
		"w.json: stage 1: there are 15 tables":                                   edited(`"parity":`, `"luck":[],"parity":`),
		"w.json: stage 1: row 1 of the small table is":                           edited(`"square":"corner"`, `"square":"D"`),
		"w.json: stage 1: row 1 of the small table, 1e+99":                       edited(`"value":[-0-9.]*`, `"value":1e99`),
	} {
		if _, err := Parse("w.json", []byte(text)); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestOpenRefusesWhatIsNoWeightsFile(t *testing.T) {
	huge := filepath.Join(t.TempDir(), "huge.json")
	if err := os.WriteFile(huge, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	if err := os.Truncate(huge, 65<<20); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{"igao": "built-in weights are fitted, stable, iago", huge: "64 MiB", t.TempDir(): "folder"} {
		if _, err := Open(path); err == nil || !strings.Contains(err.Error(), want) || !strings.HasPrefix(err.Error(), path) {
			t.Errorf("Open(%q) gave %v, want %q", path, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(`{"format":"edgewise-weights","version":1,"stages":[{"small":{"discs":[{"value":1}]},"tables":{"edge":[1, -2],"a":null}},{},{},{},{},{}]}`))
	f.Add([]byte(`{"stages":[{"tables":{"edge":[[1],"2"]}}]}`))
	f.Fuzz(func(t *testing.T, data []byte) {
		if _, err := Parse("w.json", data); err != nil && !strings.HasPrefix(err.Error(), "w.json:") {
			t.Errorf("the error %q does not name the file", err)
		}
	})
}

func BenchmarkLoadFitted(b *testing.B) {
	for b.Loop() {
		if _, err := Parse("fitted", assets.Weights); err != nil {
			b.Fatal(err)
		}
	}
}
