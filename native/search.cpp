// Starting and stopping a search and its threads.
#include "search.hpp"

#include "tuning.hpp"
#include "worker.hpp"

namespace lilyflip {

Search::Search(const Evaluator& evaluator, std::size_t table_bytes)
    : evaluator_(evaluator), table_bytes_(table_bytes), table_(table_bytes) {
    reset(true, 1);
}

Search::~Search() = default;

void Search::reset(bool tournament, int threads) {
    tournament_ = tournament;
    table_.forget();
    workers_.resize(std::max(threads, 1));
    const auto solver_bytes = std::min<std::size_t>(table_bytes_ / 2, tuning::kSolverTableBytes);
    for (auto& worker : workers_)
        if (!worker) worker = std::make_unique<Worker>(*this, solver_bytes, &worker == &workers_[0]);
    restart_counts();
}

void Search::carry_on() {
    table_.age();
    restart_counts();
}

void Search::restart_counts() {
    for (auto& worker : workers_) worker->reset();
    limit({}, {});
    next_question_ = Clock::now() + std::chrono::milliseconds(tuning::kPollMilliseconds);
}

void Search::limit(std::optional<std::uint64_t> nodes, std::optional<double> seconds) {
    node_limit_ = nodes;
    deadline_.reset();
    // The cap, some years, keeps the conversion from overflowing.
    if (seconds)
        deadline_ = Clock::now() + std::chrono::microseconds(static_cast<long long>(std::min(*seconds, 1e8) * 1e6));
}

std::uint64_t Search::nodes() const {
    std::uint64_t total = 0;
    for (const auto& worker : workers_) total += worker->reported_nodes();
    return total;
}

void Search::poll() {
    if (stopped_) return;
    const auto now = Clock::now();
    if ((node_limit_ && nodes() >= *node_limit_) || (deadline_ && now >= *deadline_)) {
        stopped_ = true;
    } else if (cancelled_ && now >= next_question_) {
        stopped_ = cancelled_();
        next_question_ = Clock::now() + std::chrono::milliseconds(tuning::kPollMilliseconds);
    }
}

std::optional<Outcome> Search::run(Board board, int depth, int alpha, int beta, int confidence,
                                   std::function<bool()> cancelled) {
    confidence_ = confidence;
    cancelled_ = std::move(cancelled);
    stopped_ = false;
    poll();

    // Joins the helpers however this function is left.
    struct Helpers {
        std::atomic<bool> done = false;
        std::vector<Thread> threads;
        ~Helpers() {
            done = true;
            for (Thread& thread : threads) thread.join();
        }
    } helpers;
    helpers.threads.reserve(workers_.size() - 1);
    if (depth > tuning::kSplitDepth)
        for (std::size_t i = 1; i < workers_.size(); ++i)
            helpers.threads.push_back(start_thread([this, i, &helpers] { workers_[i]->help_until(helpers.done); }));

    Outcome outcome;
    outcome.score = workers_[0]->search(board, moves(board), depth, alpha, beta, &outcome.line);
    workers_[0]->report_nodes();
    cancelled_ = nullptr;
    unfinished_.reset();
    if (!stopped_) return outcome;
    if (!outcome.line.empty() && outcome.score > alpha) unfinished_ = std::move(outcome);
    return std::nullopt;
}

}  // namespace lilyflip
