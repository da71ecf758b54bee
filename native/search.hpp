// The core's front door: one search, with its table, its threads and its limits.
#pragma once

#include <atomic>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "evaluation.hpp"
#include "split.hpp"
#include "table.hpp"

namespace lilyflip {

class Worker;

// Confidence is how many tenths of a probe's typical error a selective cut-off demands. This value prunes nothing.
constexpr int kFullWidth = 255;
// At this confidence or less a search is bold: it also skips moves that look futile.
constexpr int kBold = 11;

// Moves in order, passes left out.
using Line = std::vector<int>;

struct Outcome {
    int score;
    Line line;
};

class Search {
public:
    Search(const Evaluator& evaluator, std::size_t table_bytes);
    ~Search();

    // Starts afresh: nothing searched before can affect what follows.
    void reset(bool tournament, int threads);

    // Starts on a later move of the same game: as `reset`, but the table keeps what it knows.
    void carry_on();

    // Stops later runs once the node count reaches `nodes`, or `seconds` from now.
    void limit(std::optional<std::uint64_t> nodes, std::optional<double> seconds);

    // Fail-soft alpha-beta, `depth` discs deep. Nothing comes back if a limit, or `cancelled`, stopped it.
    std::optional<Outcome> run(Board board, int depth, int alpha, int beta, int confidence,
                               std::function<bool()> cancelled);

    // If the last run was stopped after it had found a move that beats alpha: the best such, and its score.
    const std::optional<Outcome>& unfinished() const { return unfinished_; }

    std::uint64_t nodes() const;

private:
    friend class Worker;

    void restart_counts();

    // Called now and then by the thread that called `run`.
    void poll();

    const Evaluator& evaluator_;
    std::size_t table_bytes_;
    Table table_;
    Splits splits_;
    std::vector<std::unique_ptr<Worker>> workers_;
    bool tournament_ = true;
    int confidence_ = kFullWidth;
    std::optional<Outcome> unfinished_;

    std::atomic<bool> stopped_ = false;
    std::optional<std::uint64_t> node_limit_;
    std::optional<Clock::time_point> deadline_;
    Clock::time_point next_question_;
    std::function<bool()> cancelled_;
};

}  // namespace lilyflip
