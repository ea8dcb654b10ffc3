package gamefile

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"
)

func TestALongStreamIsReadWhole(t *testing.T) {
	const games = 2*listLength + 1
	plain := strings.Repeat("f5d6c3 Zoë\r\n", games)
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(plain)
	for _, text := range []string{plain, wide, strings.Repeat("\n", 2*sniffBytes) + plain} {
		file, err := Read(t.Context(), "games", iotest.HalfReader(strings.NewReader(text)), nil)
		if err != nil || len(file.Games) != games {
			t.Fatalf("read %d games (%v)", len(file.Games), err)
		}
		for i, game := range file.Games {
			if game.Number != i+1 {
				t.Fatalf("game %d has the number %d", i+1, game.Number)
			}
		}
	}
}

func TestBinaryDataIsRefusedByItsFirstBytes(t *testing.T) {
	zeros := io.MultiReader(strings.NewReader(strings.Repeat("\x00", sniffBytes)), iotest.ErrReader(errors.New("read too far")))
	if _, err := Read(t.Context(), "zeros", zeros, nil); err == nil || err.Error() != "zeros:1: this is binary data, not text" {
		t.Errorf("got %v", err)
	}
}
