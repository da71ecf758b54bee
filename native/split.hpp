// Nodes whose remaining moves any thread may take.
#pragma once

#include <atomic>
#include <vector>

#include "move_list.hpp"
#include "platform.hpp"

namespace lilyflip {

struct Best {
    int score = -kInfinity;
    int move = kNoMove;
};

// A null-window node whose first move did not cut it off. It lives on its owner's stack.
struct Split {
    const Split* parent;
    MoveList& moves;
    Best& best;
    int depth;
    int alpha;
    std::atomic<bool> cut = false;
    std::atomic<int> helpers = 0;

    // Whether a cut-off here or above has made this work pointless.
    bool abandoned() const { return cut.load(std::memory_order_relaxed) || (parent && parent->abandoned()); }
    bool is_below(const Split* other) const { return parent == other || (parent && parent->is_below(other)); }
};

// The open splits. One lock guards them all: each stands for many thousands of nodes, so it is rarely contended.
class Splits {
public:
    void open(Split& split) {
        const Lock lock(mutex_);
        open_.push_back(&split);
        openings_.fetch_add(1, std::memory_order_release);
    }

    void close(Split& split) {
        const Lock lock(mutex_);
        std::erase(open_, &split);
    }

    // Changes whenever there may be new work, so that an idle thread can wait without taking the lock.
    unsigned openings() const { return openings_.load(std::memory_order_acquire); }

    // Signs up as a helper at the largest split with moves left, below `above` if that is given.
    Split* join(const Split* above) {
        const Lock lock(mutex_);
        Split* chosen = nullptr;
        for (Split* split : open_)
            if (!split->moves.done() && !split->abandoned() && split->is_below(above) &&
                (!chosen || split->depth > chosen->depth))
                chosen = split;
        if (chosen) ++chosen->helpers;
        return chosen;
    }

    const Move* take(Split& split) {
        const Lock lock(mutex_);
        return split.moves.next();
    }

    void report(Split& split, Best result) {
        const Lock lock(mutex_);
        if (result.score > split.best.score) split.best = result;
        if (result.score > split.alpha) split.cut = true;
    }

private:
    Mutex mutex_;
    std::vector<Split*> open_;
    std::atomic<unsigned> openings_ = 0;
};

}  // namespace lilyflip
