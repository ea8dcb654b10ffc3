//go:build cgo

package app

import (
	"context"
	"errors"
	"os"

	"fyne.io/fyne/v2"
	fyneapp "fyne.io/fyne/v2/app"

	"edgewise/app/internal/background"
	"edgewise/app/internal/display"
	"edgewise/app/internal/filedialog"
	"edgewise/app/internal/finder"
	"edgewise/app/internal/host"
	_ "edgewise/app/internal/locale" // must run before Fyne's own set-up
	"edgewise/app/internal/prefs"
	"edgewise/app/internal/recovery"
	"edgewise/app/internal/shell"
)

// openWindow shows the window until the user closes it, or ctx ends.
func openWindow(ctx context.Context, about details, files []string) error {
	if !display.Available() { // Fyne would panic
		return errors.New("there is no display for the window (is DISPLAY set?); 'edgewise --help' lists the commands that need none")
	}
	// With an ID, Fyne would keep and watch a preferences file that we do not use.
	fyneapp.SetMetadata(fyne.AppMetadata{
		Name: about.Name, Version: about.Version, Build: about.Build, Icon: shell.Icon,
		// Fyne's thread checks slow every refresh, so only tests ask for them.
		Migrations: map[string]bool{"fyneDo": os.Getenv("EDGEWISE_CHECK_THREADS") == ""},
	})
	window := fyneapp.NewWithID("").NewWindow(about.Name)
	window.SetMaster()

	runner := background.NewRunner(fyne.Do)
	h := host.New(window, runner, prefs.Load(prefs.DefaultPath()), filedialog.NewNative())
	h.Recovery = recovery.NewStore(prefs.DefaultPath(), func(err error) {
		fyne.Do(func() { h.Status.Say("No recovery copy is being kept, so save your work: " + err.Error()) })
	})
	defer h.Recovery.Close() // after a panic too
	frame := shell.New(h, about.Version)
	frame.Open(files)
	finder.Listen(func(paths []string) { fyne.Do(func() { frame.Open(paths) }) })

	window.CenterOnScreen()
	defer context.AfterFunc(ctx, func() { fyne.Do(fyne.CurrentApp().Quit) })()
	window.ShowAndRun()
	frame.Stop() // a signal closes the window unasked
	return nil
}
