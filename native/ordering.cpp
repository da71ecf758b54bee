// Move ordering: a move is promising if it looks good and leaves few replies, which makes its tree small.
#include "worker.hpp"

namespace lilyflip {

void Worker::order(Board board, MoveList& list, int depth, int alpha) {
    if (depth == 1 || list.end() - list.begin() < 2) return;
    const int empties = count(board.empty());
    const bool endgame = depth == empties;
    const int look = endgame ? tuning::endgame_ordering_depth(empties) : tuning::midgame_ordering_depth(depth);
    const int reply_cost = endgame ? tuning::kEndgameReplyCost : tuning::kMidgameReplyCost;
    const int hopeless = std::max(alpha - tuning::kOrderingMargin, -kInfinity);
    const bool refined = depth >= (endgame ? tuning::kRefinedOrderingEmpties : tuning::kRefinedOrderingDepth);
    const Doubt doubt = refined ? Doubt{hopeless - tuning::kDoubt, kInfinity} : kNoDoubt;
    const MoveEstimator estimate_move(search_.evaluator_, board, search_.tournament_, doubt);

    for (Move& move : list) {
        int score;
        if (look == 0 || !move.replies) {
            ++nodes_;
            score = estimate_move(move.square, move.after, move.replies);
        } else if (look == 1) {
            score = -last_ply(move.after, move.replies, -hopeless, -doubt);
        } else {
            Line line;
            score = -search(move.after, move.replies, look, -kInfinity, -hopeless, &line);
        }
        move.promise = score - reply_cost * weighted_count(move.replies);
    }
}

}  // namespace lilyflip
