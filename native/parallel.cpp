// Sharing a node's moves between threads. Idle threads come and take work; nobody is handed any.
#include "worker.hpp"

namespace lilyflip {

void Worker::work_at(Split& split) {
    const Split* outer = std::exchange(split_, &split);
    while (!interrupted()) {
        const Move* move = search_.splits_.take(split);
        if (!move) break;
        const int score = -search(move->after, move->replies, split.depth - 1, -split.alpha - 1, -split.alpha);
        if (!interrupted()) search_.splits_.report(split, {score, move->square});
    }
    split_ = outer;
}

template <class Done>
void Worker::help_below(const Split* above, Done done) {
    Splits& splits = search_.splits_;
    while (!done()) {
        const unsigned seen = splits.openings();
        if (Split* split = search_.stopped_ ? nullptr : splits.join(above)) {
            work_at(*split);
            report_nodes();
            --split->helpers;
            continue;
        }
        while (!done() && splits.openings() == seen) {
            if (leads_) search_.poll();
            let_others_run();
        }
    }
}

void Worker::share(MoveList& list, int depth, int alpha, Best& best) {
    Split split{split_, list, best, depth, alpha};
    search_.splits_.open(split);
    work_at(split);
    search_.splits_.close(split);
    // While it waits, the owner helps only its own helpers, so that it is free the moment they finish.
    help_below(&split, [&split] { return split.helpers == 0; });
}

void Worker::help_until(const std::atomic<bool>& done) {
    help_below(nullptr, [&done] { return done.load(); });
}

}  // namespace lilyflip
