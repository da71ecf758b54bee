// The Python module. LILYFLIP_MODULE names it, once for each instruction set.
#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include "advancer.hpp"
#include "batch.hpp"
#include "fitting.hpp"
#include "gil.hpp"
#include "processor.hpp"
#include "search.hpp"

namespace nb = nanobind;
using namespace lilyflip;

// nanobind knows a class by its C++ name, so each module needs names of its own for them to load side by side.
namespace LILYFLIP_MODULE {
struct Evaluator : lilyflip::Evaluator {
    using lilyflip::Evaluator::Evaluator;
};
struct Search : lilyflip::Search {
    using lilyflip::Search::Search;
};
struct FirstLayer : fitting::FirstLayer {
    using fitting::FirstLayer::FirstLayer;
};
}  // namespace LILYFLIP_MODULE

namespace {

using BoundEvaluator = LILYFLIP_MODULE::Evaluator;
using BoundLayer = LILYFLIP_MODULE::FirstLayer;
using BoundSearch = LILYFLIP_MODULE::Search;

template <class T>
std::span<const T> view(const nb::bytes& bytes) {
    return {static_cast<const T*>(bytes.data()), bytes.size() / sizeof(T)};
}

nb::object replay(Bits own, Bits other, const nb::bytes& squares) {
    Board board{own, other};
    bool swapped = false;
    std::size_t played = 0;
    for (const int square : view<std::uint8_t>(squares)) {
        if (square > 63 || (board.own | board.other) & bit(square)) break;
        const Bits flipped = flips(board, square);
        if (!flipped) break;
        board = board.after(square, flipped);
        ++played;
        if (moves(board) || !moves(board.passed()))
            swapped = !swapped;
        else
            board = board.passed();
    }
    return nb::make_tuple(board.own, board.other, swapped, played);
}

template <class T, class Shape = nb::ndim<1>>
using Array = nb::ndarray<T, Shape, nb::c_contig, nb::device::cpu>;

using Boards = Array<const Bits, nb::shape<-1, 2>>;

double sum_errors(const BoundEvaluator& evaluator, Boards boards, Array<const float> targets,
                  Array<const float> weights, Array<double> sums) {
    if (targets.size() != boards.shape(0) || std::min(weights.size(), sums.size()) < evaluator.tables.stage_size())
        throw nb::value_error("the arrays' sizes do not match");
    const ReleasedGil no_gil;
    return fitting::sum_errors(evaluator.tables, boards.data(), {targets.data(), targets.size()}, weights.data(),
                               sums.data());
}

template <class T>
using Rows = Array<T, nb::shape<-1, Network::kWidth>>;
template <class T>
using Inputs = Array<T, nb::shape<-1, Network::kInputs>>;

void forward(BoundLayer& layer, Rows<const std::uint8_t> rows, Boards boards, Inputs<float> inputs) {
    if (inputs.shape(0) != boards.shape(0)) throw nb::value_error("the arrays' sizes do not match");
    layer.forward({rows.data(), rows.size()}, boards.data(), boards.shape(0), inputs.data());
}

void backward(const BoundLayer& layer, Inputs<const float> inputs, Rows<float> rows) {
    layer.backward({inputs.data(), inputs.size()}, {rows.data(), rows.size()});
}

using NetworkParts = std::tuple<Patterns, int, nb::bytes, nb::bytes>;

void build_evaluator(BoundEvaluator* self, const Patterns& patterns, const PatternTables::Offsets& offsets,
                     const PatternTables::Stages& stages, const nb::bytes& weights, const nb::bytes& probes,
                     const std::optional<NetworkParts>& parts) {
    std::optional<Network> network;
    if (parts) {
        const auto& [views, move_shapes, rows, layers] = *parts;
        network.emplace(views, move_shapes, view<std::uint8_t>(rows), view<std::int16_t>(layers));
    }
    new (self) BoundEvaluator({patterns, offsets, stages, view<std::int8_t>(weights)}, std::move(network),
                              view<Probe>(probes));
}

using Games = Array<Bits, nb::shape<-1, 4>>;

batch::Game game_at(const Bits* row) { return {{row[0], row[1]}, row[2], row[3]}; }

std::optional<std::size_t> step_games(Games games, Array<const std::int64_t> actions,
                                      std::optional<Array<const Bits, nb::shape<4>>> restart,
                                      Array<float, nb::shape<-1, 2>> rewards, Array<bool> ended) {
    const std::size_t size = games.shape(0);
    if (actions.size() != size || rewards.shape(0) != size || ended.size() != size)
        throw nb::value_error("the arrays' sizes do not match");
    const ReleasedGil no_gil;
    Bits* const rows = games.data();
    const std::int64_t* const chosen = actions.data();
    float* const earned = rewards.data();
    bool* const over = ended.data();
    for (std::size_t i = 0; i < size; ++i)
        if (!game_at(rows + 4 * i).allows(chosen[i])) return i;
    for (std::size_t i = 0; i < size; ++i) {
        Bits* const row = rows + 4 * i;
        batch::Game game = game_at(row);
        over[i] = batch::step(game, chosen[i], earned + 2 * i);
        if (over[i] && restart) game = game_at(restart->data());
        row[0] = game.board.own, row[1] = game.board.other, row[2] = game.legal, row[3] = game.mover;
    }
    return std::nullopt;
}

void describe_games(Games games, Array<bool, nb::shape<-1, 8, 8, 2>> planes,
                    Array<bool, nb::shape<-1, batch::kActions>> masks) {
    const std::size_t size = games.shape(0);
    if (planes.shape(0) != size || masks.shape(0) != size) throw nb::value_error("the arrays' sizes do not match");
    const ReleasedGil no_gil;
    const Bits* const rows = games.data();
    bool *const discs = planes.data(), *const legal = masks.data();
    for (std::size_t i = 0; i < size; ++i)
        batch::describe(game_at(rows + 4 * i), discs + batch::kPlanes * i, legal + batch::kActions * i);
}

// An error, such as Ctrl-C's, also stops the search, and stays set until the search has returned.
bool should_stop(PyObject* cancelled) {
    if (PyErr_CheckSignals() != 0) return true;
    if (cancelled == Py_None) return false;
    PyObject* answer = PyObject_CallNoArgs(cancelled);
    const bool stop = !answer || PyObject_IsTrue(answer) != 0;
    Py_XDECREF(answer);
    return stop;
}

std::optional<std::pair<int, Line>> as_pair(const std::optional<Outcome>& outcome) {
    if (!outcome) return std::nullopt;
    return std::pair{outcome->score, outcome->line};
}

// Runs without the GIL, taking it now and then to hear Ctrl-C and to ask `cancelled`.
std::optional<std::pair<int, Line>> run(BoundSearch& search, Bits own, Bits other, int depth, int alpha, int beta,
                                        int confidence, nb::handle cancelled) {
    if (own & other || depth < 0 || alpha < -kInfinity || alpha >= beta || beta > kInfinity || confidence < 0 ||
        confidence > kFullWidth)
        throw nb::value_error("a search argument is out of range");
    std::optional<Outcome> outcome;
    {
        const ReleasedGil no_gil;
        outcome = search.run({own, other}, depth, alpha, beta, confidence, [&] {
            bool stop = false;
            no_gil.with_gil([&] { stop = should_stop(cancelled.ptr()); });
            return stop;
        });
    }
    if (PyErr_Occurred()) throw nb::python_error();
    return as_pair(outcome);
}

}  // namespace

#define LILYFLIP_DEFINE(name, module) NB_MODULE(name, module)

LILYFLIP_DEFINE(LILYFLIP_MODULE, module) {
    // Searches are pooled for the life of the process, which is no leak.
    nb::set_leak_warnings(false);
    module.def("processor_runs", processor_runs);
    module.def("moves", [](Bits own, Bits other) { return moves({own, other}); });
    module.def("flips", [](Bits own, Bits other, int square) { return flips({own, other}, square & 63); });
    module.def("advancer", advancer);
    module.def("replay", replay);
    module.def("select", select_items);
    module.def("perft", [](Bits own, Bits other, int depth) { return perft({own, other}, depth); });
    module.def("step_games", step_games, nb::arg(), nb::arg(), nb::arg().none(), nb::arg(), nb::arg());
    module.def("describe_games", describe_games);

    nb::class_<BoundEvaluator>(module, "Evaluator")
        .def("__init__", build_evaluator, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none())
        .def("sum_errors", sum_errors)
        .def(
            "first_layer",
            [](const BoundEvaluator& evaluator, std::size_t capacity) { return BoundLayer(evaluator, capacity); },
            nb::keep_alive<0, 1>());

    nb::class_<BoundLayer>(module, "FirstLayer").def("forward", forward).def("backward", backward);

    nb::class_<BoundSearch>(module, "Search")
        .def(nb::init<const BoundEvaluator&, std::size_t>(), nb::keep_alive<1, 2>())
        .def("reset", &Search::reset)
        .def("carry_on", &Search::carry_on)
        .def("limit", &Search::limit, nb::arg("nodes").none(), nb::arg("seconds").none())
        .def("run", run, nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg(), nb::arg().none())
        .def_prop_ro("unfinished", [](const BoundSearch& search) { return as_pair(search.unfinished()); })
        .def_prop_ro("nodes", &Search::nodes);
}
