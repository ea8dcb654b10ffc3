package gamefile

import (
	"fmt"
	"regexp"
	"strings"

	"edgewise/engine/gametree"
	"edgewise/engine/reversi"
	"edgewise/internal/lists"
)

var (
	// sgfEscaper escapes "[" too, so that no text looks like the start of a game.
	sgfEscaper = strings.NewReplacer(`\`, `\\`, `]`, `\]`, `[`, `\[`, "\r", "", "\x00", "")
	sgfName    = regexp.MustCompile(`^[A-Z]+$`)
	sgfResult  = regexp.MustCompile(`^([BW]\+.*|0|Draw|Void)$`)
)

func (d *draft) writeSGF() {
	root := []gametree.Tag{{Name: "FF", Value: "4"}, {Name: "GM", Value: "2"}, {Name: "SZ", Value: "8"}, {Name: "CA", Value: "UTF-8"}}
	add := func(name, value string) {
		if value != "" {
			root = append(root, gametree.Tag{Name: name, Value: value})
		}
	}
	root = append(root, lists.Map(d.Tags, sgfProperty)...)
	root = append(root, gametree.Tag{Name: "EV", Value: d.Event}) // even if empty, or the place would stand for it
	add("DT", d.Date)
	add("PB", d.Black)
	add("PW", d.White)
	if add("RE", d.sgfResult()); d.Result != "" && !sgfResult.MatchString(d.Result) {
		add(sgfOtherTag, "Result:"+d.Result)
	}
	for square := range (d.Start.Black | d.Start.White).All() {
		add("A"+initial(d.Start.At(square)), square.String())
	}
	d.loseIf(d.Start.Board == reversi.Board{}, "empty board")
	if d.Start.Turn != reversi.Empty {
		add("PL", initial(d.Start.Turn))
	}
	d.add("", "(;")
	d.sgfProperties(root)
	if len(d.Root.Tags) > 0 {
		d.add("", ";") // in the root they would be the game's
	}
	d.sgfAnnotations(d.Root)
	d.sgfLine(d.Root, turn{d.Start, d.Start.Turn})
	d.add("", ")")
	d.endLine()
}

func initial(c reversi.Colour) string { return c.String()[:1] }

// sgfProperty returns the property that reads back as a tag of the game.
func sgfProperty(tag gametree.Tag) gametree.Tag {
	for property, name := range sgfTagNames {
		if name == tag.Name {
			return gametree.Tag{Name: property, Value: tag.Value}
		}
	}
	if len(tag.Name) > 2 || !isSGFTag(tag) || sgfTagNames[tag.Name] != "" || tag.Name == sgfOtherTag || tag.Name == "BO" {
		return gametree.Tag{Name: sgfOtherTag, Value: tag.Name + ":" + tag.Value}
	}
	return tag
}

func isSGFTag(tag gametree.Tag) bool {
	return sgfName.MatchString(tag.Name) && !sgfUnderstood.Has(tag.Name)
}

// sgfResult returns the result in SGF's own form, or "".
func (d *draft) sgfResult() string {
	switch black, white := d.last.Score(); {
	case sgfResult.MatchString(d.Result):
		return d.Result
	case d.Result == "" || !d.last.Over():
		return ""
	case black > white:
		return fmt.Sprintf("B+%d", black-white)
	case white > black:
		return fmt.Sprintf("W+%d", white-black)
	}
	return "0"
}

// sgfProperties writes each name once, with all its values.
func (d *draft) sgfProperties(properties []gametree.Tag) {
	var names []string
	values := map[string][]string{}
	for _, p := range properties {
		if values[p.Name] == nil {
			names = append(names, p.Name)
		}
		values[p.Name] = append(values[p.Name], sgfEscaper.Replace(p.Value))
	}
	for _, name := range names {
		d.add("", name+"["+strings.Join(values[name], "][")+"]")
	}
}

func (d *draft) sgfAnnotations(node *gametree.Node) {
	properties := lists.Filter(node.Tags, isSGFTag)
	d.loseIf(len(properties) < len(node.Tags), lostMarks)
	if node.Note != "" {
		properties = append(properties, gametree.Tag{Name: "C", Value: node.Note})
	}
	d.sgfProperties(properties)
}

// sgfLine writes what follows a node.
func (d *draft) sgfLine(node *gametree.Node, t turn) {
	if len(node.Next) > 0 && t.due != t.mover() {
		d.add("", ";"+initial(t.due)+"[PA]")
	}
	for _, next := range node.Next {
		opening, closing := "(", ")"
		if len(node.Next) == 1 {
			opening, closing = "", ""
		}
		d.add("", fmt.Sprintf("%s;%s[%v]", opening, initial(t.mover()), next.Move))
		d.sgfAnnotations(next)
		d.sgfLine(next, t.after(next.Move))
		d.add("", closing)
	}
}
