// The main search: principal variation alpha-beta, for the midgame and for the top of an endgame.
#include "stability.hpp"
#include "worker.hpp"

namespace lilyflip {

// One disc from the horizon, neither the table nor sorting pays.
inline int Worker::last_ply(Board board, Bits legal, int beta, Doubt doubt) {
    constexpr Bits kBesideCorners = spread(kCorners) ^ kCorners;
    const MoveEstimator estimate_move(estimator_, board, doubt);
    int best = -kInfinity;
    for (Bits group : {legal & kCorners, legal & ~(kCorners | kBesideCorners), legal & kBesideCorners})
        while (group) {
            ++nodes_;
            const int square = pop_square(group);
            const Board after = play(board, square);
            best = std::max(best, estimate_move(square, after, moves(after)));
            if (best >= beta) return best;
        }
    return best;
}

inline void Worker::try_move(const Move& move, int depth, int alpha, int beta, Best& best, Line* line) {
    if (!line) {
        const int score = -search(move.after, move.replies, depth - 1, -beta, -alpha);
        if (score > best.score) best = {score, move.square};
        return;
    }
    // After the first move, a null window asks only whether this one is better.
    alpha = std::max(alpha, best.score);
    const bool first = best.move == kNoMove;
    int score = first ? 0 : -search(move.after, move.replies, depth - 1, -alpha - 1, -alpha);
    Line rest;
    if (first || (score > alpha && score < beta))
        score = -search(move.after, move.replies, depth - 1, -beta, -alpha, &rest);
    if (score <= best.score || interrupted()) return;
    best = {score, move.square};
    rest.insert(rest.begin(), move.square);
    *line = std::move(rest);
}

int Worker::search(Board board, Bits legal, int depth, int alpha, int beta, Line* line) {
    // 1. The horizon, the solver's ground, a pass, or the end of the game.
    if (depth == 0) return estimate(board, legal, doubt_about(alpha, beta));
    const int empties = count(board.empty());
    const bool endgame = depth >= empties;
    if (endgame) {
        depth = empties;
        if (!line && empties <= tuning::kSolverEmpties && empties > tuning::kParityEmpties)
            return solver_.solve(board, legal, (alpha + kInfinity) / kDisc - kInfinity / kDisc) * kDisc;
    }
    ++nodes_;
    if (!legal) {
        const Bits replies = moves(board.passed());
        if (!replies) return final_margin(board, search_.tournament_) * kDisc;
        return -search(board.passed(), replies, depth, -beta, -alpha, line);
    }
    if (depth == 1 && !line) return last_ply(board, legal, beta, doubt_about(alpha, beta));
    poll_if_due();
    if (interrupted()) return 0;

    // 2. What is known without searching. The principal variation takes no short cuts, so its line is whole.
    Table& table = search_.table_;
    const Key key(board);
    Entry entry;
    const bool known = table.find(key, entry);
    if (!line) {
        if (known && trusts(entry, depth)) {
            if (entry.lower >= beta) return entry.lower;
            if (entry.upper <= alpha) return entry.upper;
        }
        if (endgame && (64 - 2 * count(board.other)) * kDisc <= alpha)
            if (const int ceiling = margin_ceiling(board) * kDisc; ceiling <= alpha) return ceiling;
        if (search_.confidence_ != kFullWidth)
            if (const auto score = probe_cutoff(board, legal, depth, alpha)) return *score;
    }

    // 3. The move that was best before often cuts off, and then the others need not even be listed.
    Best best;
    if (known && entry.move != kNoMove && legal & bit(entry.move)) {
        legal ^= bit(entry.move);
        const Board after = play(board, entry.move);
        table.prefetch(Key(after));
        try_move({after, moves(after), entry.move, 0, kInfinity}, depth, alpha, beta, best, line);
    }

    // 4. The other moves, most promising first, and shared with other threads once one has been searched.
    if (best.score < beta && legal) {
        MoveList list;
        while (legal) {
            const int square = pop_square(legal);
            const Board after = play(board, square);
            if (depth > (endgame ? tuning::kSolverEmpties + 1 : 2)) table.prefetch(Key(after));
            list.add(square, after, moves(after));
        }
        if (!line && depth >= (endgame ? tuning::kChildCutoffEmpties : tuning::kChildCutoffDepth))
            best = child_cutoff(list, depth, beta).value_or(best);
        if (best.score < beta) order(board, list, depth, alpha);
        const bool shared =
            !line && depth >= (endgame ? tuning::kSplitEmpties : tuning::kSplitDepth) && search_.workers_.size() > 1;
        const bool skips = !line && !endgame && bold() && depth <= tuning::kFutileDepth;
        for (int later = 0; best.score < beta && !list.done() && !interrupted();) {
            if (shared && best.move != kNoMove) {
                share(list, depth, alpha, best);
                break;
            }
            const Move& move = *list.next();
            if (const auto bound = skips && best.move != kNoMove ? futile(move, empties, ++later, alpha) : std::nullopt)
                best.score = std::max(best.score, *bound);
            else
                try_move(move, depth, alpha, beta, best, line);
        }
    }

    // 5. Remember the result.
    if (interrupted()) return best.score;
    table.store(key, depth, search_.confidence_, alpha, beta, best.score, best.move);
    return best.score;
}

}  // namespace lilyflip
