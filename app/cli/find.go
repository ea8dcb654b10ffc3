package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"edgewise/app/internal/edgefind"
	"edgewise/engine"
	"edgewise/engine/reversi"
	"edgewise/internal/words"
)

type findOptions struct {
	edge                 string
	eitherColour, asJSON bool
}

func newFindCommand() *cobra.Command {
	var options findOptions
	cmd := &cobra.Command{
		Use:   "find SOURCE… --edge PATTERN",
		Short: "Find an edge in Reversi games, and what came of it",
		Long: "Find the games in which an edge stands after some move, on any side and read either\n" +
			"way. Say how often it arose, how its owner fared and what was played there next.\n" +
			"The owner is the colour with more discs in the pattern, or else x.\n\n" + sourceHelp,
		Example: "  edgewise find WTH_2023.wtb --edge -xxxxx-- --either-colour\n  edgewise find *.pgn --edge 'xo??????' --json",
		Args:    cobra.MinimumNArgs(1),
		RunE:    options.run,
	}
	cmd.Flags().StringVar(&options.edge, "edge", "", "the `PATTERN`: 8 of x, o, - and ? for any square")
	cmd.Flags().BoolVar(&options.eitherColour, "either-colour", false, "also match it with the colours swapped")
	addJSONFlag(cmd, &options.asJSON)
	return cmd
}

type findResult struct {
	File   string `json:"file"`
	Game   int    `json:"game"`
	Ply    int    `json:"ply"`
	Side   string `json:"side"`
	Margin int    `json:"margin"`
}

// findings are what a search of several sources has found so far.
type findings struct {
	games   int
	moments []edgefind.Moment
	results []findResult
}

func (o *findOptions) run(cmd *cobra.Command, sources []string) error {
	if !cmd.Flags().Changed("edge") {
		return errors.New("give the edge to find, as in --edge -xxxxx--")
	}
	pattern, err := edgefind.ParsePattern(o.edge)
	if err != nil {
		return err
	}
	pattern.EitherColour = o.eitherColour
	var found findings
	for _, source := range sources {
		if err := found.search(cmd, source, pattern); err != nil {
			return err
		}
	}
	switch {
	case len(found.results) == 0:
		warnf(cmd, "%v arose in none of %s", pattern, words.Counted(found.games, "game"))
		return errNo
	case !o.asJSON:
		return printf(cmd, "%s\n%s", found.totals(pattern), found.table())
	}
	for _, result := range found.results {
		if err := printJSON(cmd, result); err != nil {
			return err
		}
	}
	return nil
}

func (f *findings) search(cmd *cobra.Command, source string, pattern edgefind.Pattern) error {
	entries, err := loadGames(cmd, source)
	if err != nil {
		return err
	}
	games, positions := make([]reversi.Game, len(entries)), 0
	for i, entry := range entries {
		if games[i] = entry.Game; len(entry.Moves) == 0 {
			positions++
		}
	}
	name := sourceName(source)
	if positions > 0 {
		warnf(cmd, "note: %s: left out %s with no moves to search", name, words.Counted(positions, "position"))
	}
	moments, err := runJob(cmd, func(ctx context.Context, report func(engine.Progress)) ([]edgefind.Moment, error) {
		return edgefind.Search(ctx, games, pattern, report)
	})
	f.games += len(games) - positions
	f.moments = append(f.moments, moments...)
	for _, m := range moments {
		f.results = append(f.results, findResult{name, entries[m.Game].Number, m.Ply, m.Side.String(), m.Margin})
	}
	return err
}

func (f *findings) totals(pattern edgefind.Pattern) string {
	var text strings.Builder
	summary := edgefind.Summarise(f.moments)
	fmt.Fprintf(&text, "%v arose in %s of %s (%.1f%%).\nIts owner %v.\n", pattern,
		words.Count(summary.Games), words.Counted(f.games, "game"), 100*float64(summary.Games)/float64(f.games), summary.Record)
	if len(summary.Next) > 0 {
		text.WriteString("\nPlayed there next, with the pattern from a1 to h1:\n")
	}
	for _, next := range summary.Next {
		fmt.Fprintf(&text, "  %v by the %-8s  %11s  the owner %v\n", next.Square, next.By(), words.Counted(next.Games, "game"), next.Record)
	}
	return text.String()
}

func (f *findings) table() string {
	var text strings.Builder
	text.WriteString("  game  ply  side    margin  file\n")
	for _, r := range f.results {
		fmt.Fprintf(&text, "%6d  %3d  %-6s  %+6d  %s\n", r.Game, r.Ply, r.Side, r.Margin, r.File)
	}
	return text.String()
}
