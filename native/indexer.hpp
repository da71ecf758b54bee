// Turns boards into the indexes of many patterns at once.
#pragma once

#include <cstring>
#include <vector>

#include "bitboard.hpp"
#include "platform.hpp"

namespace lilyflip {

#if defined(__AVX2__)
constexpr int kVectorBytes = 32;
#else
constexpr int kVectorBytes = 16;
#endif

using Patterns = std::vector<std::vector<int>>;

// Reading numbers back from memory is faster than the compiler's picking them out of vector registers.
inline void keep_in_memory(auto& numbers) {
#if defined(__wasm__)
    asm volatile("" : : "r"(&numbers) : "memory");
#else
    asm("" : "+m"(numbers));
#endif
}

// The indexes of kCount patterns, in vector registers.
template <int kCount>
struct Indexes {
    static constexpr int kLanes = kVectorBytes / 2;
    static constexpr int kParts = kCount / kLanes;
    static_assert(kCount % 16 == 0);
    using Lanes = std::uint16_t __attribute__((vector_size(kVectorBytes)));

    Lanes parts[kParts];

    void add(int pattern, std::size_t amount) {
        parts[pattern / kLanes][pattern % kLanes] += static_cast<std::uint16_t>(amount);
    }

    Indexes operator+(Indexes more) const {
        for (int part = 0; part < kParts; ++part) more.parts[part] += parts[part];
        return more;
    }

    Indexes masked(Indexes mask) const {
        for (int part = 0; part < kParts; ++part) mask.parts[part] &= parts[part];
        return mask;
    }

    Indexes operator*(std::uint16_t factor) const {
        Indexes product;
        for (int part = 0; part < kParts; ++part) product.parts[part] = parts[part] * factor;
        return product;
    }

    std::array<std::uint16_t, kCount> listed() const {
        std::array<std::uint16_t, kCount> list;
        std::memcpy(&list, parts, sizeof list);
        keep_in_memory(list);
        return list;
    }
};

// An index is a sum over squares, so it can be looked up for each row of a bitboard and added up.
template <int kCount>
class Indexer {
public:
    // Each square is a digit in `base`, lowest first, and the index counts in `unit`s. Returns how many there can be.
    std::size_t add_pattern(int pattern, const std::vector<int>& squares, std::size_t base, std::size_t unit) {
        std::size_t size = 1;
        for (const int square : squares) {
            require(square >= 0 && square < 64, "a pattern leaves the board");
            for (int row = 0; row < 256; ++row)
                if (row >> square % 8 & 1) rows_[square / 8 * 256 + row].add(pattern, size * unit);
            size *= base;
            require(size * unit <= 1 << 16, "a pattern has too many squares");
        }
        return size;
    }

    const Indexes<kCount>& of_square(int square) const { return rows_[square / 8 * 256 + (1 << square % 8)]; }

    Indexes<kCount> operator()(Bits squares) const {
        Indexes<kCount> sum = rows_[squares & 255];
        for (int row = 1; row < 8; ++row) sum = sum + rows_[row * 256 + (squares >> 8 * row & 255)];
        return sum;
    }

private:
    std::vector<Indexes<kCount>> rows_{8 * 256};
};

}  // namespace lilyflip
