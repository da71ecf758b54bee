// The exact solver, from the last empty square upwards.
#include "endgame.hpp"

#include <algorithm>

#include "last_flip.hpp"
#include "move_list.hpp"
#include "moves.hpp"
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
int Solver::by_parity(Board board, Bits legal, int alpha, Bits odd) {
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
        if constexpr (kEmpties == 5)
            best = std::max(best, -last_four(after, ~alpha, odd ^ kQuadrants[square]));
        else
            best = std::max(best, -by_parity<kEmpties - 1>(after, moves(after), ~alpha, odd ^ kQuadrants[square]));
        if (best > alpha) break;
    }
    return best;
}

int Solver::by_replies(Board board, Bits legal, int alpha, Bits odd, int empties) {
    ++nodes;
    if (!legal) {
        const Bits replies = moves(board.passed());
        return replies ? -by_replies(board.passed(), replies, ~alpha, odd, empties) : final_margin(board, tournament_);
    }
    if (const int ceiling = cheap_ceiling(board, alpha); ceiling <= alpha) return ceiling;
    const Key key(board);
    SolverTable::Slot known = table_.find(key);
    if (known.lower > alpha) return known.lower;
    if (known.upper <= alpha) return known.upper;

    MoveList list;
    while (legal) {
        const int square = pop_square(legal);
        const Board after = play(board, square);
        if (empties - 1 > tuning::kParityEmpties) __builtin_prefetch(&table_.slot(Key(after)));
        Move& move = list.add(square, after, moves(after));
        move.promise = (square == known.move ? 1000 : 0) + (odd >> square & 1) * tuning::kSolverOddBonus +
                       (kCorners >> square & 1) * tuning::kSolverCornerBonus -
                       weighted_count(move.replies) * tuning::kSolverReplyCost -
                       count(spread(after.other) & after.empty()) * tuning::kSolverFrontierCost;
    }

    int best = kUnplayed, best_move = kNoMove;
    while (const Move* move = list.next()) {
        const Bits odd_after = odd ^ kQuadrants[move->square];
        const int score = empties - 1 > tuning::kParityEmpties
                              ? -by_replies(move->after, move->replies, ~alpha, odd_after, empties - 1)
                              : -by_parity<tuning::kParityEmpties>(move->after, move->replies, ~alpha, odd_after);
        if (score > best) best = score, best_move = move->square;
        if (best > alpha) break;
    }
    (best > alpha ? known.lower : known.upper) = static_cast<std::int8_t>(best);
    if (best > alpha) known.move = static_cast<std::uint8_t>(best_move);
    table_.slot(key) = known;
    return best;
}

int Solver::solve(Board board, Bits legal, int alpha) {
    return by_replies(board, legal, alpha, odd_quadrants(board.empty()), count(board.empty()));
}

}  // namespace lilyflip
