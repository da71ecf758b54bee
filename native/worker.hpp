// One thread's share of a search.
#pragma once

#include "endgame.hpp"
#include "estimate.hpp"
#include "search.hpp"
#include "tuning.hpp"

namespace lilyflip {

class alignas(64) Worker {
public:
    Worker(Search& search, std::size_t solver_bytes, bool leads)
        : search_(search), estimator_(search.evaluator_), solver_(solver_bytes), leads_(leads) {}

    void reset() {
        estimator_.reset(search_.tournament_);
        solver_.reset(search_.tournament_);
        nodes_ = next_poll_ = 0;
        report_nodes();
    }

    // A pass uses no depth, and a depth that reaches the last square is an endgame. Nodes on the principal variation
    // are given a `line` to fill; all others have a null window. Once `interrupted`, only a filled line and its
    // score mean anything: they are the best among the moves that were searched in full.
    int search(Board board, Bits legal, int depth, int alpha, int beta, Line* line = nullptr);

    void help_until(const std::atomic<bool>& done);

    void report_nodes() { reported_nodes_.store(nodes_ + solver_.nodes, std::memory_order_relaxed); }
    std::uint64_t reported_nodes() const { return reported_nodes_.load(std::memory_order_relaxed); }

private:
    // alpha_beta.cpp
    int last_ply(Board board, Bits legal, int beta, Doubt doubt);
    void try_move(const Move& move, int depth, int alpha, int beta, Best& best, Line* line);

    // pruning.cpp
    std::optional<int> probe_cutoff(Board board, Bits legal, int depth, int alpha);
    std::optional<int> futile(const Move& move, int empties, int later, int alpha) const;
    std::optional<Best> child_cutoff(MoveList& list, int depth, int beta) const;

    // ordering.cpp
    void order(Board board, MoveList& list, int depth, int alpha);

    // parallel.cpp
    void share(MoveList& list, int depth, int alpha, Best& best);
    void work_at(Split& split);
    template <class Done>
    void help_below(const Split* above, Done done);

    int estimate(Board board, Bits legal, Doubt doubt) {
        ++nodes_;
        return estimator_(board, legal, doubt);
    }

    Doubt doubt_about(int alpha, int beta) const {
        if (search_.confidence_ == kFullWidth) return {};
        return {alpha - tuning::kDoubt, beta + tuning::kDoubt};
    }

    bool bold() const { return search_.confidence_ <= kBold; }

    bool trusts(Entry entry, int depth) const { return entry.quality() >= (depth << 8 | search_.confidence_); }

    bool interrupted() const {
        return search_.stopped_.load(std::memory_order_relaxed) || (split_ && split_->abandoned());
    }

    void poll_if_due() {
        if (nodes_ + solver_.nodes < next_poll_) return;
        next_poll_ = nodes_ + solver_.nodes + tuning::poll_nodes(nodes_);
        report_nodes();
        if (leads_) search_.poll();
    }

    Search& search_;
    Estimator estimator_;
    Solver solver_;
    const bool leads_;
    const Split* split_ = nullptr;
    std::uint64_t nodes_ = 0;
    std::uint64_t next_poll_ = 0;
    std::atomic<std::uint64_t> reported_nodes_ = 0;
};

}  // namespace lilyflip
