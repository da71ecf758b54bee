// A node's moves, handed out best first.
#pragma once

#include <algorithm>
#include <climits>
#include <utility>

#include "bitboard.hpp"

namespace lilyflip {

struct Move {
    Board after;
    Bits replies;
    int square;
    int promise;
    int estimate;  // for the mover; infinite until the moves are ordered
};

class MoveList {
public:
    Move& add(int square, Board after, Bits replies) {
        return moves_[size_++] = {after, replies, square, 0, kInfinity};
    }

    // Selection, not a sort: most nodes are cut off after a move or two. A move's place rides in the low bits of its
    // rank, so that finding the best takes no branch.
    const Move* next() {
        if (done()) return nullptr;
        int best = INT_MIN;
        for (int place = taken_; place < size_; ++place) best = std::max(best, moves_[place].promise * 64 + 63 - place);
        std::swap(moves_[63 - (best & 63)], *begin());
        return &moves_[taken_++];
    }

    bool done() const { return taken_ == size_; }

    // The moves not yet handed out.
    Move* begin() { return moves_ + taken_; }
    Move* end() { return moves_ + size_; }

private:
    Move moves_[64];
    int size_ = 0;
    int taken_ = 0;
};

}  // namespace lilyflip
