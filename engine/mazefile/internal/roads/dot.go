package roads

import (
	"bytes"
	"regexp"
	"strconv"
	"strings"

	"gonum.org/v1/gonum/graph/formats/dot"

	"edgewise/engine/maze"
	"edgewise/engine/mazefile/internal/reader"
	"edgewise/internal/inputfile"
	"edgewise/internal/textfile"
)

// DOT is the language of Graphviz.
var DOT = reader.Format{Name: reader.DOT, Recognise: recogniseDOT, Read: readDOT}

// mostDOTWords is small because the parser keeps a tree of the whole file.
const mostDOTWords = 1_000_000

var (
	dotOpening = regexp.MustCompile(`(?im)^[ \t]*(strict\s+)?(di)?graph\s*("[^"]*"|[^\s{="]+)?\s*\{`)
	// dotToken skips strings and comments, to find the braces and the edges.
	dotToken = regexp.MustCompile(`(?m)"(?s:\\.|[^"\\])*"|/\*(?s:.*?)\*/|//.*|^[ \t]*#.*|<[^<>]*>|[{}]|-[->]`)
	dotEdge  = regexp.MustCompile(`[\w"]\s*-[->]\s*[\w"]`)
	dotFault = regexp.MustCompile(`(?s)^(\d+):\d+: error: (.*)`)
)

func recogniseDOT(in *reader.Input) reader.Verdict {
	for i, line := range in.Sample {
		if bytes.ContainsAny(line[:1], "sdgSDG") &&
			dotOpening.Match(bytes.Join(in.Sample[i:min(i+2, len(in.Sample))], []byte("\n"))) {
			return reader.Sure
		}
	}
	return reader.No
}

func readDOT(in *reader.Input) (*reader.Result, error) {
	if err := limitDOT(in.Text); err != nil {
		return nil, err
	}
	text, lines, err := scanDOT(in)
	if err != nil {
		return nil, err
	}
	file, err := dot.ParseBytes(text.Text)
	if err != nil {
		line, cause := text.First, err.Error()
		if parts := dotFault.FindStringSubmatch(cause); parts != nil {
			below, _ := strconv.Atoi(parts[1])
			line, cause = line+below-1, parts[2]
		}
		return nil, inputfile.Errorf(min(line, text.Last()), "the DOT is damaged: %.200s", cause)
	}
	graph := file.Graphs[0]
	g := &dotGraph{edgeList: edgeList{network: network{in: in}}, lines: lines, nodeLines: nodeLines(text), isStrict: graph.Strict,
		seen: map[[2]maze.Node]bool{}, mostArcs: max(1<<20, len(text.Text)/2)}
	if _, err := g.walk(graph.Stmts, map[string]string{}); err != nil {
		return nil, err
	}
	return g.build(reader.DOT, g.costCandidates())
}

// nodeLines finds the nodes that begin a line and have attributes, since the parser keeps no lines.
func nodeLines(text textfile.Span) map[string]int {
	lines := map[string]int{}
	for number, line := range text.Lines() {
		if name, _, found := bytes.Cut(line, []byte("[")); found && bytes.IndexByte(name, '-') < 0 {
			lines[unquoted(string(bytes.TrimSpace(name)))] = number
		}
	}
	return lines
}

// limitDOT counts all that may become a branch of the parser's tree.
func limitDOT(text textfile.Span) error {
	count, inWord := 0, false
	for at, c := range text.Text {
		isWord := c > ' ' && strings.IndexByte(`-;,=:[]>}`, c) < 0
		if isWord && (!inWord || c == '{') {
			count++
		}
		if inWord = isWord; count > mostDOTWords {
			return inputfile.Errorf(text.LineAt(at),
				"this is past the limit of a million names and numbers for DOT; %s", inputfile.SaveRoads)
		}
	}
	return nil
}

// scanDOT returns the text of the first graph, and the line of each of its edge
// operators, which the parser does not keep.
func scanDOT(in *reader.Input) (graph textfile.Span, lines []int, err error) {
	opening := dotOpening.FindSubmatchIndex(in.Text.Text)
	if opening == nil {
		return graph, nil, inputfile.Errorf(in.Text.First, `a DOT file begins "graph {" or "digraph {"`)
	}
	graph = in.Text.From(opening[0])
	operator := "--"
	if isDirected := opening[4] >= 0; isDirected {
		operator = "->"
	}
	line, depth := graph.First, 0
	for at := 0; ; {
		found := dotToken.FindIndex(graph.Text[at:])
		if found == nil {
			return graph, nil, inputfile.Errorf(graph.Last(), "the DOT is truncated, or lacks a brace or a quote")
		}
		line += bytes.Count(graph.Text[at:at+found[1]], []byte("\n"))
		token := string(graph.Text[at+found[0] : at+min(found[1], found[0]+2)])
		switch at += found[1]; token {
		case operator:
			lines = append(lines, line)
		case "--", "->":
			return graph, nil, inputfile.Errorf(line, "the edges of this graph are written %s, not %s", operator, token)
		case "{":
			if depth++; depth > inputfile.MaxNesting {
				return graph, nil, inputfile.At(line, inputfile.ErrTooDeep)
			}
		case "}":
			if depth--; depth == 0 {
				graph.Text = graph.Text[:at]
				return in.Keep(graph), lines, nil
			}
		default:
			if comment := graph.Text[at-found[1]+found[0] : at]; !strings.ContainsAny(token[:1], `"<`) && dotEdge.Match(comment) {
				in.Skip(line, comment, "a comment")
			}
		}
	}
}
