package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/engine"
	"edgewise/engine/gamefile"
	"edgewise/engine/reversi"
)

// sourceHelp explains a SOURCE argument, for a command's long help.
const sourceHelp = "SOURCE is a file of games or positions (transcript, board, OBF, JSON, GGF, PGN, SGF\n" +
	"or WTHOR), - for standard input, or a position, transcript or link typed as one argument."

// loadGames is loadGameFile for a command whose results have no place for notes.
func loadGames(cmd *cobra.Command, source string) ([]gamefile.Entry, error) {
	file, err := loadGameFile(cmd, source)
	printNotes(cmd, source, file.Notes)
	return file.Games, err
}

func printNotes(cmd *cobra.Command, source string, notes []string) {
	for _, note := range notes {
		warnf(cmd, "note: %s: %s", sourceName(source), note)
	}
}

// loadGameFile reads a SOURCE argument. It reports damaged games on standard
// error, and fails only if no game is left.
func loadGameFile(cmd *cobra.Command, source string) (gamefile.File, error) {
	file, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) (gamefile.File, error) {
		if source == "-" {
			return gamefile.Read(ctx, sourceName(source), cmd.InOrStdin(), report)
		}
		return readFileOrText(ctx, source, report)
	})
	if last := len(file.Skipped) - 1; err != nil && last >= 0 {
		file.Skipped, err = file.Skipped[:last], file.Skipped[last]
	}
	for _, fault := range file.Skipped {
		warnf(cmd, "%v", fault)
	}
	return file, err
}

func warnf(cmd *cobra.Command, format string, args ...any) {
	fmt.Fprintf(cmd.ErrOrStderr(), "edgewise: "+format+"\n", args...)
}

// sourceName returns what messages call a SOURCE.
func sourceName(source string) string {
	if source == "-" {
		return "standard input"
	}
	if _, err := os.Lstat(source); err != nil {
		return "argument"
	}
	return source
}

// fileExtension leaves out the endings of a board written with dots.
var fileExtension = regexp.MustCompile(`(?i)\.([a-z]*[ac-np-vyz][a-z]*)$`)

func readFileOrText(ctx context.Context, source string, report func(engine.Progress)) (gamefile.File, error) {
	if strings.TrimSpace(source) == "" {
		return gamefile.File{}, errors.New("SOURCE is empty: give a file, a position or a transcript")
	}
	if _, err := os.Lstat(source); err != nil && (!fileExtension.MatchString(source) || strings.Contains(source, "://")) {
		file, err := gamefile.Parse(ctx, sourceName(source), []byte(source), report)
		if !errors.Is(err, gamefile.ErrNoGames) {
			return file, err
		}
		return file, fmt.Errorf("%.80s: no such file, and it is not a position or a transcript", strings.TrimSpace(source))
	}
	return gamefile.Load(ctx, source, report)
}

// lastPosition returns the position in which a loaded game ends. A lone position
// keeps its side to move as given, even if that side must pass.
func lastPosition(game gamefile.Entry) reversi.Position {
	positions, _ := game.Positions() // a loaded game is legal
	return positions[len(positions)-1]
}
