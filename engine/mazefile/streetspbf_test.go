package mazefile

import (
	"bytes"
	"compress/zlib"
	"context"
	"encoding/binary"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"google.golang.org/protobuf/encoding/protowire"

	"edgewise/engine"
	"edgewise/engine/maze"
)

func bytesField(number protowire.Number, parts ...[]byte) []byte {
	return protowire.AppendBytes(protowire.AppendTag(nil, number, protowire.BytesType), slices.Concat(parts...))
}

func numberField(number protowire.Number, value int) []byte {
	return protowire.AppendVarint(protowire.AppendTag(nil, number, protowire.VarintType), uint64(value))
}

func deltas(values []int) (list []byte) {
	last := 0
	for _, value := range values {
		list, last = protowire.AppendVarint(list, protowire.EncodeZigZag(int64(value-last))), value
	}
	return list
}

func pbfBlock(kind string, isPacked bool, parts ...[]byte) []byte {
	content := slices.Concat(parts...)
	blob := bytesField(1, content)
	if isPacked {
		var packed bytes.Buffer
		packer := zlib.NewWriter(&packed)
		_, _ = packer.Write(content) // a buffer never fails
		packer.Close()
		blob = slices.Concat(numberField(2, len(content)), bytesField(3, packed.Bytes()))
	}
	header := slices.Concat(bytesField(1, []byte(kind)), numberField(3, len(blob)))
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(header))), header, blob)
}

// blocks returns the district in the binary format: a header, its nodes and its ways.
func (d district) blocks(isPacked bool) [][]byte {
	var ids, lats, lons []int
	for n, p := range d.nodes {
		if n != d.missing {
			ids, lats, lons = append(ids, n+1), append(lats, int(math.Round(p.Lat*1e7))), append(lons, int(math.Round(p.Lon*1e7)))
		}
	}
	table, ways := [][]byte{bytesField(1)}, []byte{}
	for _, way := range d.ways {
		var indexes [2][]byte
		for _, tag := range way.tags {
			for i, text := range tag {
				indexes[i], table = protowire.AppendVarint(indexes[i], uint64(len(table))), append(table, bytesField(1, []byte(text)))
			}
		}
		refs := slices.Clone(way.nodes)
		for i := range refs {
			refs[i]++
		}
		ways = append(ways, bytesField(3, numberField(1, 1), bytesField(2, indexes[0]), bytesField(3, indexes[1]), bytesField(8, deltas(refs)))...)
	}
	nodes := bytesField(2, bytesField(1, deltas(ids)), bytesField(8, deltas(lats)), bytesField(9, deltas(lons)))
	return [][]byte{
		pbfBlock("OSMHeader", isPacked, bytesField(4, []byte("DenseNodes"))),
		pbfBlock("OSMData", isPacked, bytesField(1, table[0]), bytesField(2, nodes)),
		pbfBlock("OSMData", isPacked, bytesField(1, table...), bytesField(2, ways)),
	}
}

func TestAPBFThatIsCutAnywhereIsRefused(t *testing.T) {
	whole := slices.Concat(randomDistrict(rand.New(rand.NewPCG(1, 7))).blocks(true)...)
	// The scanner takes 32 MiB to start, so the cuts are those round the blocks' edges, and a few more.
	for length, edge := 16, 0; length < len(whole); length++ {
		if bytes.HasPrefix(whole[length:], []byte("\x00\x00\x00")) {
			edge = length
		}
		if !slices.Contains([]int{0, 1, 4, 15, 16, 17, 60}, length-edge) && length != len(whole)-1 {
			continue
		}
		if _, err := Read(t.Context(), "map", whole[:length], Options{}, nil); err == nil || !strings.Contains(err.Error(), "truncated") {
			t.Errorf("cut at %d of %d: %v", length, len(whole), err)
		}
	}
}

func TestAPBFThatIsCutBetweenBlocksOfWaysIsRefused(t *testing.T) {
	nodes := []maze.LatLon{{Lat: 1, Lon: 2}, {Lat: 1, Lon: 2.0001}, {Lat: 1, Lon: 2.0002}}
	for _, c := range []struct {
		nodes, ways int
		isCut       bool
	}{{3, 8000, true}, {3, 7999, false}, {2, 8000, false}} {
		d := district{nodes[:c.nodes], -1, slices.Repeat([]districtWay{{[]int{0, 1}, [][2]string{{"highway", "road"}}}}, c.ways)}
		_, err := Read(t.Context(), "map", slices.Concat(d.blocks(false)...), Options{}, nil)
		if (err != nil) != c.isCut || c.isCut && !strings.Contains(err.Error(), "truncated") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

// Each of these would make the scanner panic, or use up the memory.
func TestAnUnsoundPBFIsRefused(t *testing.T) {
	group := func(parts ...[]byte) []byte {
		return pbfBlock("OSMData", false, bytesField(1, bytesField(1)), bytesField(2, parts...))
	}
	one, far := []byte{2}, []byte{99}
	node := slices.Concat(bytesField(1, one), bytesField(8, one), bytesField(9, one))
	for _, c := range []struct {
		block []byte
		want  string
	}{
		{group(bytesField(1, numberField(1, 1))), "not in the usual dense form"},
		{group(bytesField(3, bytesField(2, far), bytesField(3, far))), "damaged"},
		{group(bytesField(3, bytesField(4, numberField(5, 99)))), "damaged"},
		{group(bytesField(3, bytesField(8, one), bytesField(9, one, one))), "damaged"},
		{group(bytesField(2, node, bytesField(10, far, far))), "damaged"},
		{group(bytesField(2, node, bytesField(10, []byte{0}), bytesField(5, bytesField(5, far)))), "damaged"},
		{group(bytesField(2, bytesField(1, one))), "damaged"},
		{pbfBlock("OSMData", true, make([]byte, 33<<20)), "unpacks to more than the limit"},
	} {
		data := slices.Concat(pbfBlock("OSMHeader", false, bytesField(4, []byte("DenseNodes"))), c.block)
		if _, err := Read(t.Context(), "map", data, Options{}, nil); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%v, want %q, for %.80q", err, c.want, c.block)
		}
	}
}

// Unpacked blocks have no checksum, so the damage reaches the scanner.
func TestNoSpoiltByteOfAPBFIsAPanic(t *testing.T) {
	eachSeed(t, 60, func(t *testing.T, random *rand.Rand) {
		data := slices.Concat(randomDistrict(random).blocks(false)...)
		data[random.IntN(len(data))] ^= 1 << random.IntN(8)
		checkAnyInput(t, data, Streets)
	})
}

func TestReadingAPBFCanBeCancelled(t *testing.T) {
	data := slices.Concat(randomDistrict(rand.New(rand.NewPCG(1, 7))).blocks(true)...)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := Read(ctx, "map", data, Options{}, func(engine.Progress) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
