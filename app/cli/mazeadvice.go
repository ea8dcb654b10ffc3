package cli

import (
	"errors"
	"fmt"
	"strings"

	"edgewise/engine"
	"edgewise/engine/mazefile"
)

// advise adds to a fault in a maze the flags that would settle it.
func (f *mazeFlags) advise(err error) error {
	fault, ok := errors.AsType[*engine.FileError](err)
	if !ok {
		return err
	}
	advised := *fault
	if ambiguity, ok := errors.AsType[*mazefile.AmbiguityError](err); ok {
		answers := make([]string, len(ambiguity.Readings))
		for i, reading := range ambiguity.Readings {
			answers[i] = flagsFor(reading.Options, f.options)
		}
		advised.Cause = fmt.Errorf("%w Give %s", ambiguity, strings.Join(answers, " or "))
		if _, aboutEnds := errors.AsType[*mazefile.EndError](err); aboutEnds {
			advised.Cause = fmt.Errorf("%w, or choose the ends with --from and --to", advised.Cause)
		}
	} else if end, ok := errors.AsType[*mazefile.EndError](err); ok {
		switch {
		case end.Given == "":
			advised.Cause = fmt.Errorf("%w; choose the ends with --from and --to", end.Cause)
		case end.IsGoal:
			advised.Cause = fmt.Errorf("--to: %w", end.Cause)
		default:
			advised.Cause = fmt.Errorf("--from: %w", end.Cause)
		}
	}
	return &advised
}

// adviseOnEnds is advise, but names the corrections of a picture that the ends alone did not settle.
func (f *mazeFlags) adviseOnEnds(file *mazefile.File, err error) error {
	if end, ok := errors.AsType[*mazefile.EndError](err); ok && end.Given == "" && file.Maze.Picture != nil && f.from != "" && f.to != "" {
		return fmt.Errorf("%w; check --from and --to, or correct the reading with --crop, --invert or --threshold", err)
	}
	return f.advise(err)
}

// flagsFor returns the flags that turn the given options into the wanted ones.
func flagsFor(wanted, given mazefile.Options) string {
	var flags []string
	if wanted.Format != given.Format {
		flags = append(flags, "--format "+string(wanted.Format))
	}
	if wanted.Walls != given.Walls {
		flags = append(flags, "--wall="+shellQuoted(wanted.Walls))
	}
	if wanted.Cost != given.Cost {
		flags = append(flags, "--cost="+shellQuoted(wanted.Cost))
	}
	if wanted.Travel != given.Travel {
		flags = append(flags, "--travel "+string(wanted.Travel))
	}
	if wanted.Units != given.Units {
		flags = append(flags, "--units "+string(wanted.Units))
	}
	return strings.Join(flags, " ")
}

func shellQuoted(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }
