// Times Boost Graph's astar_search, for BenchmarkBoost in boost_test.go.
//
// Usage: boost GRAPH. Each line "start goal" on standard input is answered by a
// line "cost expanded nanoseconds". The time covers allocating the search's maps,
// the search, and tracing the path.
//
// Boost gets its quickest graph, 32-bit indices, whole-number costs where the maze
// has them, an estimate that inlines, and memory that is already mapped. The clock
// stops before the exception that is its only way to end a search.

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <fstream>
#include <memory>
#include <vector>

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#ifdef __GLIBC__
#include <malloc.h>
#endif

using Node = uint32_t;
using Clock = std::chrono::steady_clock;

// GRAPH is a Header, the arcs in order of their first node, the points and the heights.
struct Header {
	uint32_t nodes, arcs, points, heights;
	uint32_t width; // of a grid, or 0
	uint32_t whole; // whether every cost is a whole number
	double scale;   // turns a distance into a cost
};
struct Arc {
	Node from, to;
	double cost;
};
struct Point {
	double x, y;
};

template <class T> std::vector<T> read(std::istream &file, size_t count) {
	std::vector<T> items(count);
	file.read(reinterpret_cast<char *>(items.data()), count * sizeof(T));
	return items;
}

template <class Cost> struct Road {
	Cost cost;
};
template <class Cost>
using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Road<Cost>, boost::no_property, Node, uint32_t>;

struct Outcome {
	double cost = -1;
	long expanded = 0;
	std::vector<Node> path;
	Clock::time_point ended;
};

template <class Cost> struct StopAtGoal : boost::default_astar_visitor {
	Node goal;
	const Cost *costs;
	const Node *parents;
	Outcome *outcome;

	void examine_vertex(Node node, const Graph<Cost> &) const {
		outcome->expanded++;
		if (node != goal) return;
		for (outcome->path.push_back(node); parents[node] != node; node = parents[node]) outcome->path.push_back(parents[node]);
		std::reverse(outcome->path.begin(), outcome->path.end());
		outcome->cost = costs[goal];
		outcome->ended = Clock::now();
		throw outcome;
	}
};

// serve answers the queries, with the estimate that estimateFor makes for each goal.
template <class Cost, class Estimates> void serve(Node nodes, const std::vector<Arc> &arcs, Estimates estimateFor) {
	std::vector<std::pair<Node, Node>> ends;
	std::vector<Road<Cost>> roads;
	for (const Arc &arc : arcs) {
		ends.emplace_back(arc.from, arc.to);
		roads.push_back({Cost(arc.cost)});
	}
	const Graph<Cost> graph(boost::edges_are_sorted, ends.begin(), ends.end(), roads.begin(), nodes);

	for (Node start, goal; std::scanf("%u %u", &start, &goal) == 2; std::fflush(stdout)) {
		Outcome outcome;
		const auto began = Clock::now();
		// Boost fills these itself.
		std::unique_ptr<Cost[]> costs(new Cost[nodes]), ranks(new Cost[nodes]);
		std::unique_ptr<Node[]> parents(new Node[nodes]);
		std::unique_ptr<boost::default_color_type[]> colours(new boost::default_color_type[nodes]);
		try {
			boost::astar_search(graph, start, estimateFor(goal),
				boost::weight_map(get(&Road<Cost>::cost, graph))
					.distance_map(costs.get())
					.rank_map(ranks.get())
					.predecessor_map(parents.get())
					.color_map(colours.get())
					.visitor(StopAtGoal<Cost>{{}, goal, costs.get(), parents.get(), &outcome}));
			outcome.ended = Clock::now();
		} catch (Outcome *) {
		}
		std::printf("%.17g %ld %ld\n", outcome.cost, outcome.expanded, long(std::chrono::nanoseconds(outcome.ended - began).count()));
	}
}

int main(int argc, char **argv) {
#ifdef __GLIBC__
	mallopt(M_MMAP_MAX, 0);
	mallopt(M_TRIM_THRESHOLD, 1 << 30);
#endif
	std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
	const Header maze = read<Header>(file, 1)[0];
	const auto arcs = read<Arc>(file, maze.arcs);
	const auto points = read<Point>(file, maze.points);
	const auto heights = read<uint8_t>(file, maze.heights);
	if (!file) return 2;

	const auto none = [](Node) { return [](Node) { return 0; }; };
	const auto manhattan = [&](Node goal) {
		return [width = maze.width, x = int(goal % maze.width), y = int(goal / maze.width), scale = int(maze.scale)](Node node) {
			return scale * (std::abs(int(node % width) - x) + std::abs(int(node / width) - y));
		};
	};
	const auto climbing = [&](Node goal) {
		return [flat = manhattan(goal), height = heights.data(), top = int(heights[goal])](Node node) {
			return std::max(flat(node), top - height[node]);
		};
	};
	const auto euclidean = [&](Node goal) {
		return [at = points.data(), to = points[goal], scale = maze.scale](Node node) {
			const double dx = at[node].x - to.x, dy = at[node].y - to.y;
			return scale * std::sqrt(dx * dx + dy * dy);
		};
	};
	if (maze.heights) serve<int>(maze.nodes, arcs, climbing);
	else if (maze.width) serve<int>(maze.nodes, arcs, manhattan);
	else if (maze.points) serve<double>(maze.nodes, arcs, euclidean);
	else if (maze.whole) serve<int>(maze.nodes, arcs, none);
	else serve<double>(maze.nodes, arcs, none);
}
