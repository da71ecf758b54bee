// What the core needs from its surroundings. In a browser it has no threads, no exceptions and no C++ runtime library.
#pragma once

#include <chrono>

#if !defined(__wasm__)
#include <mutex>
#include <new>
#include <stdexcept>
#include <system_error>
#include <thread>
#endif

namespace lilyflip {

#if defined(__wasm__)

[[clang::import_module("host"), clang::import_name("milliseconds")]] double host_milliseconds();

struct Clock {
    using time_point = std::chrono::time_point<Clock, std::chrono::microseconds>;
    static time_point now() { return time_point(std::chrono::microseconds(std::int64_t(host_milliseconds() * 1e3))); }
};

// There calloc writes every byte, so room for alignment is memory lost.
constexpr bool kHasHugePages = false;

struct Mutex {};
struct Lock {
    explicit Lock(Mutex&) {}
};
struct Thread {
    void join() {}
};

// The caller's own thread does all the work.
inline Thread start_thread(auto) { return {}; }
inline void let_others_run() {}

inline void require(bool holds, const char*) {
    if (!holds) __builtin_trap();
}
[[noreturn]] inline void out_of_memory() { __builtin_trap(); }

#else

constexpr bool kHasHugePages = true;

using Clock = std::chrono::steady_clock;
using Mutex = std::mutex;
using Lock = std::lock_guard<Mutex>;
using Thread = std::thread;

inline Thread start_thread(auto work) {
    try {
        return Thread(work);
    } catch (const std::system_error&) {
        // In Python's own words, so that a caller need know only one such error.
        throw std::runtime_error("can't start new thread");
    }
}
inline void let_others_run() { std::this_thread::yield(); }

inline void require(bool holds, const char* problem) {
    if (!holds) throw std::invalid_argument(problem);
}
[[noreturn]] inline void out_of_memory() { throw std::bad_alloc(); }

#endif

}  // namespace lilyflip
