package mazemodel

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"

	"edgewise/app/internal/prefs"
	"edgewise/internal/puzzle"
)

const printKey = "maze.print"

// NextBooklet returns the choices of the last puzzles printed, with a new seed.
func (f *Files) NextBooklet() puzzle.Booklet {
	first := puzzle.Booklet{Spec: puzzle.Spec{Shape: puzzle.Square, Width: 20, Height: 24}, Count: 1}
	b := prefs.Get(f.m.env.Prefs, printKey, first)
	if b.Check() != nil {
		b = first
	}
	b.Seed = NewSeed()
	return b
}

// NewSeed returns a seed at random, short enough to type.
func NewSeed() uint64 { return rand.Uint64N(100_000) }

// ParseBooklet takes the numbers of a booklet as they were typed.
func ParseBooklet(b *puzzle.Booklet, width, height, count, seed string) (err error) {
	if b.Shape == puzzle.Round {
		height = width
	}
	if b.Width, b.Height, b.Seed, err = parseSizeAndSeed(width, height, seed); err != nil {
		return err
	}
	if b.Count, err = strconv.Atoi(strings.TrimSpace(count)); err != nil {
		return errors.New("the number of puzzles is a whole number")
	}
	return b.Check()
}

// CanPrint reports whether no export is running, which printing would replace.
func (f *Files) CanPrint() bool { return !f.exporting.Busy() }

// Print remembers the choices, and asks for a file. The open maze stays.
func (f *Files) Print(b puzzle.Booklet) {
	prefs.Set(f.m.env.Prefs, printKey, b)
	f.m.env.WriteFile(f.exporting, fmt.Sprintf("%s-maze-%d.pdf", b.Shape, b.Seed), []string{".svg", ".png"}, b.Save, nil)
}
