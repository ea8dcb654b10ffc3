package shell

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"edgewise/app/internal/host"
	"edgewise/app/internal/recovery"
	"edgewise/internal/words"
)

// offerCopies offers the latest maze and the latest game among some recovery copies.
// Only Discard removes one, and neither Esc nor Enter chooses that.
func (s *Shell) offerCopies(copies []*recovery.Copy) {
	var offered, older []*recovery.Copy
	for _, c := range copies {
		if slices.ContainsFunc(offered, func(later *recovery.Copy) bool { return later.Kind == c.Kind }) {
			older = append(older, c)
		} else {
			offered = append(offered, c)
		}
	}
	if len(offered) == 0 {
		return
	}
	release := func(copies []*recovery.Copy) {
		for _, c := range copies {
			c.Release()
		}
	}
	s.host.Ask("Restore unsaved work?", host.Paragraph(describeCopies(offered, len(older))),
		host.Choice{Label: "Later", Do: func() {
			release(copies)
			s.host.Status.Say("The unsaved work is kept, and will be offered at the next start.")
		}},
		host.Choice{Label: "Discard", Do: func() {
			for _, c := range offered {
				c.Remove()
			}
			s.offerCopies(older)
		}},
		host.Choice{Label: "Restore", Do: func() {
			release(older)
			s.restore(offered)
		}})
}

func (s *Shell) restore(copies []*recovery.Copy) {
	s.host.Touch(nil)
	for _, c := range copies {
		panel := s.panelFor(c.Kind == recovery.Game)
		s.showAlone(panel)
		panel.Restore(c)
	}
	if len(copies) > 1 {
		s.showAlone(nil)
	}
}

func describeCopies(offered []*recovery.Copy, older int) string {
	lines := []string{"Edgewise closed before this was saved:", ""}
	for _, c := range offered {
		name := "A Reversi game"
		if c.Kind == recovery.Maze {
			name = words.Excerpt(cmp.Or(c.Name, "A maze"))
		}
		lines = append(lines, fmt.Sprintf("•  %s, last changed on %s", name, c.Edited.Format("2 January at 15:04")))
	}
	if older > 0 {
		lines = append(lines, "", fmt.Sprintf("Older work is kept too (%s), and will be offered in its turn.", words.Counted(older, "item")))
	}
	return strings.Join(lines, "\n")
}
