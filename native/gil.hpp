// Letting go of Python's global lock, in a way that is safe for a daemon thread while Python exits.
#pragma once

#include <Python.h>
#if !defined(_WIN32)
#include <pthread.h>
#endif

#include <chrono>
#include <thread>

namespace lilyflip {

// An exiting Python ends any other thread that asks for the lock, with pthread_exit. That would abort the process in
// the first destructor that it unwinds through, or free a stack that a search's helpers still use. So the thread
// sleeps here until the process is gone, as Python 3.14's own threads do. `call` must hold no C++ object to unwind.
// Not inlined, because inside a destructor the compiler would drop the handler.
template <class Call>
[[gnu::noinline]] void sleeping_if_python_exits(Call call) {
#if defined(_WIN32)
    call();  // Windows ends a thread without unwinding it.
#else
    void (*const sleep_for_ever)(void*) = [](void*) {
        while (true) std::this_thread::sleep_for(std::chrono::hours(1));
    };
    pthread_cleanup_push(sleep_for_ever, nullptr);
    call();
    pthread_cleanup_pop(0);
#endif
}

// Other Python threads run while this exists. Use it in place of nanobind's gil_scoped_release and gil_scoped_acquire.
class ReleasedGil {
public:
    ReleasedGil() : thread_(PyEval_SaveThread()) {}
    ReleasedGil(const ReleasedGil&) = delete;
    ~ReleasedGil() {
        sleeping_if_python_exits([this] { PyEval_RestoreThread(thread_); });
    }

    // Holds the lock for one call, which may use only Python's C interface.
    template <class Call>
    void with_gil(Call call) const {
        sleeping_if_python_exits([&] {
            PyEval_RestoreThread(thread_);
            call();
            PyEval_SaveThread();
        });
    }

private:
    PyThreadState* thread_;
};

}  // namespace lilyflip
