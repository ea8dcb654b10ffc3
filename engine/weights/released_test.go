package weights

import (
	"crypto/sha256"
	"fmt"
	"testing"
)

func TestWeightsSavedByAReleaseOpenWhole(t *testing.T) {
	// The digest of the CSV that the release exported from the same file.
	const want = "d0dccc158ab42477a9455e99c5123257b52dd6f8591a1851fc0ca081381b538b"
	w, err := Open("testdata/released/weights-1.json.gz")
	if err != nil {
		t.Fatal(err)
	}
	games, _ := w.Origin()
	if got := fmt.Sprintf("%x", sha256.Sum256(exported(t, w, "csv"))); got != want || games != 40 {
		t.Errorf("weights of %d games export as %s", games, got)
	}
}
