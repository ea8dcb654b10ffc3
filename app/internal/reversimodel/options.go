package reversimodel

import (
	"slices"

	"edgewise/app/internal/prefs"
	"edgewise/engine/player"
	"edgewise/engine/reversi"
	"edgewise/engine/stability"
)

// An Option is a value that the user chooses.
type Option[T comparable] struct {
	Names []string // of its values, if they are numbered

	shared *shared
	value  T
	save   func(T)
}

// Get returns the value.
func (o *Option[T]) Get() T { return o.value }

// Set changes the value.
func (o *Option[T]) Set(value T) {
	defer o.shared.act()()
	o.value = value
	o.save(value)
}

// newOption returns an option that lasts as long as the window.
func newOption[T comparable](s *shared, value T) *Option[T] {
	return &Option[T]{shared: s, value: value, save: func(T) {}}
}

// savedSwitch returns an option that is kept in the preferences.
func savedSwitch(s *shared, key string, fallback bool) *Option[bool] {
	return &Option[bool]{shared: s, value: prefs.Get(s.Prefs, key, fallback), save: func(on bool) { prefs.Set(s.Prefs, key, on) }}
}

// savedChoice returns an option that is kept in the preferences by name.
func savedChoice[T ~int | ~uint8](s *shared, key string, fallback T, names ...string) *Option[T] {
	o := &Option[T]{Names: names, shared: s, value: fallback, save: func(value T) { prefs.Set(s.Prefs, key, names[value]) }}
	if i := slices.Index(names, prefs.Get(s.Prefs, key, "")); i >= 0 {
		o.value = T(i)
	}
	return o
}

// Options are the choices that outlast the window.
type Options struct {
	Method              *Option[stability.Method]
	MarkAll             *Option[bool] // the whole board, not only the chosen edge
	LegalMoves, Animate *Option[bool]
	Evaluation          *Option[bool] // is graphed in place of the stable discs

	Level                     *Option[int] // an index of player.Levels
	UserSide                  *Option[int] // in a new game; an index of computerColours
	Opening                   *Option[int] // of a new game: the usual start, or balancedOpening
	TableFormat, TableWeights *Option[int] // of an exported edge table
}

const balancedOpening = 1

var computerColours = [...]reversi.Colour{reversi.White, reversi.Black, reversi.Empty}

func newOptions(s *shared) *Options {
	var levels []string
	for _, level := range player.Levels() {
		levels = append(levels, level.Name)
	}
	return &Options{
		Method:       savedChoice(s, "reversi.method", stability.Exact, stability.Exact.String(), stability.Rules.String(), stability.Scanner.String()),
		MarkAll:      savedSwitch(s, "reversi.overlay", false),
		LegalMoves:   savedSwitch(s, "reversi.legalMoves", true),
		Animate:      savedSwitch(s, "reversi.animate", true),
		Evaluation:   savedSwitch(s, "reversi.graphEvaluation", true),
		Level:        savedChoice(s, "reversi.level", 1, levels...),
		UserSide:     savedChoice(s, "reversi.youPlay", 0, "Black", "White", "Both colours"),
		Opening:      savedChoice(s, "reversi.opening", 0, "Usual start", "Random, balanced"),
		TableFormat:  savedChoice(s, "reversi.tableFormat", 0, "C", "Go", "CSV", "JSON"),
		TableWeights: savedChoice(s, "reversi.tableWeights", 0, "Ours, in discs", "Iago's, in points"),
	}
}

// NewOpponent returns the computer's colour in a new game, or Empty.
func (o *Options) NewOpponent() reversi.Colour { return computerColours[o.UserSide.Get()] }
