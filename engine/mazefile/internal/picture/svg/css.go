package svg

import (
	"cmp"
	"context"
	"errors"
	"regexp"
	"slices"
	"strings"
)

const linkedStyles = "linked style sheets"

// mostMatching bounds the work of a sheet whose every rule suits every element.
const mostMatching = 20_000_000

type declaration struct {
	name, value string
	isImportant bool
}

// A rule has one selector.
type rule struct {
	steps        []step // the last is the element itself
	rank         int    // by specificity, and then by order
	declarations []declaration
}

// A step is one element of a selector.
type step struct {
	tests   []string // such as "line", ".wall" and "#goal"
	isChild bool     // of the step before, and not just below it
}

var (
	cssComment   = regexp.MustCompile(`(?s)/\*.*?\*/|<!--|-->`)
	plainSelects = regexp.MustCompile(`^[\pL\d_.#*>\s-]+$`)
	selectorTest = regexp.MustCompile(`[.#]?[^.#*]+`)
	// passingState is a selector for what a page at rest never is.
	passingState = regexp.MustCompile(`:(hover|active|focus|target|visited)`)
)

func parseDeclarations(text string) (list []declaration) {
	for part := range strings.SplitSeq(text, ";") {
		if name, value, ok := strings.Cut(part, ":"); ok {
			value, _, isImportant := strings.Cut(value, "!")
			list = append(list, declaration{strings.ToLower(strings.TrimSpace(name)), strings.TrimSpace(value), isImportant})
		}
	}
	return list
}

// cutBlock returns what is inside the braces that the text starts within, and what follows.
func cutBlock(text string) (block, rest string) {
	depth := 1
	for i, c := range text {
		switch c {
		case '{':
			depth++
		case '}':
			if depth--; depth == 0 {
				return text[:i], text[i+1:]
			}
		}
	}
	return text, ""
}

// parseSheet returns the rules by the last test of each, or "" if it has none.
func (d *document) parseSheet(text string) map[string][]*rule {
	rules, count := map[string][]*rule{}, 0
	if text = cssComment.ReplaceAllString(text, ""); strings.Contains(text, "@import") {
		d.omit(linkedStyles)
	}
	for {
		selectors, rest, found := strings.Cut(text, "{")
		if !found {
			return rules
		}
		var block string
		block, text = cutBlock(rest)
		selectors = strings.TrimSpace(selectors[strings.LastIndex(selectors, ";")+1:])
		if strings.HasPrefix(selectors, "@font-face") || strings.Contains(selectors, "prefers-color-scheme") {
			continue
		}
		declarations := parseDeclarations(block)
		for selector := range strings.SplitSeq(strings.ReplaceAll(selectors, ":root", "svg"), ",") {
			if r := parseSelector(selector); r != nil {
				r.rank, r.declarations, count = r.rank<<26+count, declarations, count+1
				key := ""
				if own := r.steps[len(r.steps)-1].tests; len(own) > 0 {
					key = own[len(own)-1]
				}
				rules[key] = append(rules[key], r)
			} else if !passingState.MatchString(selector) {
				d.omit("complex style rules")
			}
		}
	}
}

// parseSelector returns nil for one that is not made of names, classes and ids.
func parseSelector(text string) *rule {
	r, isChild := &rule{}, false
	for word := range strings.FieldsSeq(strings.ReplaceAll(text, ">", " > ")) {
		if word != ">" {
			tests := selectorTest.FindAllString(word, -1)
			r.steps = append(r.steps, step{tests, isChild})
			r.rank += len(tests) + strings.Count(word, ".")<<8 + strings.Count(word, "#")<<16
		}
		isChild = word == ">"
	}
	if len(r.steps) == 0 || len(text) > 1<<10 || !plainSelects.MatchString(text) {
		return nil
	}
	return r
}

// A styler gives elements the declarations of the rules that suit them.
type styler struct {
	rules map[string][]*rule
	work  int
}

func (d *document) applySheet(ctx context.Context, text string) error {
	return (&styler{rules: d.parseSheet(text)}).apply(ctx, d.root, nil)
}

// apply styles an element and those in it. Above has the tests that each of its ancestors passes.
func (s *styler) apply(ctx context.Context, e *element, above [][]string) error {
	passes := []string{"", e.name, "#" + e.attribute("id")}
	for class := range strings.FieldsSeq(e.attribute("class")) {
		passes = append(passes, "."+class)
	}
	slices.Sort(passes)
	lineage := append(slices.Clip(above), slices.Compact(passes))
	var suited []*rule
	for _, key := range lineage[len(above)] {
		for _, r := range s.rules[key] {
			if s.matches(r.steps, lineage) {
				suited, s.work = append(suited, r), s.work+4*len(r.declarations)
			}
			if s.work > mostMatching {
				return errors.New("the SVG drawing's style sheet is too complex; " + saveAsPNG)
			}
		}
	}
	slices.SortFunc(suited, func(a, b *rule) int { return cmp.Compare(a.rank, b.rank) })
	for _, r := range suited {
		e.styles = append(e.styles, r.declarations...)
	}
	e.styles = append(e.styles, parseDeclarations(e.attribute("style"))...)
	for _, d := range e.styles {
		if d.isImportant {
			e.styles = append(e.styles, d)
		}
	}
	for _, child := range e.children {
		if err := cmp.Or(ctx.Err(), s.apply(ctx, child, lineage)); err != nil {
			return err
		}
	}
	return nil
}

// matches reports whether the last of a lineage is the last of the steps.
func (s *styler) matches(steps []step, lineage [][]string) bool {
	own := steps[len(steps)-1]
	s.work++
	for _, test := range own.tests {
		if _, passes := slices.BinarySearch(lineage[len(lineage)-1], test); !passes {
			return false
		}
	}
	if len(steps) == 1 {
		return true
	}
	for end := len(lineage) - 1; end > 0 && s.work <= mostMatching; end-- {
		if found := s.matches(steps[:len(steps)-1], lineage[:end]); found || own.isChild {
			return found
		}
	}
	return false
}
