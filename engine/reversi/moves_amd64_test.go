//go:build !purego

package reversi

import "testing"

func TestAssemblyFallsBackWithoutAVX2(t *testing.T) {
	defer func(had bool) { hasAVX2 = had }(hasAVX2)
	hasAVX2 = false
	checkAgainstPortableCode(t)
}
