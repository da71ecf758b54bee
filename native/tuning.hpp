// The thresholds that change the speed of the search, and never a full-width score.
#pragma once

#include "bitboard.hpp"

namespace lilyflip::tuning {

// The endgame solver takes over at this many empties, and orders moves by the replies that they leave.
constexpr int kSolverEmpties = 11;
// At this many it stops sorting and using its table, and plays into odd quadrants first.
constexpr int kParityEmpties = 5;
// Each thread's own table for the solver, small enough to stay in the processor's cache.
constexpr int kSolverTableBytes = 512 << 10;

// Stable discs are counted only if the opponent has this many more discs than a cut-off needs.
constexpr int kStabilitySlack = 6;

// A midgame node is probed only if its estimate is already this many tenths of the way to a cut-off.
constexpr int kProbePromise = 5;

// A selective search refines a rough score only if it is this near the window.
constexpr int kDoubt = 14 * kDisc;

// From here, a node looks for a cut-off in its children's table entries before it searches any.
constexpr int kChildCutoffDepth = 6;
constexpr int kChildCutoffEmpties = 13;

// From here, a node shares its moves with other threads once the first is searched.
constexpr int kSplitDepth = 9;
constexpr int kSplitEmpties = 15;

// Move ordering in the solver.
constexpr int kSolverReplyCost = 16;
constexpr int kSolverFrontierCost = 2;
constexpr int kSolverOddBonus = 4;
constexpr int kSolverCornerBonus = 8;

// Move ordering in the main search: what one reply costs, against the child's estimated score.
constexpr int kMidgameReplyCost = 3;
constexpr int kEndgameReplyCost = 18;
// From here, ordering is worth the network's time.
constexpr int kRefinedOrderingDepth = 5;
constexpr int kRefinedOrderingEmpties = 15;
// The ordering search does not tell apart moves this far below alpha.
constexpr int kOrderingMargin = 10 * kDisc;

constexpr int midgame_ordering_depth(int depth) { return depth < 10 ? 0 : (depth - 7) / 3; }
constexpr int endgame_ordering_depth(int empties) { return empties < 18 ? 0 : (empties - 15) / 3; }

// Limits are checked about this often. The first nodes are slow, because they touch each page of a new table.
constexpr std::uint64_t poll_nodes(std::uint64_t done) { return done < 32768 ? 32 + done / 32 : 2048; }
constexpr int kPollMilliseconds = 10;

}  // namespace lilyflip::tuning
