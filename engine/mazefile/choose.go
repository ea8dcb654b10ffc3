package mazefile

import (
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"edgewise/engine/mazefile/internal/native"
	"edgewise/engine/mazefile/internal/picture"
	"edgewise/engine/mazefile/internal/picture/trace"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/engine/mazefile/internal/roads"
	"edgewise/engine/mazefile/internal/streets"
	"edgewise/engine/mazefile/internal/terrain"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
	"edgewise/internal/words"
)

// parse reads the input's data, and leaves in it the notes of the reading that won.
func parse(in *reader.Input) (*reader.Result, error) {
	wanted := Format(in.Options.Format)
	if wanted != "" && !slices.Contains(Formats(), wanted) {
		return nil, fmt.Errorf("there is no format %q; the formats are %s", wanted, words.List(Formats()))
	}
	if travel := Travel(in.Options.Travel); travel != "" && travel != Car && travel != Foot {
		return nil, fmt.Errorf("the travel is %s or %s, not %q", Car, Foot, words.Excerpt(string(travel)))
	}
	if err := cmp.Or(picture.CheckPage(in), terrain.Unzip(in)); err != nil {
		return nil, err
	}
	if wanted == Picture || wanted == "" && picture.Matches(in.Data) {
		return readPicture(in)
	}
	if (wanted == "" || wanted == Streets) && streets.IsPBF(in.Data) {
		return streets.ReadPBF(in)
	}
	if terrain.IsTile(in.Names[0], in.Data, int64(len(in.Data))) {
		return terrain.ReadTile(in)
	}
	text, err := textfile.DecodeContext(in.Ctx, in.Data)
	if err != nil {
		return nil, err
	}
	if in.SetText(text); len(in.Sample) == 0 {
		return nil, inputfile.At(in.Text.First, ErrNotAMaze)
	}
	if native.IsStamped(in) {
		return native.ReadText(in)
	}
	if wanted != "" {
		return wantedFormat(in).Read(in)
	}
	if err := refuseForeignText(in); err != nil {
		return nil, err
	}
	for formats := range claimants(in) {
		if result, err := readOneOf(in, formats); !errors.Is(err, reader.ErrOther) {
			return result, err
		}
	}
	return nil, inputfile.At(in.Text.First, ErrNotAMaze)
}

func readPicture(in *reader.Input) (*reader.Result, error) {
	decoded, pages, err := picture.Decode(in)
	if err != nil {
		return nil, err
	}
	if o := in.Options; o.Threshold == 0 && o.Polarity == 0 && o.Crop.Empty() {
		if result, err := native.ReadPNG(in, decoded); !errors.Is(err, reader.ErrOther) {
			return result, err
		}
	}
	result, err := trace.Trace(in, decoded)
	if err == nil {
		result.Pages = pages
	} else if pages > 1 { // the maze may be on another
		err = fmt.Errorf("page %d of %d: %w", max(in.Options.Page, 1), pages, err)
	}
	return result, err
}

// wantedFormat returns the format that the user named, or one whose signature
// shows that it holds that format.
func wantedFormat(in *reader.Input) (named reader.Format) {
	wanted := in.Options.Format
	for _, format := range signedFormats {
		if (format.Name == wanted || slices.Contains(format.Wraps, wanted)) && format.Recognise(in) != reader.No {
			return format
		}
	}
	for _, format := range slices.Concat(signedFormats, plainFormats) {
		if format.Name == wanted {
			named = format
		}
	}
	return named
}

// claimants yields the formats that claim a text, in groups of equal standing,
// the best first.
func claimants(in *reader.Input) iter.Seq[[]reader.Format] {
	return func(yield func([]reader.Format) bool) {
		for _, formats := range [][]reader.Format{signedFormats, plainFormats} {
			groups := map[reader.Verdict][]reader.Format{}
			for _, format := range formats {
				verdict := format.Recognise(in)
				groups[verdict] = append(groups[verdict], format)
			}
			for _, verdict := range []reader.Verdict{reader.Sure, reader.Maybe} {
				if len(groups[verdict]) > 0 && !yield(groups[verdict]) {
					return
				}
			}
		}
	}
}

// readOneOf returns the one reading that explains the text, and asks if there are more.
func readOneOf(in *reader.Input, formats []reader.Format) (result *reader.Result, err error) {
	var choices []reader.Choice
	var names []string
	var notes inputfile.Notes
	for _, format := range formats {
		attempt := in.Fork()
		read, fault := format.Read(attempt)
		if fault == nil {
			result, notes = read, attempt.Notes
			choices, names = append(choices, in.Options.As(read.Format)), append(names, reader.Noun(read.Format))
		} else if !errors.Is(fault, reader.ErrOther) {
			err = cmp.Or(err, fault)
		}
	}
	switch len(choices) {
	case 0:
		return nil, cmp.Or(err, reader.ErrOther)
	case 1:
		in.Notes = notes
		return result, nil
	}
	return nil, reader.Ask(in.Text.First, "is this a "+strings.Join(names, " or a ")+"?", reader.FormatSetting, choices...)
}

// foreignTexts would otherwise be taken for rows of numbers under a title.
var foreignTexts = []struct {
	line         *regexp.Regexp
	name, advice string
}{
	{regexp.MustCompile(`^NODE_COORD_SECTION`), "a TSPLIB list of coordinates", inputfile.SaveRoads},
	{regexp.MustCompile(`(?i)^\*vertices\s+\d`), "a Pajek network", inputfile.SaveRoads},
	{regexp.MustCompile(`^graph\s*(\[\s*)?$`), "a GML graph", inputfile.SaveRoads},
	{regexp.MustCompile(`^north:\s*-?[\d.:]+[NS]?$`), "a GRASS ASCII grid", "save it as an ESRI ASCII grid"},
}

func refuseForeignText(in *reader.Input) error {
	for _, foreign := range foreignTexts {
		if in.Sample.Top().Count(foreign.line.Match) > 0 && roads.DOT.Recognise(in) == reader.No {
			return inputfile.ForeignError{Name: foreign.name, Advice: foreign.advice}
		}
	}
	return nil
}
