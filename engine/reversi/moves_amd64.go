//go:build !purego

package reversi

import "golang.org/x/sys/cpu"

// hasAVX2 is read by the assembly, which without it jumps to the portable code.
var hasAVX2 = cpu.X86.HasAVX2

func moves(own, opposing Squares) Squares

func flips(own, opposing Squares, s Square) Squares
