//go:build !purego

#include "textflag.h"

// These are the functions of moves.go with the four lines through a square
// (steps of 1, 7, 8 and 9 bits) in the four lanes of one register.

DATA steps<>+0(SB)/8, $1
DATA steps<>+8(SB)/8, $7
DATA steps<>+16(SB)/8, $8
DATA steps<>+24(SB)/8, $9
GLOBL steps<>(SB), RODATA|NOPTR, $32

// Where a run may lie without wrapping round the board, for each line.
DATA inner<>+0(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA inner<>+8(SB)/8, $0x7e7e7e7e7e7e7e7e
DATA inner<>+16(SB)/8, $0xffffffffffffffff
DATA inner<>+24(SB)/8, $0x7e7e7e7e7e7e7e7e
GLOBL inner<>(SB), RODATA|NOPTR, $32

// GROW lengthens the runs going up (Y4) and down (Y5) by a step.
#define GROW(step, upwards, downwards) \
	VPSLLVQ step, Y4, Y6      \
	VPSRLVQ step, Y5, Y7      \
	VPAND   upwards, Y6, Y6   \
	VPAND   downwards, Y7, Y7 \
	VPOR    Y6, Y4, Y4        \
	VPOR    Y7, Y5, Y5

// UNITE puts the union of all lanes of Y4 and Y5 in X4.
#define UNITE \
	VPOR         Y5, Y4, Y4    \
	VEXTRACTI128 $1, Y4, X5    \
	VPOR         X5, X4, X4    \
	VPSHUFD      $0x4e, X4, X5 \
	VPOR         X5, X4, X4

// func moves(own, opposing Squares) Squares
TEXT ·moves(SB), NOSPLIT, $0-24
	CMPB ·hasAVX2(SB), $0
	JEQ  portable

	VPBROADCASTQ own+0(FP), Y0
	VPBROADCASTQ opposing+8(FP), Y1
	VPOR         X0, X1, X10         // the squares taken
	VMOVDQU      steps<>(SB), Y2
	VPADDQ       Y2, Y2, Y3          // double steps
	VPAND        inner<>(SB), Y1, Y1

	VPSLLVQ Y2, Y0, Y4
	VPSRLVQ Y2, Y0, Y5
	VPAND   Y1, Y4, Y4
	VPAND   Y1, Y5, Y5
	GROW(Y2, Y1, Y1)

	// Pairs of opposing discs take the runs from two discs to six.
	VPSLLVQ Y2, Y1, Y8
	VPAND   Y1, Y8, Y8
	VPSRLVQ Y2, Y8, Y9
	GROW(Y3, Y8, Y9)
	GROW(Y3, Y8, Y9)

	VPSLLVQ Y2, Y4, Y4
	VPSRLVQ Y2, Y5, Y5
	UNITE
	VPANDN  X4, X10, X4
	VMOVQ   X4, ret+16(FP)
	VZEROUPPER
	RET

portable:
	JMP ·portableMoves(SB)

// func flips(own, opposing Squares, s Square) Squares
TEXT ·flips(SB), NOSPLIT, $0-32
	CMPB ·hasAVX2(SB), $0
	JEQ  portable

	MOVBQZX      s+16(FP), AX
	ANDQ         $63, AX
	SHLQ         $6, AX
	LEAQ         ·rays(SB), BX
	VMOVDQU      (BX)(AX*1), Y8     // the rays towards h8
	VMOVDQU      32(BX)(AX*1), Y9   // the rays towards a1
	VPBROADCASTQ own+0(FP), Y0
	VPBROADCASTQ opposing+8(FP), Y1
	VMOVDQU      steps<>(SB), Y2
	VPXOR        Y10, Y10, Y10
	VPCMPEQQ     Y11, Y11, Y11

	// Towards a1, smear the first stop over all the squares beyond it.
	VPANDN  Y9, Y1, Y5
	VPSRLVQ Y2, Y5, Y6
	VPOR    Y6, Y5, Y5
	VPADDQ  Y2, Y2, Y3
	VPSRLVQ Y3, Y5, Y6
	VPOR    Y6, Y5, Y5
	VPADDQ  Y3, Y3, Y3
	VPSRLVQ Y3, Y5, Y6
	VPOR    Y6, Y5, Y5
	VPANDN  Y9, Y5, Y5 // the run before it

	// The run flips if the next square of its ray is an own disc.
	VPAND    Y0, Y9, Y9
	VPSRLVQ  Y2, Y5, Y6
	VPAND    Y9, Y6, Y6
	VPCMPEQQ Y10, Y6, Y6
	VPANDN   Y5, Y6, Y5

	// Towards h8, the first stop is the lowest bit.
	VPANDN   Y8, Y1, Y4
	VPSUBQ   Y4, Y10, Y6
	VPAND    Y6, Y4, Y4
	VPAND    Y0, Y4, Y4
	VPCMPEQQ Y10, Y4, Y6
	VPADDQ   Y11, Y4, Y4
	VPAND    Y8, Y4, Y4
	VPANDN   Y4, Y6, Y4

	UNITE
	VMOVQ X4, ret+24(FP)
	VZEROUPPER
	RET

portable:
	JMP ·portableFlips(SB)
