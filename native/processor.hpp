// Which builds of the core this processor and its operating system can run.
#pragma once

#include <string_view>

#if defined(__x86_64__)
#include <cpuid.h>
#endif

namespace lilyflip {

// Not __builtin_cpu_supports, which needs a library that Clang does not link on Windows.
inline bool processor_runs([[maybe_unused]] std::string_view name) {
#if defined(__x86_64__)
    struct Leaf {
        unsigned eax = 0, ebx = 0, ecx = 0, edx = 0;
        explicit Leaf(unsigned number) { __get_cpuid_count(number, 0, &eax, &ebx, &ecx, &edx); }
    };
    const auto has = [](unsigned bits, unsigned wanted) { return (bits & wanted) == wanted; };
    const Leaf basic(1), later(7), extended(0x80000001);
    if (!has(basic.ecx, bit_OSXSAVE | bit_AVX | bit_POPCNT)) return false;

    // The registers that the system saves when it switches threads.
    constexpr unsigned kAvxRegisters = 0x06, kAvx512Registers = 0xe0;
    unsigned saved;
    asm volatile("xgetbv" : "=a"(saved) : "c"(0) : "edx");
    if (!has(saved, kAvxRegisters) || !has(later.ebx, bit_AVX2 | bit_BMI | bit_BMI2) || !has(extended.ecx, bit_LZCNT))
        return false;
    if (name == "avx2") return true;
    if (name == "avx512")
        return has(saved, kAvx512Registers) && has(later.ecx, bit_AVX512VBMI2 | bit_AVX512VPOPCNTDQ) &&
               has(later.ebx, bit_AVX512F | bit_AVX512VL | bit_AVX512CD | bit_AVX512BW | bit_AVX512DQ);
#endif
    return false;
}

}  // namespace lilyflip
