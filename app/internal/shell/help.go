package shell

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"edgewise/app/internal/host"
	"edgewise/assets"
)

// Icon is the program's icon.
var Icon = fyne.NewStaticResource("edgewise.png", assets.Icon)

func (s *Shell) showShortcuts() {
	columns := container.NewHBox(
		shortcutColumn("Window", s.keysOf(nil)),
		shortcutColumn("Reversi", slices.Concat(s.keysOf(s.reversi), s.reversi.Keys)),
		shortcutColumn("Maze", slices.Concat(s.keysOf(s.maze), s.maze.Keys)),
	)
	scroll := container.NewScroll(columns)
	scroll.SetMinSize(columns.MinSize().Min(s.host.Window.Canvas().Size().SubtractWidthHeight(80, 200)))
	note := widget.NewLabel("Plain keys, Undo, Copy and Save go to the half that you used last, which is underlined.\n" +
		"A maze's cell is X,Y, from 0,0 at the top left: X counts to the right, and Y down. The board's a1 is at the top left too.")
	note.Truncation = fyne.TextTruncateEllipsis
	s.host.Ask("Shortcuts", container.NewBorder(nil, note, nil, nil, scroll), host.Choice{Label: "Close"})
}

func (s *Shell) keysOf(owner *host.Panel) []host.KeyHelp {
	var keys []host.KeyHelp
	for _, e := range s.menus.entries {
		if e.owner == owner && e.action.Key != "" {
			keys = append(keys, host.KeyHelp{Keys: e.action.Keys(), Effect: strings.TrimSuffix(e.action.Label, "…")})
		}
	}
	return keys
}

func shortcutColumn(title string, help []host.KeyHelp) fyne.CanvasObject {
	var keys, effects []string
	for _, row := range help {
		keys, effects = append(keys, row.Keys), append(effects, row.Effect)
	}
	heading := &widget.Label{Text: title, SizeName: theme.SizeNameSubHeadingText, TextStyle: fyne.TextStyle{Bold: true}}
	left := &widget.Label{Text: strings.Join(keys, "\n"), Importance: widget.HighImportance, SizeName: theme.SizeNameCaptionText}
	table := container.NewHBox(left, &widget.Label{Text: strings.Join(effects, "\n"), SizeName: theme.SizeNameCaptionText})
	return container.New(layout.NewCustomPaddedLayout(0, 0, 0, 16), container.NewVBox(heading, table))
}

func (s *Shell) showAbout() {
	icon := canvas.NewImageFromResource(Icon)
	icon.FillMode = canvas.ImageFillContain
	icon.SetMinSize(fyne.NewSquareSize(96))
	text := host.Paragraph("Edgewise " + s.version + "\n\n" +
		"Which Reversi discs can never flip, and why; and how A* finds its way through any maze.\n\n" +
		"Made with Go, Fyne and sqweek/dialog. Their licences, and those of the other libraries, " +
		"are in THIRD-PARTY-NOTICES.txt, which is installed with the program.")
	s.host.Ask("About Edgewise", container.NewBorder(nil, nil, icon, nil, text), host.Choice{Label: "Close"})
}
