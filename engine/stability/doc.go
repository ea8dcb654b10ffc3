// Package stability finds the discs of a Reversi position that can never be
// flipped, and says why.
//
// A disc on an edge can only be flipped along that edge, but the rest of the
// board may make any move onto the edge legal. So an [Edge] is judged alone,
// as a game in which either colour may land on any empty square, in any order.
package stability
