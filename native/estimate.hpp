// Scores at the horizon of a search: the evaluation, seeing through passes and the end of the game.
#pragma once

#include "evaluation.hpp"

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

inline int estimate(const Evaluator& evaluator, Board board, Bits legal, bool tournament, Doubt doubt) {
    const Bits other_legal = moves(board.passed());
    if (!legal && !other_legal) return final_margin(board, tournament) * kDisc;
    if (!legal) return -evaluator.evaluate(board.passed(), other_legal, 0);
    const int rough = evaluator.rough(board, legal, other_legal);
    return doubt.covers(rough) ? evaluator.refined(board, legal, other_legal, rough) : rough;
}

// Estimates the moves of one position, for its mover. They share half of the rough evaluation's work.
class MoveEstimator {
public:
    MoveEstimator(const Evaluator& evaluator, Board board, bool tournament, Doubt doubt)
        : passed_(evaluator.tables.contents(board.passed())),
          evaluator_(evaluator),
          other_(board.other),
          empties_(count(board.empty()) - 1),
          tournament_(tournament),
          doubt_(doubt) {}

    int operator()(int square, Board after, Bits replies) const {
        if (!replies) [[unlikely]]
            return -estimate(evaluator_, after, replies, tournament_, {});
        const PatternTables& tables = evaluator_.tables;
        const Bits next = moves(after.passed());
        const int rough =
            tables.score(tables.contents_after(passed_, square, other_ ^ after.own), empties_, replies, next);
        return doubt_.covers(-rough) ? -evaluator_.refined(after, replies, next, rough) : -rough;
    }

private:
    PatternTables::Contents passed_;
    const Evaluator& evaluator_;
    Bits other_;
    int empties_;
    bool tournament_;
    Doubt doubt_;
};

}  // namespace lilyflip
