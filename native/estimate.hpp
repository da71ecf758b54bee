// Scores at the horizon of a search: the evaluation, seeing through passes and the end of the game.
#pragma once

#include "evaluation.hpp"

namespace lilyflip {

inline int estimate(const Evaluator& evaluator, Board board, Bits legal, bool tournament) {
    const Bits other_legal = moves(board.passed());
    if (!legal && !other_legal) return final_margin(board, tournament) * kDisc;
    const int empties = count(board.empty());
    return legal ? evaluator.evaluate(evaluator.contents(board), empties, legal, other_legal)
                 : -evaluator.evaluate(evaluator.contents(board.passed()), empties, other_legal, 0);
}

// Estimates the moves of one position, for its mover. They share half of the work.
class MoveEstimator {
public:
    MoveEstimator(const Evaluator& evaluator, Board board, bool tournament)
        : passed_(evaluator.contents(board.passed())),
          evaluator_(evaluator),
          other_(board.other),
          empties_(count(board.empty()) - 1),
          tournament_(tournament) {}

    int operator()(int square, Board after, Bits replies) const {
        if (!replies) [[unlikely]]
            return -estimate(evaluator_, after, replies, tournament_);
        const auto contents = evaluator_.contents_after(passed_, square, other_ ^ after.own);
        return -evaluator_.evaluate(contents, empties_, replies, moves(after.passed()));
    }

private:
    Evaluator::Contents passed_;
    const Evaluator& evaluator_;
    Bits other_;
    int empties_;
    bool tournament_;
};

}  // namespace lilyflip
