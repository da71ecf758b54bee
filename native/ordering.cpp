// Move ordering: a move is promising if it looks good and leaves few replies, which makes its tree small.
#include "worker.hpp"

namespace lilyflip {

void Worker::order(MoveList& list, int depth, int empties, int alpha, bool principal) {
    if (depth == 1 || list.end() - list.begin() < 2) return;
    const bool endgame = depth == empties;
    const int look = endgame ? tuning::endgame_ordering_depth(empties) : tuning::midgame_ordering_depth(depth);
    const int reply_cost = endgame ? tuning::kEndgameReplyCost : tuning::kMidgameReplyCost;
    const int hopeless = std::max(alpha - tuning::kOrderingMargin, -kInfinity);
    (void)principal;

    for (Move& move : list) {
        int score;
        if (look == 0 || !move.replies) {
            score = -estimate(move.after, move.replies);
        } else if (look == 1) {
            score = -last_ply(move.after, move.replies, -hopeless);
        } else {
            Line line;
            score = -search(move.after, move.replies, look, -kInfinity, -hopeless, &line);
        }
        move.promise = score - reply_cost * weighted_count(move.replies);
    }
}

}  // namespace lilyflip
