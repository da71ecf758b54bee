// The exact solver, from the last empty square upwards.
#include "endgame.hpp"

#include <algorithm>

#include "solver_moves.hpp"
#include "stability.hpp"
#include "tuning.hpp"

namespace lilyflip {
namespace {

constexpr int kUnplayed = -65;
constexpr Bits kDiagonalToCorners = 0x0042000000004200;

constexpr auto kQuadrants = for_each_square([](int square) { return Bits{0x0F0F0F0F} << (square & 36); });

Bits odd_quadrants(Bits empty) {
    Bits odd = 0;
    for (const int corner : {0, 7, 56, 63})
        if (count(empty & kQuadrants[corner]) & 1) odd |= kQuadrants[corner];
    return odd;
}

// An upper bound on the margin; stable discs are counted only where they could bring it down to alpha.
int cheap_ceiling(Board board, int alpha) {
    return 64 - 2 * (count(board.other) - tuning::kStabilitySlack) <= alpha ? margin_ceiling(board) : 64;
}

}  // namespace

inline int Solver::last_one(Bits own, int alpha, int square) {
    ++nodes;
    const int margin = 2 * count(own) - 63;
    if (const int flipped = count_last_flips(own, square)) return margin + 1 + 2 * flipped;
    const int blocked = !tournament_ ? margin : margin > 0 ? margin + 1 : margin - 1;
    if (blocked <= alpha) return blocked;
    const int flipped = count_last_flips(~own ^ bit(square), square);
    return flipped ? margin - 1 - 2 * flipped : blocked;
}

// Two to four empties, tried in the order given. Trying each square is cheaper here than listing the legal moves.
template <bool kPassed, class... Squares>
inline int Solver::last_few(Board board, int alpha, Squares... squares) {
    ++nodes;
    int best = kUnplayed;
    const auto cuts = [&](int square, auto... rest) {
        if (!(kNeighbours[square] & board.other)) return false;
        const Bits flipped = flips(board, square);
        if (!flipped) return false;
        if constexpr (sizeof...(rest) == 1)
            best = std::max(best, -last_one(board.other ^ flipped, ~alpha, rest...));
        else
            best = std::max(best, -last_few(board.after(square, flipped), ~alpha, rest...));
        return best > alpha;
    };
    const int at[] = {squares...};
    if constexpr (sizeof...(squares) == 2) {
        if (cuts(at[0], at[1]) || cuts(at[1], at[0])) return best;
    } else if constexpr (sizeof...(squares) == 3) {
        if (cuts(at[0], at[1], at[2]) || cuts(at[1], at[0], at[2]) || cuts(at[2], at[0], at[1])) return best;
    } else {
        if (cuts(at[0], at[1], at[2], at[3]) || cuts(at[1], at[0], at[2], at[3]) || cuts(at[2], at[3], at[0], at[1]) ||
            cuts(at[3], at[2], at[0], at[1]))
            return best;
    }
    if (best != kUnplayed) return best;
    if constexpr (kPassed)
        return final_margin(board, tournament_);
    else
        return -last_few<true>(board.passed(), ~alpha, squares...);
}

inline int Solver::last_four(Board board, int alpha, Bits odd) {
    Bits first = board.empty() & odd, second = board.empty() & ~odd;
    int at[4];
    for (int& square : at) {
        const Bits from = first ? first : second;
        square = first_square(from);
        first &= ~bit(square);
        second &= ~bit(square);
    }
    return last_few(board, alpha, at[0], at[1], at[2], at[3]);
}

template <int kEmpties>
[[gnu::noinline, gnu::flatten]] int Solver::by_parity(Board board, Bits legal, int alpha, Bits odd) {
    ++nodes;
    if (!legal) {
        const Bits replies = moves(board.passed());
        return replies ? -by_parity<kEmpties>(board.passed(), replies, ~alpha, odd) : final_margin(board, tournament_);
    }
    if (const int ceiling = cheap_ceiling(board, alpha); ceiling <= alpha) return ceiling;

    int best = kUnplayed;
    while (legal) {
        Bits choice = legal & odd ? legal & odd : legal;
        choice = choice & ~kDiagonalToCorners ? choice & ~kDiagonalToCorners : choice;
        const int square = first_square(choice & kCorners ? choice & kCorners : choice);
        legal ^= bit(square);
        const Board after = play(board, square);
        best = std::max(best, -search<kEmpties - 1>(after, moves(after), ~alpha, odd ^ kQuadrants[square]));
        if (best > alpha) break;
    }
    return best;
}

template <int kEmpties>
[[gnu::noinline, gnu::flatten]] int Solver::by_replies(Board board, Bits legal, int alpha, Bits odd) {
    static_assert(kEmpties <= SolverMoves::kMost);
    ++nodes;
    if (!legal) {
        const Bits replies = moves(board.passed());
        return replies ? -by_replies<kEmpties>(board.passed(), replies, ~alpha, odd) : final_margin(board, tournament_);
    }
    const Key key(board);
    __builtin_prefetch(&table_.slot(key));
    if (const int ceiling = cheap_ceiling(board, alpha); ceiling <= alpha) return ceiling;
    SolverTable::Slot known = table_.find(key);
    if (known.lower > alpha) return known.lower;
    if (known.upper <= alpha) return known.upper;

    SolverMoves list(board, legal, odd);
    if (known.move != kNoMove) list.put_first(count(legal & (bit(known.move) - 1)));
    int best = kUnplayed;
    for (int left = list.size(); left && best <= alpha; --left) {
        const int place = list.next(), square = list.square(place);
        const Board after = board.after(square, list.flipped(place));
        best = std::max(best, -search<kEmpties - 1>(after, list.replies(place), ~alpha, odd ^ kQuadrants[square]));
        if (best > alpha) known.move = static_cast<std::uint8_t>(square);
    }
    (best > alpha ? known.lower : known.upper) = static_cast<std::int8_t>(best);
    table_.slot(key) = known;
    return best;
}

template <int kEmpties>
inline int Solver::search(Board board, Bits legal, int alpha, Bits odd) {
    if constexpr (kEmpties == 4)
        return last_four(board, alpha, odd);
    else if constexpr (kEmpties <= tuning::kParityEmpties)
        return by_parity<kEmpties>(board, legal, alpha, odd);
    else
        return by_replies<kEmpties>(board, legal, alpha, odd);
}

template <int kEmpties>
int Solver::solve_within(Board board, Bits legal, int alpha) {
    if constexpr (kEmpties > tuning::kParityEmpties + 1)
        if (count(board.empty()) < kEmpties) return solve_within<kEmpties - 1>(board, legal, alpha);
    return search<kEmpties>(board, legal, alpha, odd_quadrants(board.empty()));
}

int Solver::solve(Board board, Bits legal, int alpha) {
    return solve_within<tuning::kSolverEmpties>(board, legal, alpha);
}

}  // namespace lilyflip
