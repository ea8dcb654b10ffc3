package shell

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"

	"fyne.io/fyne/v2"

	"edgewise/app/internal/host"
	"edgewise/app/internal/model"
	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/internal/inputfile"
)

// headBytes is how much of a file decides whether it is a game or a maze.
const headBytes = 64 << 10

// A sortedFile is a file whose panel is known, or that cannot be read.
type sortedFile struct {
	source model.Source
	isGame bool
	err    error
}

// Open opens files by their absolute paths, each in the panel that its content
// suits. A panel holds one file, so of several it takes the first and the rest
// join the recent ones. Files of one kind give their panel the whole window.
func (s *Shell) Open(paths []string) {
	if len(paths) == 0 {
		return
	}
	model.RunTask(s.routing, "Opening", func(context.Context, func(engine.Progress)) ([]sortedFile, error) {
		files := make([]sortedFile, len(paths))
		for i, path := range paths {
			files[i] = sortFile(path)
		}
		return files, nil
	}, func(files []sortedFile, err error) {
		served := map[*host.Panel]bool{}
		s.host.Touch(nil)
		for _, file := range files {
			switch target := s.panelFor(file.isGame); {
			case file.err != nil:
				err = errors.Join(err, file.err)
			case served[target]:
				s.rememberFile(file.source.Path)
			default:
				served[target] = true
				s.openIn(target, file.source)
			}
		}
		if len(served) > 1 {
			s.showAlone(nil)
		}
		if err != nil {
			s.host.ShowError("Cannot open the file", err)
		}
	})
}

func sortFile(path string) sortedFile {
	if err := requireRegular(path); err != nil {
		return sortedFile{err: err}
	}
	file, _, err := inputfile.Open(path)
	if err != nil {
		return sortedFile{err: err}
	}
	defer file.Close()
	head, err := io.ReadAll(io.LimitReader(file, headBytes))
	// An SRTM tile has no signature, and low ground can spell the header of a WTHOR file.
	isGame := gamefile.LooksLikeGame(head) && !strings.Contains(strings.ToLower(filepath.Base(path)), ".hgt")
	return sortedFile{model.Source{Name: filepath.Base(path), Path: path}, isGame, inputfile.Named(path, err)}
}

// requireRegular refuses a pipe or a device, which could block for ever and
// cannot be read twice.
func requireRegular(path string) error {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() && !info.IsDir() {
		return inputfile.Named(path, errors.New("this is not a regular file"))
	}
	return nil
}

func (s *Shell) panelFor(isGame bool) *host.Panel {
	if isGame {
		return s.reversi
	}
	return s.maze
}

func (s *Shell) openIn(p *host.Panel, source model.Source) {
	s.showAlone(p)
	p.Open(source)
}

func (s *Shell) chooseFile() {
	s.host.PickOpen(func(path string) { s.Open([]string{path}) })
}

func (s *Shell) dropped(_ fyne.Position, uris []fyne.URI) {
	paths := make([]string, len(uris))
	for i, uri := range uris {
		paths[i] = filepath.FromSlash(uri.Path())
	}
	s.Open(paths)
}

func (s *Shell) paste() {
	text := fyne.CurrentApp().Clipboard().Content()
	if strings.TrimSpace(text) == "" {
		s.host.Status.Say("The clipboard holds no text to paste.")
		return
	}
	data := []byte(text)
	s.openIn(s.panelFor(gamefile.LooksLikeGame(data)), model.Source{Name: "Pasted text", Data: data})
}
