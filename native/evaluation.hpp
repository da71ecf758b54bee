// All that is learned: the rough evaluation, the network that refines it, and what selective search may assume.
#pragma once

#include <optional>

#include "moves.hpp"
#include "network.hpp"
#include "pattern_tables.hpp"

namespace lilyflip {

// What selective search needs to know at one depth: how deep to probe, and how far off such a probe tends to be.
struct Probe {
    std::uint8_t depth;
    std::uint8_t error;  // 0 where there is no probing
};

class Evaluator {
public:
    // `probes` is by empties, then depth.
    Evaluator(PatternTables&& pattern_tables, std::optional<Network>&& refining, std::span<const Probe> probes)
        : tables(std::move(pattern_tables)), network(std::move(refining)), probes_(probes.begin(), probes.end()) {
        require(probes.size() == 65 * 65, "wrong number of probes");
        for (int i = 0; i < 65 * 65; ++i)
            require(!probes[i].error || probes[i].depth < i % 65, "a probe is no shallower than its search");
    }

    int rough(Board board, Bits legal, Bits other_legal) const {
        return tables.score(tables.contents(board), count(board.empty()), legal, other_legal);
    }

    int refined(Board board, Bits legal, Bits other_legal, int score) const {
        if (!network) return score;
        return std::clamp(score + network->correction(board, legal, other_legal, score), -kMaxEstimate, kMaxEstimate);
    }

    int evaluate(Board board, Bits legal, Bits other_legal) const {
        return refined(board, legal, other_legal, rough(board, legal, other_legal));
    }

    Probe probe(int empties, int depth) const { return probes_[empties * 65 + depth]; }

    const PatternTables tables;
    const std::optional<Network> network;

private:
    std::vector<Probe> probes_;
};

}  // namespace lilyflip
