// The core against plain negamax, built by `make sanitize` and `make arm64`.
#include <cstdio>
#include <cstdlib>
#include <random>

#include "moves_portable.hpp"
#include "search.hpp"
#include "solver_moves.hpp"
#include "stability.hpp"

using namespace lilyflip;

namespace {

constexpr Board kStart{bit(28) | bit(35), bit(27) | bit(36)};

std::mt19937_64 chance(1);
int checks = 0;

void check(bool holds, const char* claim) {
    ++checks;
    if (holds) return;
    std::printf("failed: %s\n", claim);
    std::exit(1);
}

Patterns random_patterns(int number, int most_squares) {
    Patterns patterns(number);
    for (auto& pattern : patterns)
        for (int digits = 1 + chance() % most_squares; digits > 0; --digits) pattern.push_back(chance() % 64);
    return patterns;
}

template <class Number>
std::vector<Number> random_numbers(std::size_t size, int least, int most) {
    std::vector<Number> numbers(size);
    for (auto& number : numbers) number = static_cast<Number>(least + static_cast<int>(chance() % (most - least + 1)));
    return numbers;
}

Network random_network(int largest_weight) {
    Patterns patterns = random_patterns(Network::kShapes * Network::kViews, 3);
    for (int shape = 0; shape < Network::kShapes; ++shape) patterns[shape * Network::kViews] = {0, 9, 18};
    constexpr int kRows = 65 + 5 * 6 * 6 * 6 + 5 * 3 * 3 * 3, kLines = 65 * Network::kLines;
    return {patterns, 5, random_numbers<std::uint8_t>(kRows * Network::kWidth, 0, 2 * Network::kRowZero),
            random_numbers<std::int16_t>(kLines * Network::kHidden, -largest_weight, largest_weight)};
}

// Random patterns with random weights: the search must be right whatever the evaluation says.
Evaluator random_evaluator(int largest_weight) {
    std::vector<Probe> probes(65 * 65);
    for (int i = 0; i < 65 * 65; ++i)
        if (i % 65 > 2) probes[i] = {static_cast<std::uint8_t>(i % 65 / 4), 30};
    return {{random_patterns(kPatterns, 10), {}, {}, random_numbers<std::int8_t>(59049, -4, 4)},
            random_network(largest_weight),
            probes};
}

// One random move; the board as it was if the game is over.
Board step(Board board) {
    if (!moves(board)) board = board.passed();
    Bits legal = moves(board);
    if (!legal) return board;
    for (int skip = chance() % count(legal); skip > 0; --skip) pop_square(legal);
    return play(board, first_square(legal));
}

Board random_board(int empties) {
    Board board = kStart;
    for (int left = 60; left > empties; --left) board = step(board);
    return board;
}

int negamax(const Evaluator& evaluator, Board board, int depth, bool tournament, int alpha = -kInfinity,
            int beta = kInfinity) {
    Bits legal = moves(board);
    const Bits replies = moves(board.passed());
    if (!legal && !replies) return final_margin(board, tournament) * kDisc;
    if (!legal) return -negamax(evaluator, board.passed(), depth, tournament, -beta, -alpha);
    if (depth == 0) return evaluator.evaluate(board, legal, replies);
    while (legal && alpha < beta)
        alpha =
            std::max(alpha, -negamax(evaluator, play(board, pop_square(legal)), depth - 1, tournament, -beta, -alpha));
    return alpha;
}

int score(Search& search, Board board, int depth, int confidence = kFullWidth) {
    return search.run(board, depth, -kInfinity, kInfinity, confidence, nullptr).value().score;
}

void test_move_generators_agree() {
    for (int i = 0; i < 20000; ++i) {
        const Bits own = chance() & chance();
        const Board board{own, (chance() | chance()) & ~own};
        check(moves(board) == portable::moves(board), "the same moves as the portable generator");
        for (Bits empty = board.empty(); empty;) {
            const int square = pop_square(empty);
            check(flips(board, square) == portable::flips(board, square), "the same flips as the portable generator");
        }
    }
}

void test_last_flips_are_counted() {
    for (int i = 0; i < 20000; ++i) {
        const int square = i % 64;
        const Bits own = (i % 3 ? chance() : chance() & chance()) & ~bit(square);
        const int flipped = count(portable::flips({own, ~own ^ bit(square)}, square));
        check(count_last_flips(own, square) == flipped && portable::count_last_flips(own, square) == flipped,
              "the last move's flips are counted");
    }
}

void test_solver_moves() {
    int long_lists = 0;
    for (int i = 0; i < 5000; ++i) {
        const Board board = random_board(6 + i % (SolverMoves::kMost - 5));
        const Bits legal = moves(board);
        if (!legal) continue;
        long_lists += count(legal) > 8;
        SolverMoves list(board, legal, 0);
        const int first = static_cast<int>(chance() % count(legal));
        list.put_first(first);
        Bits seen = 0, last_size = 0;
        for (int turn = 0; turn < list.size(); ++turn) {
            const int place = list.next(), square = list.square(place);
            const Board after = play(board, square);
            check(list.flipped(place) == flips(board, square) && list.replies(place) == moves(after),
                  "the solver's moves are made rightly");
            const Bits size = turn ? tree_size(after.own, after.other, moves(after)) : 0;
            check(turn ? size >= last_size : place == first, "the chosen move comes first, and then the smallest");
            seen |= bit(square), last_size = size;
        }
        check(seen == legal, "every move is handed out");
    }
    check(long_lists > 100, "some lists need a second vector");
}

void test_perft() {
    int depth = 0;
    for (const std::uint64_t leaves : {4, 12, 56, 244, 1396, 8200, 55092, 390216, 3005288, 24571284})
        check(perft(kStart, ++depth) == leaves, "the known perft counts");
}

void test_stable_discs_never_flip() {
    int seen = 0;
    for (int i = 0; i < 2000; ++i) {
        Board board = random_board(i % 25);
        const Bits stable = stable_discs(board.own, board.empty()) | stable_discs(board.other, board.empty());
        seen += count(stable);
        for (int left = count(board.empty()); left > 0; --left, board = step(board))
            for (const Board side : {board, board.passed()})
                for (Bits legal = moves(side); legal;)
                    check(!(flips(side, pop_square(legal)) & stable), "a stable disc never flips");
    }
    check(seen > 2000, "some discs are found stable");
}

void test_scores(const Evaluator& evaluator) {
    Search search(evaluator, 1 << 14);
    for (int i = 0; i < 360; ++i) {
        const int empties = i % 2 ? i / 2 % 60 : i / 2 % 12, depth = empties < 12 ? 60 : i % 5;
        const bool tournament = i % 3;
        const Board board = random_board(empties);
        search.reset(tournament, 1);
        check(score(search, board, depth) == negamax(evaluator, board, depth, tournament), "the score of negamax");
    }
}

void test_threads(const Evaluator& evaluator) {
    Search search(evaluator, 1 << 18);
    for (int i = 0; i < 4; ++i) {
        const Board board = random_board(18);
        search.reset(true, 1);
        const int alone = score(search, board, 18);
        search.reset(true, 2 + i % 2);
        score(search, board, 11, 10);
        score(search, board, 18, 10);
        check(score(search, board, 18) == alone, "threads and selective passes change no exact score");
    }
}

void test_stopping(const Evaluator& evaluator) {
    Search search(evaluator, 1 << 18);
    const Board board = random_board(32);
    search.reset(true, 3);
    check(!search.run(board, 32, -1, 0, kFullWidth, [] { return true; }), "cancelling stops a search");
    search.limit(search.nodes() + 200000, {});
    check(!search.run(board, 32, -1, 0, kFullWidth, nullptr), "a node limit stops a search");
    search.limit({}, 0.05);
    check(!search.run(board, 32, -1, 0, kFullWidth, nullptr), "a time limit stops a search");
}

}  // namespace

int main() {
    const Evaluator evaluator = random_evaluator(60);
    test_move_generators_agree();
    test_last_flips_are_counted();
    test_solver_moves();
    test_perft();
    test_stable_discs_never_flip();
    test_scores(evaluator);
    test_scores(random_evaluator(Network::kLargestWeight));
    test_threads(evaluator);
    test_stopping(evaluator);
    std::printf("%d checks hold\n", checks);
}
