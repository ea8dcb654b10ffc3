package packaging

import (
	"encoding/json"
	"os"
	"testing"
)

func TestTheMacBundleIsOnlyOffered(t *testing.T) {
	content, err := os.ReadFile("documents.json")
	if err != nil {
		t.Fatal(err)
	}
	var kinds []struct {
		LSHandlerRank                              string
		LSItemContentTypes, CFBundleTypeExtensions []string
	}
	if err := json.Unmarshal(content, &kinds); err != nil || len(kinds) == 0 {
		t.Fatalf("%d kinds of document: %v", len(kinds), err)
	}
	for _, kind := range kinds {
		// macOS ignores the extensions of a kind that has content types.
		if kind.LSHandlerRank != "Alternate" || (kind.LSItemContentTypes == nil) == (kind.CFBundleTypeExtensions == nil) {
			t.Errorf("%+v", kind)
		}
	}
}
