// Package search finds paths through mazes with A* and its relatives, on grids
// and road networks alike.
//
// [Solve] answers one question. For many on one map, [Prepare] a [Solver] and
// reuse it; [Solver.SolveWithEstimate] takes a heuristic of your own. With
// [Options.Record] set, the result carries a [Record], from which any moment of
// the search can be drawn.
//
// # Reading order
//
// The first file is all of A*. The rest give it a maze, vary it or speed it up.
//
//  1. astar.go: the textbook algorithm, in one function.
//  2. space.go and heuristic.go: a node's neighbours, and its h. landmarks.go: an h for any roads.
//  3. general.go and openlist.go: other open lists make other algorithms.
//  4. gridastar.go, fifoqueues.go and labels.go: A* tuned for plain grids.
//  5. bucketastar.go, costastar.go, roadastar.go, roadlayout.go and calendar.go: for hills, costs and roads.
//  6. jps.go and jumptable.go: jump point search.
//  7. walking.go and walkastar.go: moves and estimates on real ground, and A* tuned for it.
//  8. solver.go: which of these runs. record.go: what it leaves to play back.
package search
