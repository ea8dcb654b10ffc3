package roads

import (
	"fmt"
	"slices"
	"strings"

	"edgewise/engine/mazefile/internal/table"
	"edgewise/internal/words"
)

// ways is the directions in which a road may be taken.
type ways uint8

const (
	closed   ways = 0
	forward  ways = 1 // from its first place to its second
	backward ways = 2
	bothWays      = forward | backward
)

var (
	// These name a column as well as a road.
	oneWayWords = words.SetOf("oneway directed unidirectional einbahn einbahnstrasse sensunique")
	twoWayWords = words.SetOf("twoway undirected bidirectional bidirected bothways bothdirections mutual")

	// These are clear only in a column that is known to be of directions.
	forwardWords  = words.SetOf("forward forwards fwd ft ab 1way one -> --> → >")
	backwardWords = words.SetOf("backward backwards back reverse reversed bwd tf ba <- <-- ← <")
	bothWords     = words.SetOf("both b 2way two <-> <--> ↔ <> -- -")
	yesWords      = words.SetOf("yes y true t 1 x ja oui si wahr vrai")
	noWords       = words.SetOf("no n false f 0 nein non falsch faux")

	compassWords = words.SetOf("n e s w ne se sw nw north east south west northeast southeast southwest northwest " +
		"northbound eastbound southbound westbound nb eb sb wb up down uphill downhill left right straight")
)

// A directionColumn says which way each road leads.
type directionColumn struct {
	index   int
	heading string
	known   map[string]ways // by plainValue
}

// plainValue gives one spelling to "One-Way" and "oneway", and to 1 and 1.0.
func plainValue(field string) string {
	if number, ok := table.Number(field); ok {
		return fmt.Sprint(number)
	}
	if plain := strings.Join(words.Of(field), ""); plain != "" {
		return plain
	}
	return field
}

// saysDirection reports whether a value gives a direction, under any heading.
func saysDirection(field string) bool {
	if len(field) <= len("<-->") && strings.ContainsAny(field, "<>→←↔") {
		return forwardWords.Has(field) || backwardWords.Has(field) || bothWords.Has(field)
	}
	const shortest, longest = len("oneway"), len("both directions")
	if len(field) < shortest || len(field) > longest || !strings.ContainsAny(field[:1], "oOtTdDuUbB") {
		return false
	}
	plain := plainValue(field)
	return oneWayWords.Has(plain) || twoWayWords.Has(plain)
}

// directionOf returns how to read a column, if its heading or its values show
// that it is of directions.
func directionOf(index int, heading string, values []string) (directionColumn, bool) {
	c := directionColumn{index, heading, map[string]ways{"": bothWays}}
	name := strings.Join(words.Of(heading), "")
	mentions := func(set words.Set) bool {
		return slices.ContainsFunc(set, func(word string) bool { return strings.Contains(name, word) })
	}
	isBearing := func(value string) bool { n, ok := table.Number(value); return compassWords.Names(value) || ok && n > 2 }
	switch {
	case slices.Contains(words.Of(heading), "cost") || isCostHeading(heading):
		return c, false
	case mentions(twoWayWords) || words.SetOf("both twoways 2way symmetric").Has(name):
		delete(c.known, "") // which could be a box left unticked
		c.learn(yesWords, bothWays)
		c.learn(noWords, forward)
	case mentions(oneWayWords) || name == "1way":
		c.learn(yesWords, forward)
		c.learn(noWords, bothWays)
		if c.known["-1"] = backward; slices.Contains(values, "B") { // as in Geofabrik's shapefiles
			c.known["f"], c.known["t"] = forward, backward
		}
	case words.SetOf("direction directions dir richtung sens sentido").HasAny(words.Of(heading)) && !slices.ContainsFunc(values, isBearing):
	case !slices.ContainsFunc(values, saysDirection):
		return c, false
	}
	c.learn(slices.Concat(oneWayWords, forwardWords), forward)
	c.learn(slices.Concat(twoWayWords, bothWords), bothWays)
	c.learn(backwardWords, backward)
	return c, true
}

func (c directionColumn) learn(values words.Set, meaning ways) {
	for _, value := range values {
		c.known[value] = meaning
	}
}

func (c directionColumn) read(field string) (ways, error) {
	meaning, ok := c.known[field]
	if !ok {
		if meaning, ok = c.known[plainValue(field)]; !ok {
			return closed, fmt.Errorf("%q in column %q does not say which way the road leads; write oneway, twoway or backward",
				words.Excerpt(field), words.Excerpt(c.heading))
		}
		c.known[strings.Clone(field)] = meaning
	}
	return meaning, nil
}
