package roads

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/lists"
	"edgewise/internal/words"
)

// noCost is the choice that makes every road cost 1.
const noCost = "none"

const eachCostsOne = "took each road to cost 1"

var (
	// costWords are in the order of preference.
	costWords = words.SetOf("cost weight distance dist length km miles time minutes duration w kosten entfernung distancia peso " +
		"costs weights distances len kilometres kilometers metres meters mile mileage traveltime mins min hours seconds " +
		"fare price distanz lange afstand longueur cout costo")
	// These make a heading something else, whatever other words it has.
	notCostWords = words.SetOf("limit max maximum speed kmh kph mph per start end departure arrival capacity lanes year " +
		"t kg lb lbs tons tonnes")
	idWords      = words.SetOf("id ids fid gid osmid edgeid objectid key index unnamed no nr number code ref x y lat lon lng latitude longitude")
	unitWords    = words.SetOf("units unit euro euros dollars pounds feet yards secs total value")
	prepositions = words.SetOf("of in to from between by for")
	reverseWords = words.SetOf("reverse reversed rev r back backward backwards bwd return ba opposite")
	forwardCosts = words.SetOf("forward fwd ab")
)

// costRank returns how much a heading is preferred as the cost, from 0, or -1 if it
// names none. As in English, the last word but for units says what it is: "fuel
// cost (EUR)" is a cost, and "cost centre" is not.
func costRank(heading string) int {
	name := words.Of(heading)
	if i := slices.IndexFunc(name, prepositions.Has); i > 0 {
		name = name[:i]
	}
	if notCostWords.HasAny(name) || idWords.HasAny(name) || strings.Contains(heading, "/") {
		return -1
	}
	rank := -1
	for _, word := range slices.Backward(name) {
		if i := slices.Index(costWords, word); i >= 0 && (rank < 0 || i < rank) {
			rank = i
		} else if i < 0 && len(word) > 3 && !unitWords.Has(word) && !forwardCosts.Has(word) {
			break
		}
	}
	return rank
}

func isCostHeading(heading string) bool { return costRank(heading) >= 0 }

func isID(heading string) bool { return heading == "" || idWords.HasAny(words.Of(heading)) }

// isReverse reports whether a heading names the cost of going back.
func isReverse(heading string) bool {
	name := words.Of(heading)
	return reverseWords.HasAny(name) && (len(name) == 1 || costWords.HasAny(name)) || words.SetOf("rcost reversecost revcost").Names(heading)
}

// undirected returns the words of a heading that are not about direction.
func undirected(heading string) string {
	name := slices.DeleteFunc(words.Of(heading), func(word string) bool { return reverseWords.Has(word) || forwardCosts.Has(word) })
	if len(name) == 1 && strings.HasSuffix(name[0], "cost") {
		return "cost"
	}
	return strings.Join(name, " ")
}

// chooseCost returns the index of the cost among some names, or -1 if every road
// is to cost 1. Candidates are the indexes of those that could be it unasked.
// The kind is "column" or "attribute".
func chooseCost(in *reader.Input, line int, kind string, names []string, candidates []int) (int, error) {
	if wanted := in.Options.Cost; wanted != "" {
		i := slices.Index(names, wanted)
		if i < 0 {
			i = slices.IndexFunc(names, func(name string) bool { return slices.Equal(words.Of(name), words.Of(wanted)) })
		}
		if number, err := strconv.Atoi(wanted); i < 0 && err == nil && number >= 1 && number <= len(names) {
			i = number - 1
		}
		if i < 0 && wanted != noCost {
			return i, inputfile.Errorf(line, "nothing here is named %q, to be the cost; there are %s", wanted, words.Quoted(names))
		}
		return i, nil
	}
	best := -1
	for _, i := range candidates {
		if rank := costRank(names[i]); rank >= 0 && (best < 0 || rank < costRank(names[best])) {
			best = i
		}
	}
	if best >= 0 || len(candidates) == 0 {
		return best, nil
	}
	likely := lists.Without(candidates, func(i int) bool { return notCostWords.HasAny(words.Of(names[i])) })
	if len(likely) == 1 {
		return likely[0], nil
	}
	choices := lists.Map(pick(names, candidates[:min(len(candidates), 8)]), in.Options.WithCost)
	if len(likely) == 0 {
		choices = append(choices, in.Options.WithCost(noCost))
	}
	return -1, reader.Ask(line, fmt.Sprintf("which of the %ss %s is the cost?", kind, words.Quoted(pick(names, candidates))),
		reader.CostSetting, choices...)
}

func pick(names []string, indexes []int) []string {
	return lists.Map(indexes, func(i int) string { return names[i] })
}

// noteCost says which cost was chosen, if there was any choice.
func noteCost(in *reader.Input, kind string, names []string, cost int, unused []string) {
	switch {
	case cost < 0:
		in.Notef(eachCostsOne)
	case len(unused) > 0 || costRank(names[cost]) < 0:
		in.Notef("the cost is %s %q", kind, words.Excerpt(names[cost]))
	}
	if len(unused) > 1 {
		kind += "s"
	}
	if len(unused) > 0 {
		in.Notef("left out %s %s", kind, words.Quoted(unused))
	}
}
