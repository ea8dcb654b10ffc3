package gamefile

import "testing"

func TestADrawingIsNoGame(t *testing.T) {
	for _, text := range []string{"<svg><path d='M0 0\nh4 h5 h6 h7 h8\n'/></svg>", "%PDF-1.4\nf5d6c3d3c4\n"} {
		if LooksLikeGame([]byte(text)) {
			t.Errorf("%q would open as a game", text)
		}
	}
}
