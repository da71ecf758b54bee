// The thresholds that change the speed of the search, and never a full-width score.
#pragma once

#include <algorithm>

#include "bitboard.hpp"

namespace lilyflip::tuning {

// The endgame solver takes over at this many empties, and orders moves by the size of their trees.
constexpr int kSolverEmpties = 11;
// At this many it stops sorting and using its table, and plays into odd quadrants first.
constexpr int kParityEmpties = 5;
// Each thread's own table for the solver, small enough to stay in the processor's cache.
constexpr int kSolverTableBytes = 512 << 10;

// Stable discs are counted only if the opponent has this many more discs than a cut-off needs.
constexpr int kStabilitySlack = 8;

// A midgame node is probed only if its estimate is already this many tenths of the way to a cut-off.
constexpr int kProbePromise = 5;

// A selective search refines a rough score only if it is this near the window.
constexpr int kDoubt = 14 * kDisc;

// Each thread remembers this power of two of the network's scores.
constexpr int kRecentScoreBits = 15;

// A bold search skips a later move whose estimate falls short of alpha by this many tenths of a static probe's error,
// less a few for each move tried before it.
constexpr int kFutileDepth = 9;
constexpr int kFutileMargin = 30;
constexpr int kFutileMarginStep = 3;

// From here, a node looks for a cut-off in its children's table entries before it searches any.
constexpr int kChildCutoffDepth = 6;
constexpr int kChildCutoffEmpties = 13;

// From here, a node shares its moves with other threads once the first is searched.
constexpr int kSplitDepth = 9;
constexpr int kSplitEmpties = 15;

// The size of an endgame's tree after a move: for each reply, and more for one on an edge and more again in a corner;
// for each of the mover's discs beside an empty square; for each corner, and edge square beside it, that is not safely
// the mover's; and in the solver, for a move in a quadrant with an even number of empties.
constexpr int kReplyCost = 16;
constexpr int kEdgeReplyCost = 6;
constexpr int kCornerReplyCost = 12;
constexpr int kExposedCost = 3;
constexpr int kUnanchoredCost = 4;
constexpr int kEvenQuadrantCost = 4;

// Move ordering in the main search weighs a child's estimated score against its replies, or in an endgame against so
// many sixteenths of its tree's size. With more empties the score matters more.
constexpr int kMidgameReplyCost = 3;
constexpr int tree_size_weight(int empties) { return std::max(34 - empties, 10); }
// From here, ordering is worth the network's time.
constexpr int kRefinedOrderingDepth = 5;
constexpr int kRefinedOrderingEmpties = 16;
// The ordering search does not tell apart moves this far below alpha.
constexpr int kOrderingMargin = 10 * kDisc;

constexpr int midgame_ordering_depth(int depth) { return depth < 10 ? 0 : (depth - 7) / 3; }
constexpr int endgame_ordering_depth(int empties) { return empties < 21 ? 0 : (empties - 18) / 3; }

// Limits are checked about this often. The first nodes are slow, because they touch each page of a new table.
constexpr std::uint64_t poll_nodes(std::uint64_t done) { return done < 32768 ? 32 + done / 32 : 2048; }
constexpr int kPollMilliseconds = 10;

}  // namespace lilyflip::tuning
