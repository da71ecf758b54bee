// The exact solver for the last dozen empties, where nearly all the nodes of an endgame are.
#pragma once

#include "solver_table.hpp"

namespace lilyflip {

// Every search here has a null window and counts whole discs: the result is above `alpha` and a lower bound on the
// true margin, or else an upper bound. `odd` is the squares of the quadrants that have an odd number of empties.
class Solver {
public:
    explicit Solver(std::size_t table_bytes) : table_(table_bytes) {}

    void reset(bool tournament) {
        table_.forget();
        tournament_ = tournament;
        nodes = 0;
    }

    int solve(Board board, Bits legal, int alpha);

    std::uint64_t nodes = 0;

private:
    // Each number of empties has code of its own, so that the processor learns each one's branches apart.
    template <int kEmpties>
    int solve_within(Board board, Bits legal, int alpha);
    template <int kEmpties>
    int search(Board board, Bits legal, int alpha, Bits odd);
    template <int kEmpties>
    int by_replies(Board board, Bits legal, int alpha, Bits odd);
    template <int kEmpties>
    int by_parity(Board board, Bits legal, int alpha, Bits odd);
    int last_four(Board board, int alpha, Bits odd);
    template <bool kPassed = false, class... Squares>
    int last_few(Board board, int alpha, Squares... squares);
    int last_one(Bits own, int alpha, int square);

    SolverTable table_;
    bool tournament_ = true;
};

}  // namespace lilyflip
