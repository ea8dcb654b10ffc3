package reversipanel

import (
	"slices"

	"edgewise/app/internal/prefs"
	"edgewise/engine/player"
	"edgewise/engine/stability"
)

const (
	methodKey     = "reversi.method"
	levelKey      = "reversi.level"
	overlayKey    = "reversi.overlay"
	legalMovesKey = "reversi.legalMoves"
	animateKey    = "reversi.animate"
	evaluationKey = "reversi.graphEvaluation"

	defaultLevel = 1
)

// options are the user's choices. All but the tab outlast the window.
type options struct {
	tab        tab
	method     stability.Method
	level      int  // an index of player.Levels
	overlay    bool // mark the whole board, not only the chosen edge
	legalMoves bool
	animate    bool
	evaluation bool // graph the evaluation in place of the stable discs
}

func loadOptions(store *prefs.Store) options {
	o := options{
		method:     stability.Exact,
		level:      defaultLevel,
		overlay:    prefs.Get(store, overlayKey, false),
		legalMoves: prefs.Get(store, legalMovesKey, true),
		animate:    prefs.Get(store, animateKey, true),
		evaluation: prefs.Get(store, evaluationKey, false),
	}
	if method, err := stability.ParseMethod(prefs.Get(store, methodKey, "")); err == nil {
		o.method = method
	}
	name := prefs.Get(store, levelKey, "")
	if i := slices.IndexFunc(player.Levels(), func(level player.Level) bool { return level.Name == name }); i >= 0 {
		o.level = i
	}
	return o
}

func (o *options) save(store *prefs.Store) {
	prefs.Set(store, methodKey, o.method.String())
	prefs.Set(store, levelKey, player.Levels()[o.level].Name)
	prefs.Set(store, overlayKey, o.overlay)
	prefs.Set(store, legalMovesKey, o.legalMoves)
	prefs.Set(store, animateKey, o.animate)
	prefs.Set(store, evaluationKey, o.evaluation)
}
