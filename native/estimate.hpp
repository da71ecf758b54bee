// Scores at the horizon of a search: the evaluation, seeing through passes and the end of the game.
#pragma once

#include "evaluation.hpp"
#include "table.hpp"
#include "tuning.hpp"

namespace lilyflip {

// The rough scores that are worth refining. The network takes most of an evaluation's time, and seldom moves a score
// far, so a selective search skips it for a score that is far from its window.
struct Doubt {
    int low = -kInfinity;
    int high = kInfinity;

    bool covers(int score) const { return low <= score && score <= high; }
    Doubt operator-() const { return {-high, -low}; }
};

constexpr Doubt kNoDoubt{1, 0};

// One thread's use of the evaluation. It remembers what the network said lately, which changes no score.
class Estimator {
public:
    explicit Estimator(const Evaluator& evaluator)
        : evaluator_(evaluator), recent_(evaluator.network ? 1 << tuning::kRecentScoreBits : 0) {}

    void reset(bool tournament) { tournament_ = tournament; }

    int operator()(Board board, Bits legal, Doubt doubt) {
        const Bits other_legal = moves(board.passed());
        if (!legal && !other_legal) return final_margin(board, tournament_) * kDisc;
        if (!legal) return -evaluator_.evaluate(board.passed(), other_legal, 0);
        return refined(board, legal, other_legal, evaluator_.rough(board, legal, other_legal), doubt);
    }

private:
    friend class MoveEstimator;

    int refined(Board board, Bits legal, Bits other_legal, int rough, Doubt doubt) {
        if (!doubt.covers(rough) || !evaluator_.network) return rough;
        // A slot holds the key's check plus the score, so what another position left there is far from any score.
        const Key key(board);
        Bits& slot = recent_[key.index >> (64 - tuning::kRecentScoreBits)];
        if (slot - key.check + kMaxEstimate > 2 * kMaxEstimate)
            slot = key.check + evaluator_.refined(board, legal, other_legal, rough);
        return static_cast<int>(slot - key.check);
    }

    const Evaluator& evaluator_;
    std::vector<Bits> recent_;
    bool tournament_ = true;
};

// Estimates the moves of one position, for its mover. They share half of the rough evaluation's work.
class MoveEstimator {
public:
    MoveEstimator(Estimator& estimator, Board board, Doubt doubt)
        : passed_(estimator.evaluator_.tables.contents(board.passed())),
          estimator_(estimator),
          other_(board.other),
          empties_(count(board.empty()) - 1),
          doubt_(doubt) {}

    int operator()(int square, Board after, Bits replies) const {
        if (!replies) [[unlikely]]
            return -estimator_(after, replies, {});
        const PatternTables& tables = estimator_.evaluator_.tables;
        const Bits next = moves(after.passed());
        const int rough =
            tables.score(tables.contents_after(passed_, square, other_ ^ after.own), empties_, replies, next);
        return -estimator_.refined(after, replies, next, rough, -doubt_);
    }

private:
    PatternTables::Contents passed_;
    Estimator& estimator_;
    Bits other_;
    int empties_;
    Doubt doubt_;
};

}  // namespace lilyflip
