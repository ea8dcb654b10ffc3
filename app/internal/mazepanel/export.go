package mazepanel

import (
	"context"
	"io"
	"slices"
	"strings"

	"edgewise/app/internal/model"
	"edgewise/app/internal/prefs"
	"edgewise/engine"
	"edgewise/engine/mazeimage"
	"edgewise/engine/race"
	"edgewise/engine/search"
	"edgewise/internal/safefile"
)

const exportKey = "maze.export"

// exportChoices are what the user chose last in the export dialog.
type exportChoices struct {
	Format   mazeimage.Format `json:"format"`
	Scale    float64          `json:"scale"`
	Explored bool             `json:"explored"`
	Caption  bool             `json:"caption"`
	Dark     bool             `json:"dark"`
}

func (p *Panel) lastExportChoices() exportChoices {
	choices := prefs.Get(p.host.Prefs, exportKey, exportChoices{})
	if !slices.Contains(mazeimage.Formats(), choices.Format) {
		choices.Format = mazeimage.PNG
	}
	return choices
}

func (p *Panel) exportOptions(choices exportChoices) mazeimage.ExportOptions {
	options := mazeimage.ExportOptions{
		Format: choices.Format, Scale: choices.Scale, Explored: choices.Explored, Caption: choices.Caption, Drawing: p.scene.drawing,
	}
	if choices.Dark {
		options.Theme = mazeimage.Dark
	}
	if p.doc.file != nil {
		options.Source, options.Notes = string(p.doc.file.Format), strings.Join(p.doc.file.Notes, "\n")
	}
	return options
}

// exportSolved exports the maze and its path, plain enough to print.
func (p *Panel) exportSolved() {
	if !p.hasEnds() {
		p.askForEnds()
		return
	}
	p.export(p.settings.searches()[:1], exportChoices{Format: mazeimage.PNG})
}

// export asks for a file and writes the searches to it. An extension that the
// user types decides the format.
func (p *Panel) export(searches []search.Options, choices exportChoices) {
	extensions := []string{".jpeg"}
	for _, format := range mazeimage.Formats() {
		extensions = append(extensions, "."+string(format))
	}
	// The file dialog does not block the window, so take what is meant now.
	m, options, entries := p.doc.maze, p.exportOptions(choices), p.entriesOnScreen(searches)
	p.host.PickSave(p.doc.fileName("-solved."+string(choices.Format)), extensions, func(path string) {
		model.RunTask(p.exporting, "Exporting", func(ctx context.Context, report func(engine.Progress)) (_ struct{}, err error) {
			if options.Format, err = mazeimage.FormatOf(path); err != nil {
				return struct{}{}, err
			}
			if entries == nil {
				if entries, err = race.Run(ctx, m, recorded(m, searches), report); err != nil {
					return struct{}{}, err
				}
			}
			return struct{}{}, safefile.Write(ctx, path, func(w io.Writer) error {
				return mazeimage.Export(ctx, w, m, entries, options, report)
			})
		}, func(_ struct{}, err error) {
			if err != nil {
				p.host.ShowError("Cannot export the maze", err)
			} else {
				p.host.Status.Say("Exported " + path)
			}
		})
	})
}

// entriesOnScreen returns the results of some searches of the open maze, so that
// an export shows the same times as the window; or nil if they must be run.
func (p *Panel) entriesOnScreen(searches []search.Options) (entries []race.Entry) {
	if !p.scene.isOf(p.doc.maze) {
		return nil
	}
	for _, options := range recorded(p.doc.maze, searches) {
		i := slices.IndexFunc(p.scene.runs, func(r run) bool { return r.Options == options })
		if i < 0 {
			return nil
		}
		entries = append(entries, p.scene.runs[i].Entry)
	}
	return entries
}
