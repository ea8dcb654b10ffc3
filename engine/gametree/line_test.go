package gametree

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"edgewise/engine/reversi"
)

// spell lists every node under one by the moves that lead to it, with its note.
func spell(n *Node, path string) []string {
	all := []string{path + ":" + n.Note}
	for _, next := range n.Next {
		all = append(all, spell(next, path+next.Move.String())...)
	}
	return all
}

func pathOf(l Line, ply int) string { return Tree{}.Game(l[:ply+1]).Transcript() }

// The oracle is a plain list of paths. Each move is a new square, so no two paths are alike.
func TestEditsChangeWhatTheySayAndLeaveTheOldTree(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		line := New(reversi.Game{}).MainLine()
		for step := range reversi.Square(30) {
			old, before := line[0], spell(line[0], "")
			want, ply := slices.Clone(before), rapid.IntRange(0, len(line)-1).Draw(t, "ply")
			path, whole := pathOf(line, ply), pathOf(line, len(line)-1)
			switch edit := rapid.IntRange(0, 5).Draw(t, "edit"); {
			case edit == 0:
				want[slices.Index(want, path+":"+line[ply].Note)] = fmt.Sprint(path, ":", step)
				line = line.WithNote(ply, fmt.Sprint(" ", step, "\r\n"))
			case edit == 1 && ply > 0:
				want = slices.DeleteFunc(want, func(node string) bool { return strings.HasPrefix(node, path) })
				line = line.Without(ply)
			case edit == 2:
				if line = line.Promoted(); !line.IsMain() || pathOf(line, len(line)-1) != whole {
					t.Fatalf("%s was not promoted", whole)
				}
			case edit == 3:
				if line = line.Transformed(reversi.Transpose).Transformed(reversi.Transpose); pathOf(line, len(line)-1) != whole {
					t.Fatalf("%s was left", whole)
				}
			default:
				want = append(want, path+step.String()+":")
				hadNext := len(line[ply].Next) > 0
				if line = line.WithMoves(ply, step); slices.Contains(line.Forks(), ply+1) != hadNext {
					t.Fatalf("%v after %s forks at %v", step, path, line.Forks())
				}
			}
			got := spell(line[0], "")
			slices.Sort(got)
			if slices.Sort(want); !slices.Equal(got, want) || !slices.Equal(spell(old, ""), before) {
				t.Fatalf("%v became %v, not %v", before, got, want)
			}
		}
	})
}
