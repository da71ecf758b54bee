// What a move flips along one line of up to eight squares, looked up by the line's discs.
#pragma once

#include "bitboard.hpp"

namespace lilyflip {

struct LineTable {
    std::uint8_t stops[256];       // by the opponent's discs: the nearest square each way that is not theirs
    std::uint8_t runs[256];        // by the stops that are the mover's discs: the squares on the way to them
    std::uint8_t last_flips[256];  // by the mover's discs, where all else is the opponent's: the number of flips
};

// By the move's place in the line.
inline constexpr auto kLineTables = [] {
    std::array<LineTable, 8> tables{};
    for (int place = 0; place < 8; ++place)
        for (int discs = 0; discs < 256; ++discs)
            for (const int step : {-1, 1})
                for (int at = place + step, run = 0; at >= 0 && at < 8; run |= 1 << at, at += step)
                    if (discs >> at & 1) {
                        tables[place].stops[255 - discs] |= 1 << at;
                        tables[place].runs[discs] |= run;
                        tables[place].last_flips[discs] += count(run);
                        break;
                    }
    return tables;
}();

}  // namespace lilyflip
