// Move ordering: a move is promising if it looks good and leaves few replies, which makes its tree small.
#include "tree_size.hpp"
#include "worker.hpp"

namespace lilyflip {
namespace {

// Corners count twice.
int midgame_cost(const Move& move) {
    return (count(move.replies) + count(move.replies & kCorners)) * tuning::kMidgameReplyCost;
}

int endgame_cost(const Move& move, int empties) {
    const int size = static_cast<int>(tree_size(move.after.own, move.after.other, move.replies));
    return size * tuning::tree_size_weight(empties) / 16;
}

}  // namespace

void Worker::order(Board board, MoveList& list, int depth, int alpha) {
    if (depth == 1 || list.end() - list.begin() < 2) return;
    const int empties = count(board.empty());
    const bool endgame = depth == empties;
    const int look = endgame ? tuning::endgame_ordering_depth(empties) : tuning::midgame_ordering_depth(depth);
    const int hopeless = std::max(alpha - tuning::kOrderingMargin, -kInfinity);
    const bool refined = depth >= (endgame ? tuning::kRefinedOrderingEmpties : tuning::kRefinedOrderingDepth);
    const Doubt doubt = refined ? Doubt{hopeless - tuning::kDoubt, kInfinity} : kNoDoubt;
    const MoveEstimator estimate_move(estimator_, board, doubt);

    for (Move& move : list) {
        int& score = move.estimate;
        if (look == 0 || !move.replies) {
            ++nodes_;
            score = estimate_move(move.square, move.after, move.replies);
        } else if (look == 1) {
            score = -last_ply(move.after, move.replies, -hopeless, -doubt);
        } else {
            Line line;
            score = -search(move.after, move.replies, look, -kInfinity, -hopeless, &line);
        }
        move.promise = score - (endgame ? endgame_cost(move, empties) : midgame_cost(move));
    }
}

}  // namespace lilyflip
