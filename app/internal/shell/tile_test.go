package shell

import "testing"

func TestATileThatBeginsAtTheCoastIsNoGame(t *testing.T) {
	r := newRig(t)
	coast := "\x00\x05\x00\x03\x00\x02" + string(make([]byte, 100))
	if tile, archive := sortFile(r.file("N43E007.HGT", coast)), sortFile(r.file("WTH_2005.wtb", coast)); tile.isGame || !archive.isGame {
		t.Errorf("the tile is %+v, and the archive %+v", tile, archive)
	}
}
