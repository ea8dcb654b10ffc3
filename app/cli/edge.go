package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"edgewise/engine/stability"
)

type edgeOptions struct {
	method           string
	all, why, asJSON bool
}

type edgeResult struct {
	Edge   string           `json:"edge"`
	Stable string           `json:"stable"`
	Flips  map[int][]string `json:"flips,omitzero"`
	Why    map[int]string   `json:"why,omitzero"`
}

func newEdgeCommand() *cobra.Command {
	var options edgeOptions
	cmd := &cobra.Command{
		Use:   "edge EDGE…",
		Short: "Find the stable discs of a Reversi edge",
		Long: "Find the discs of an edge that can never be flipped, and print them in upper case.\n" +
			"An EDGE is eight of x (black), o (white) and - (empty).",
		Example: "  edgewise edge xxox-xxo -xoxxxx-\n  edgewise edge --why xxox-xxo\n  edgewise edge --all --method rules --json",
		RunE:    options.run,
	}
	cmd.Flags().StringVar(&options.method, "method", "exact", "exact, rules (the three classic rules) or fsm (the scanner)")
	cmd.Flags().BoolVar(&options.all, "all", false, "do all 6,561 edges")
	cmd.Flags().BoolVar(&options.why, "why", false, "explain each disc, taking the edge as the top row")
	addJSONFlag(cmd, &options.asJSON)
	return cmd
}

func (o *edgeOptions) run(cmd *cobra.Command, args []string) error {
	method, err := stability.ParseMethod(o.method)
	if err != nil {
		return err
	}
	if o.why && method == stability.Rules {
		return errors.New("--why explains the exact verdict, so it does not go with --method rules")
	}
	edges, err := o.edges(args)
	if err != nil {
		return err
	}
	for _, edge := range edges {
		if err := o.print(cmd, o.judge(edge, method)); err != nil {
			return err
		}
	}
	return nil
}

func (o *edgeOptions) edges(args []string) (edges []stability.Edge, err error) {
	switch {
	case o.all && len(args) > 0:
		return nil, errors.New("give either edges or --all, not both")
	case o.all:
		return slices.Collect(stability.Edges()), nil
	case len(args) == 0:
		return nil, errors.New("give an edge, such as xxox-xxo, or --all")
	}
	for _, arg := range args {
		edge, err := stability.ParseEdge(arg)
		if err != nil {
			return nil, err
		}
		edges = append(edges, edge)
	}
	return edges, nil
}

func (o *edgeOptions) judge(edge stability.Edge, method stability.Method) edgeResult {
	result := edgeResult{Edge: edge.String(), Stable: edge.Marked(method.Stable(edge))}
	if method == stability.Exact {
		result.Flips = map[int][]string{}
		for i := range edge.Discs().All() {
			for _, move := range edge.FlipLine(i) {
				result.Flips[i] = append(result.Flips[i], move.String())
			}
		}
	}
	if o.why {
		result.Why = map[int]string{}
		for i := range edge.Discs().All() {
			result.Why[i] = stability.Explain(edge, stability.Top, i)
		}
	}
	return result
}

func (o *edgeOptions) print(cmd *cobra.Command, result edgeResult) error {
	if o.asJSON {
		return printJSON(cmd, result)
	}
	text := fmt.Sprintf("%s -> %s\n", result.Edge, result.Stable)
	for i := range stability.EdgeLength {
		if why, ok := result.Why[i]; ok {
			text += "  " + why + "\n"
		}
	}
	return printf(cmd, "%s", text)
}
