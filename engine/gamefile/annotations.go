package gamefile

import (
	"strings"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
	"edgewise/internal/inputfile"
)

// maxNesting is how deep variations may lie within each other.
const maxNesting = 200

// Annotations are what a file says besides a line's moves and names. They are
// kept as a list, and no tree is made until one is asked for, so a file of many
// games costs little more than its moves.
type annotations struct {
	tags  []gametree.Tag // of the game
	moves []annotation
}

// An annotation is one of: a line of a note, a tag, or variations.
type annotation struct {
	ply        int
	tag        gametree.Tag // with no name, a line of the note
	variations []*gametree.Node
}

// Tree returns the game with the variations, notes and tags that its file gave it.
func (e Entry) Tree() gametree.Tree {
	tree := gametree.New(e.Game)
	if e.annotations == nil {
		return tree
	}
	tree.Tags = e.annotations.tags
	line := tree.MainLine()
	notes := make([][]string, len(line))
	for _, a := range e.annotations.moves {
		switch node := line[a.ply]; {
		case a.variations != nil:
			node.Next = append(node.Next, a.variations...)
		case a.tag.Name != "":
			node.Tags = append(node.Tags, a.tag)
		default:
			notes[a.ply] = append(notes[a.ply], a.tag.Value)
		}
	}
	for ply, lines := range notes {
		line[ply].Note = gametree.CleanNote(strings.Join(lines, "\n"))
	}
	return tree
}

func (r *record) annotated() *annotations {
	if r.annotations == nil {
		r.annotations = &annotations{}
	}
	return r.annotations
}

func (r *record) tagGame(name, value string) {
	r.annotated().tags = append(r.annotated().tags, gametree.Tag{Name: name, Value: value})
}

// tagMove adds a tag to the latest move.
func (r *record) tagMove(name, value string) {
	r.annotate(annotation{ply: len(r.Moves), tag: gametree.Tag{Name: name, Value: value}})
}

// note adds a line to the note of the latest move.
func (r *record) note(line string) { r.tagMove("", line) }

func (r *record) annotate(a annotation) {
	if r.fault == nil {
		r.annotated().moves = append(r.annotated().moves, a)
	}
}

// variation begins a line that leaves this one after a ply.
func (r *record) variation(ply int) *record {
	v := &record{line: r.line, fork: ply, fault: r.fault}
	v.setUp(r.Start)
	for _, move := range r.Moves[:ply] {
		v.play(reversi.Empty, move)
	}
	return v
}

// adopt takes a variation that has been read. A damaged one does not spoil the
// game: it is kept as far as it is legal, with a note.
func (r *record) adopt(v *record, notes *inputfile.Notes) {
	if r.fault != nil {
		return
	}
	if v.fault != nil {
		notes.Notef("cut short the variation on line %d, where %v", v.line, v.fault)
	}
	fork := v.fork
	if fork == len(r.Moves) && fork > r.fork {
		fork-- // repeating the last move keeps it from lengthening this line
	}
	line := Entry{Game: v.Game, annotations: v.annotations}.Tree().MainLine()
	if len(line[fork].Next) == 0 {
		if line[fork].Note != "" {
			r.annotate(annotation{ply: fork, tag: gametree.Tag{Value: line[fork].Note}})
		}
		return
	}
	// What stands before a variation's first move is about that move.
	before, first := line[fork], line[fork+1]
	first.Note, first.Tags = gametree.CleanNote(before.Note+"\n"+first.Note), append(before.Tags, first.Tags...)
	r.annotate(annotation{ply: fork, variations: before.Next})
}

func (r *record) failNesting() {
	r.failf("its variations nest deeper than the limit of %d", maxNesting)
}
