package inputfile

import (
	"bytes"
	"fmt"
	"slices"

	"edgewise/internal/words"
)

// Notes is what a reader chose or left out. It stays short however long the file is.
type Notes struct {
	notes []note
}

type note struct {
	kind    string // what further notes of the same kind share
	text    string
	repeats int
}

// Notef adds a note. Notes with the same format are told once, and then counted.
func (n *Notes) Notef(format string, args ...any) {
	if i := slices.IndexFunc(n.notes, func(known note) bool { return known.kind == format }); i >= 0 {
		n.notes[i].repeats++
		return
	}
	n.notes = append(n.notes, note{kind: format, text: fmt.Sprintf(format, args...)})
}

// Skip notes a line that was passed over, unless it is blank. As says what it
// was taken for, such as "a title".
func (n *Notes) Skip(number int, line []byte, as string) {
	if line = bytes.TrimSpace(line); len(line) > 0 {
		n.Notef("skipped line %d as "+as+": %q", number, words.Excerpt(line))
	}
}

// Add appends other notes.
func (n *Notes) Add(others Notes) { n.notes = append(n.notes, others.notes...) }

// Clone returns notes that can be added to without changing these.
func (n *Notes) Clone() Notes { return Notes{slices.Clone(n.notes)} }

// List returns the notes in the order that they were made.
func (n *Notes) List() []string {
	var list []string
	for _, note := range n.notes {
		if note.repeats > 0 {
			note.text += " (and " + words.Count(note.repeats) + " more)"
		}
		list = append(list, note.text)
	}
	return list
}
