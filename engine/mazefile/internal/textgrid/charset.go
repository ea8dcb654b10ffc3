package textgrid

import "bytes"

const digits = "0123456789"

// A charset is a set of bytes.
type charset [256]bool

func charsOf(members string) *charset {
	var set charset
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

// strangers counts the bytes of text that are not in the set.
func (c *charset) strangers(text []byte) int {
	n := 0
	for _, b := range text {
		if !c[b] {
			n++
		}
	}
	return n
}

func (c *charset) spells(text []byte) bool { return c.strangers(text) == 0 }

// nearlySpells reports whether a line is a row in the alphabet, but for a few
// slips. A separator is no slip.
func (c *charset) nearlySpells(line []byte) bool {
	return c.strangers(line) <= len(line)/5 && !bytes.ContainsAny(line, " \t,;|")
}
