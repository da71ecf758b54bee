// Cut-offs that spare a null-window node its search.
#include "worker.hpp"

namespace lilyflip {

// Multi-ProbCut: a shallow search that clears the window by a wide margin stands in for the deep one.
std::optional<int> Worker::probe_cutoff(Board board, Bits legal, int depth, int alpha) {
    const int empties = count(board.empty());
    const Probe probe = search_.evaluator_.probe(empties, depth);
    if (!probe.error) return std::nullopt;

    // An endgame's scores come in whole steps; bounds between the steps would only cause more searches.
    const int step = depth < empties ? 1 : search_.tournament_ ? 2 * kDisc : kDisc;
    const int below = (alpha + 2 * kInfinity) / step * step - 2 * kInfinity;
    const int above = below + step;
    const int middle = below + step / 2;
    const int margin = probe.error * search_.confidence_ / 10;

    // Only the side that the evaluation favours is worth a probe. A bold search has thinner margins, so it looks
    // closer.
    const int guess = estimate(board, legal, probe.depth && !bold() ? kNoDoubt : Doubt{});
    if (depth < empties && std::abs(guess - middle) * 10 < margin * tuning::kProbePromise) return std::nullopt;
    const auto reaches = [&](int bound) {
        return (probe.depth ? search(board, legal, probe.depth, bound - 1, bound) : guess) >= bound;
    };
    if (guess > middle) {
        if (middle + margin < kMaxEstimate && reaches(middle + margin + 1)) return above;
    } else if (middle - margin > -kMaxEstimate && !reaches(middle - margin)) {
        return below;
    }
    return std::nullopt;
}

// A move that looks too poor to be worth a search, after `later` others have failed. Gives a bound on its score.
std::optional<int> Worker::futile(const Move& move, int empties, int later, int alpha) const {
    const int error = search_.evaluator_.probe(empties, 2).error;
    const int margin = error * (tuning::kFutileMargin - later * tuning::kFutileMarginStep) / 10;
    if (!error || !move.replies || move.estimate + margin > alpha) return std::nullopt;
    return std::min(move.estimate + error, alpha);
}

// A child that the table already knows to be bad enough for the opponent.
std::optional<Best> Worker::child_cutoff(MoveList& list, int depth, int beta) const {
    for (const Move& move : list)
        if (Entry entry;
            search_.table_.find(Key(move.after), entry) && trusts(entry, depth - 1) && -entry.upper >= beta)
            return Best{-entry.upper, move.square};
    return std::nullopt;
}

}  // namespace lilyflip
