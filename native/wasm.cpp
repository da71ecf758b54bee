// The core as a WebAssembly module, for kernel/wasm.py. The host copies each array into `Bytes` of its own.
#include "core.cpp"

using namespace lilyflip;

// The little of the C++ runtime library that its headers call. Building all of it would take minutes.
void* operator new(std::size_t size, std::align_val_t alignment) {
    void* memory = std::aligned_alloc(static_cast<std::size_t>(alignment), size);
    if (!memory) out_of_memory();
    return memory;
}
void* operator new(std::size_t size) { return operator new(size, std::align_val_t{16}); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::align_val_t) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t, std::align_val_t) noexcept { std::free(memory); }
void std::__libcpp_verbose_abort(const char*, ...) noexcept { __builtin_trap(); }

struct Bytes {
    std::uint32_t size;
    std::uint8_t* data;

    template <class Item>
    std::span<const Item> as() const {
        return {reinterpret_cast<const Item*>(data), size / sizeof(Item)};
    }

    template <class Array>
    Array array() const {
        Array copy;
        require(size == sizeof copy, "wrong number of items");
        std::memcpy(&copy, data, sizeof copy);
        return copy;
    }

    // Each pattern is its length, and then its squares.
    Patterns patterns() const {
        Patterns found;
        for (auto rest = as<std::uint8_t>(); !rest.empty(); rest = rest.subspan(1 + rest[0]))
            found.emplace_back(rest.begin() + 1, rest.begin() + 1 + rest[0]);
        return found;
    }
};

[[clang::import_module("host"), clang::import_name("cancelled")]] bool host_cancelled();

namespace {

// Whether the run finished, and then any score and line that it found.
std::vector<std::int16_t> answer;
Bytes answer_bytes;

}  // namespace

[[clang::export_name("allocate")]] Bytes* allocate(std::uint32_t size) {
    return new Bytes{size, static_cast<std::uint8_t*>(operator new(size + 1))};
}

[[clang::export_name("release")]] void release(Bytes* bytes) {
    std::free(bytes->data);
    delete bytes;
}

[[clang::export_name("new_evaluator")]] Evaluator* new_evaluator(const Bytes& patterns, const Bytes& offsets,
                                                                 const Bytes& stages, const Bytes& weights,
                                                                 const Bytes& probes, const Bytes& views,
                                                                 int move_shapes, const Bytes& rows,
                                                                 const Bytes& layers) {
    std::optional<Network> network;
    if (rows.size) network.emplace(views.patterns(), move_shapes, rows.as<std::uint8_t>(), layers.as<std::int16_t>());
    return new Evaluator({patterns.patterns(), offsets.array<PatternTables::Offsets>(),
                          stages.array<PatternTables::Stages>(), weights.as<std::int8_t>()},
                         std::move(network), probes.as<Probe>());
}

[[clang::export_name("new_search")]] Search* new_search(const Evaluator* evaluator, std::size_t table_bytes) {
    return new Search(*evaluator, table_bytes);
}

[[clang::export_name("delete_search")]] void delete_search(Search* search) { delete search; }

[[clang::export_name("reset")]] void reset_search(Search* search, bool tournament) { search->reset(tournament, 1); }

[[clang::export_name("carry_on")]] void carry_on(Search* search) { search->carry_on(); }

// Infinity is no limit.
[[clang::export_name("limit")]] void limit(Search* search, double nodes, double seconds) {
    search->limit(nodes < 0x1p63 ? std::optional<std::uint64_t>(nodes) : std::nullopt, seconds);
}

[[clang::export_name("nodes")]] double nodes(const Search* search) { return static_cast<double>(search->nodes()); }

// The answer is good until the next run.
[[clang::export_name("run")]] const Bytes* run(Search* search, std::uint32_t own_high, std::uint32_t own_low,
                                               std::uint32_t other_high, std::uint32_t other_low, int depth, int alpha,
                                               int beta, int confidence, bool may_stop) {
    const Board board{Bits{own_high} << 32 | own_low, Bits{other_high} << 32 | other_low};
    const auto finished =
        search->run(board, depth, alpha, beta, confidence, [=] { return may_stop && host_cancelled(); });
    answer = {finished.has_value()};
    if (const auto& found = finished ? finished : search->unfinished()) {
        answer.push_back(static_cast<std::int16_t>(found->score));
        answer.insert(answer.end(), found->line.begin(), found->line.end());
    }
    answer_bytes = {2 * answer.size(), reinterpret_cast<std::uint8_t*>(answer.data())};
    return &answer_bytes;
}
