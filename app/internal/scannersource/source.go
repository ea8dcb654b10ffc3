// Package scannersource writes the finite-state edge scanner as source code.
package scannersource

import (
	"embed"
	"fmt"
	"io"
	"slices"
	"strings"
	"text/template"

	"edgewise/engine/reversi"
	"edgewise/engine/stability"
	"edgewise/internal/words"
)

// A Language is one that the scanner can be written in.
type Language struct {
	Name      string
	Extension string // with its dot
	comment   string // starts a line of comment
}

// Languages lists the languages. Each has a template under its name.
var Languages = []Language{{"c", ".c", "//"}, {"go", ".go", "//"}, {"python", ".py", "#"}}

// Find returns the language that has a name or an extension, in either case.
func Find(nameOrExtension string) (Language, bool) {
	wanted := strings.ToLower(nameOrExtension)
	i := slices.IndexFunc(Languages, func(l Language) bool { return l.Name == wanted || l.Extension == wanted })
	if i < 0 {
		return Language{}, false
	}
	return Languages[i], true
}

//go:embed *.tmpl
var templates embed.FS

const about = `The stable discs of a Reversi edge, by a finite-state machine of %d states.
Written by Edgewise from the machine that it runs.

A disc is stable if no sequence of moves on the edge can flip it, either
colour being free to play on any empty square. Each side of a disc is

  anchored  if the disc's own colour runs unbroken to the corner;
  guarded   if no moves on that side can flip it, even with an opposing
            disc beyond it;
  open      if some can.

A disc is stable exactly when one side is anchored or both are guarded.
The machine reads the edge once from each end. After each disc, its state
tells which of the three the side already read is. It is right for eight
squares, and not for longer lines.

For example, xxox-xxo gives 0x%02x. All 6,561 edges have %s stable discs.`

// A row is a state of the machine, as the templates show it.
type row struct {
	Number                    int
	Side                      string
	OnEmpty, OnBlack, OnWhite int
	Comment                   string
}

// Write writes a function that needs no library. It takes eight of x, o and -,
// and returns a mask with bit i set where square i is stable.
func (l Language) Write(to io.Writer) error {
	source, err := template.New("").Funcs(template.FuncMap{"upper": strings.ToUpper}).ParseFS(templates, l.Name+".tmpl")
	if err != nil {
		return err
	}
	return source.ExecuteTemplate(to, l.Name+".tmpl", struct {
		About  string
		States []row
	}{l.heading(), rows()})
}

func (l Language) heading() string {
	example, _ := stability.ParseEdge("xxox-xxo")
	total := 0
	for e := range stability.Edges() {
		total += e.Stable().Count()
	}
	lines := strings.Split(fmt.Sprintf(about, len(stability.States()), uint8(example.Stable()), words.Count(total)), "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(l.comment + " " + line)
	}
	return strings.Join(lines, "\n")
}

func rows() (rows []row) {
	for _, s := range stability.States() {
		r := row{int(s), s.Cover().String(), int(s.Next(reversi.Empty)), int(s.Next(reversi.Black)), int(s.Next(reversi.White)), s.String()}
		if s.Cover() == stability.NoCover {
			r.Side = "none"
		}
		if s.Example() != "" {
			r.Comment += ", as after " + s.Example()
		}
		rows = append(rows, r)
	}
	return rows
}
