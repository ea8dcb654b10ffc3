package race

import (
	"errors"
	"fmt"
	"iter"
	"math"
	"strings"

	"edgewise/engine/maze"
	"edgewise/engine/search"
	"edgewise/internal/words"
)

// A Step is one expansion of a search, as a class would follow it.
type Step struct {
	Number   int            // from 1; step 0 only opens the starts
	Taken    search.Visit   // as it stood on the open list; its Node is NoNode at step 0
	Open     []search.Visit // the whole open list afterwards, best first
	Sentence string         // such as "Take Pitesti, f = 317 + 100. Bucharest improves from 450 to 418."
}

// The size of the largest table of steps. Each row holds a whole open list.
const (
	mostSteps       = 10_000
	mostOpenEntries = 1_000_000
)

// CheckSteps returns why the search's steps are no use as one table, or nil.
func (e Entry) CheckSteps() error {
	record := e.Result.Record
	if record == nil {
		return errors.New("the search was not recorded, so its steps cannot be shown")
	}
	if record.Steps() > mostSteps {
		return fmt.Errorf("%s takes %s steps, past the limit of %s for a trace", e.Title(), words.Count(record.Steps()), words.Count(mostSteps))
	}
	entries := 0
	for step := range record.Steps() {
		entries += record.OpenCount(step + 1)
	}
	if entries > mostOpenEntries {
		return fmt.Errorf("the open lists of %s have %s entries, past the limit of %s for a trace", e.Title(), words.Count(entries), words.Count(mostOpenEntries))
	}
	return nil
}

// Steps yields the steps of a search of a maze, beginning with one of them. It
// yields none unless the search was recorded.
func (e Entry) Steps(m maze.Maze, from int) iter.Seq[Step] {
	return func(yield func(Step) bool) {
		record := e.Result.Record
		if record == nil {
			return
		}
		from := min(max(from, 0), record.Steps())
		number, before := max(from-1, 0), []search.Visit(nil)
		for open := range record.OpenLists(number) {
			if number >= from {
				step := Step{Number: number, Taken: search.Visit{Node: maze.NoNode, Parent: maze.NoNode}, Open: open}
				if number > 0 {
					step.Taken = record.Visit(record.Expanded(number), number-1)
				}
				if step.Sentence = (narrator{e, m, step}).tell(before); !yield(step) {
					return
				}
			}
			number, before = number+1, open
		}
	}
}

// A narrator puts a step into words.
type narrator struct {
	Entry
	maze maze.Maze
	Step
}

func (n narrator) tell(before []search.Visit) string {
	isLast := n.Number == n.Result.Record.Steps()
	switch {
	case n.Number == 0 && len(n.Open) == 1:
		return "Put " + n.name(n.Open[0]) + " on the open list" + n.rank(n.Open[0]) + "."
	case n.Number == 0:
		return "Put the " + words.Count(len(n.Open)) + " starts on the open list."
	case isLast && n.Result.Found:
		return n.taking() + " It is the goal, and the path costs " + brief(n.Result.Cost) + "."
	case isLast && n.Result.GaveUp:
		return n.taking() + " The beam is empty, so the search gives up."
	case isLast:
		return n.taking() + " The open list is empty, so there is no path."
	}
	return n.taking() + " " + n.changes(before)
}

func (n narrator) taking() string {
	again := ""
	if n.Taken.Reopened {
		again = " again"
	}
	return "Take " + n.name(n.Taken) + again + n.rank(n.Taken) + "."
}

// rank gives the figure by which the algorithm chooses a node, if it has one.
func (n narrator) rank(v search.Visit) string {
	switch n.Options.Algorithm {
	case search.AStar, search.JumpPoint:
		return ", f = " + brief(v.G) + " + " + brief(v.H)
	case search.Dijkstra:
		return ", g = " + brief(v.G)
	case search.Greedy, search.Beam:
		return ", h = " + brief(v.H)
	}
	return ""
}

// changes tells what the step did to the open list.
func (n narrator) changes(before []search.Visit) string {
	record := n.Result.Record
	var opened, revised, dropped []string
	for _, now := range n.Open {
		if now.Parent != n.Taken.Node {
			continue
		}
		switch was := record.Visit(now.Node, n.Number-1); {
		case was.State == search.Unseen && n.rank(now) == "":
			opened = append(opened, n.name(now))
		case was.State == search.Unseen:
			opened = append(opened, n.name(now)+" at "+brief(now.F))
		case was.State == search.Closed:
			revised = append(revised, fmt.Sprintf("%s was closed, but improves from %s to %s: reopen it.", n.name(now), brief(was.F), brief(now.F)))
		case now.F < was.F:
			revised = append(revised, fmt.Sprintf("%s improves from %s to %s.", n.name(now), brief(was.F), brief(now.F)))
		case now.G < was.G:
			revised = append(revised, fmt.Sprintf("The way to %s improves from %s to %s.", n.name(now), brief(was.G), brief(now.G)))
		}
	}
	for _, was := range before {
		if record.State(was.Node, n.Number) == search.Dropped {
			dropped = append(dropped, n.name(was))
		}
	}
	var sentences []string
	if len(opened) > 0 {
		sentences = append(sentences, "Open "+few(opened)+".")
	}
	if sentences = append(sentences, revised[:min(len(revised), mostNamed)]...); len(revised) > mostNamed {
		sentences = append(sentences, "So do "+words.Count(len(revised)-mostNamed)+" more.")
	}
	if len(dropped) > 0 {
		sentences = append(sentences, "The beam drops "+few(dropped)+".")
	}
	if len(sentences) == 0 {
		return "Nothing opens or improves."
	}
	return strings.Join(sentences, " ")
}

func (n narrator) name(v search.Visit) string {
	if n.maze.Grid != nil {
		return "(" + n.maze.Name(v.Node) + ")"
	}
	return words.Excerpt(n.maze.Name(v.Node))
}

const mostNamed = 8 // as many as a cell has neighbours

// few writes "A, B and C", or the first of many.
func few(items []string) string {
	if len(items) > mostNamed {
		items = append(items[:mostNamed-1], words.Count(len(items)-mostNamed+1)+" more")
	}
	last := len(items) - 1
	if last == 0 {
		return items[0]
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// brief writes a cost to two decimal places, unless it is below 1.
func brief(cost float64) string {
	if cost < 1 {
		return Cost(cost)
	}
	return Cost(math.Round(cost*100) / 100)
}
