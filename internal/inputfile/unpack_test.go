package inputfile

import (
	"bytes"
	"errors"
	"math/rand/v2"
	"testing"

	"github.com/klauspost/compress/gzip"
)

func TestOnlyALargeGzipFileMayUnpackPastTheLimit(t *testing.T) {
	const size = MaxUnpackedBytes + 1<<20
	for noise, want := range map[int]error{size / 20: nil, size / 50: ErrUnpacksTooLarge} {
		data := make([]byte, size)
		_, _ = rand.NewChaCha8([32]byte{}).Read(data[:noise]) // only noise takes room when packed
		var packed bytes.Buffer
		packer, _ := gzip.NewWriterLevel(&packed, gzip.BestSpeed)
		if _, err := packer.Write(data); err != nil || packer.Close() != nil {
			t.Fatal(err)
		}
		if _, got, err := Unpacked(t.Context(), &packed, 0); !errors.Is(err, want) || err == nil && got != size {
			t.Errorf("with %d bytes of noise, got %d bytes and %v, want %v", noise, got, err, want)
		}
	}
}
