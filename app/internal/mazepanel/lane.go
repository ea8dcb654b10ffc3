package mazepanel

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/look"
	"edgewise/engine/maze"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/widgets"
)

// summaryHeight is two lines of caption. It is fixed so that the views of a
// race are the same size.
const summaryHeight = 48

// A lane is one search's view of the maze, with its name and live counts.
type lane struct {
	content                        fyne.CanvasObject
	view                           *widgets.MazeView
	title, counts, summary, detail *widget.Label
}

func newLane(p *Panel) *lane {
	l := &lane{
		view: widgets.NewMazeView(), title: newHeading(""), counts: look.NewLine(look.Normal),
		summary: look.NewParagraph(look.Small), detail: look.NewLine(look.Small),
	}
	l.title.SizeName = theme.SizeNameSubHeadingText
	l.counts.Alignment = fyne.TextAlignTrailing
	l.summary.Truncation = fyne.TextTruncateEllipsis

	l.view.OnTapped, l.view.OnGrabbed, l.view.OnDragged, l.view.OnReleased = p.tapped, p.grabbed, p.dragged, p.released
	l.view.OnHovered = func(node maze.Node) { p.hovered = node; p.lanes.showMoment() }
	l.view.OnViewChanged = p.setView

	heading := container.NewBorder(nil, nil, l.title, nil, look.Padded(2, -2, l.counts))
	above := look.Column(0, snug(heading), snug(sized(0, summaryHeight, l.summary)))
	l.content = container.NewBorder(above, snug(l.detail), nil, nil, l.view)
	return l
}

func (p *Panel) setView(view mazeimage.View) {
	p.view = view
	p.lanes.showMoment()
}

func (l *lane) describe(options search.Options) {
	look.SetText(l.title, options.Algorithm.Title())
	look.SetText(l.summary, options.Algorithm.Summary())
}

func (l *lane) showCounts(r *run, step int) {
	text, importance := "", widget.MediumImportance
	switch {
	case r == nil:
	case !r.isOverAt(step):
		text = count(step) + " expanded · " + count(r.Result.Record.OpenCount(step)) + " open"
	case r.Result.Found:
		text, importance = "Cost "+amount(r.Result.Cost)+" · "+count(r.Result.Expanded)+" expanded", widget.HighImportance
	case r.Result.GaveUp:
		text, importance = "Gave up: a path may still exist", widget.WarningImportance
	default:
		text, importance = "No path: the goal cannot be reached", widget.DangerImportance
	}
	look.SetText(l.counts, text)
	setImportance(l.counts, importance)
}

// showDetail tells of the hovered node, or else of the best open ones.
func (l *lane) showDetail(p *Panel, r *run, best []search.Visit) {
	m := p.scene.maze
	var parts []string
	if p.hovered != maze.NoNode {
		parts = append(parts, describeNode(m, p.hovered))
		if r != nil && r.Result.Record != nil {
			parts = append(parts, describeVisit(m, r.Result.Record, p.hovered, p.playback.clock.step())...)
		}
		look.SetText(l.detail, strings.Join(parts, " · "))
		return
	}
	for _, visit := range best {
		parts = append(parts, fmt.Sprintf("%s (f %s)", m.Name(visit.Node), amount(visit.F)))
	}
	if len(parts) > 0 {
		parts[0] = "Next: " + parts[0]
	}
	look.SetText(l.detail, strings.Join(parts, " · "))
}

func describeNode(m maze.Maze, node maze.Node) string {
	name := m.Name(node)
	if m.Grid == nil {
		return name
	}
	switch tile := m.Grid.Tiles()[node]; {
	case tile == maze.Wall:
		return name + ", wall"
	case tile == maze.Outside:
		return name + ", outside the maze"
	case m.Grid.Terrain() == maze.Heights:
		return fmt.Sprintf("%s, height %c", name, 'a'+tile)
	case m.Grid.Terrain() == maze.Costs:
		return name + ", cost " + race.Cost(m.Grid.Cost(node))
	}
	return name
}

func describeVisit(m maze.Maze, record *search.Record, node maze.Node, step int) []string {
	visit := record.Visit(node, step)
	if visit.State == search.Unseen {
		return nil
	}
	parts := []string{fmt.Sprintf("g %s  h %s  f %s", amount(visit.G), amount(visit.H), amount(visit.F))}
	if visit.Parent != maze.NoNode {
		parts = append(parts, "parent "+m.Name(visit.Parent))
	}
	switch visit.State {
	case search.Closed:
		return append(parts, "expanded at "+count(record.ExpandedAt(node)))
	case search.Dropped:
		return append(parts, "dropped")
	}
	return append(parts, "open since "+count(record.OpenedAt(node)))
}
