//go:build !amd64 || purego

package reversi

func moves(own, opposing Squares) Squares { return portableMoves(own, opposing) }

func flips(own, opposing Squares, s Square) Squares { return portableFlips(own, opposing, s) }
