// Plays a move on one of Python's Position objects. It is the hot path of every game loop, so it uses their slots.
#pragma once

#include <nanobind/nanobind.h>
#include <structmember.h>

#include "moves.hpp"

namespace lilyflip {

// The items of a tuple of 64 whose bits are set.
inline nanobind::object select_items(Bits bits, const nanobind::tuple& items) {
    if (items.size() != 64) throw nanobind::value_error("select needs 64 items");
    PyObject* chosen = PyTuple_New(count(bits));
    if (!chosen) throw nanobind::python_error();
    for (Py_ssize_t i = 0; bits; ++i)
        PyTuple_SET_ITEM(chosen, i, Py_NewRef(PyTuple_GET_ITEM(items.ptr(), pop_square(bits))));
    return nanobind::steal(chosen);
}

// `advancer` in kernel/python/bitboard.py says what this does.
class Advancer {
public:
    Advancer(nanobind::type_object type, nanobind::tuple squares, nanobind::object first, nanobind::object second)
        : type_(type),
          squares_(squares),
          first_(first),
          second_(second),
          own_(offset_of("_own")),
          other_(offset_of("_other")),
          legal_(offset_of("_legal")),
          turn_(offset_of("_turn")) {}

    nanobind::object operator()(nanobind::handle position, nanobind::handle move) const {
        auto* const type = reinterpret_cast<PyTypeObject*>(type_.ptr());
        if (!PyObject_TypeCheck(position.ptr(), type)) throw nanobind::type_error("this is not a position");
        PyObject *const own = slot(position, own_), *const other = slot(position, other_);
        PyObject* const legal = slot(position, legal_);
        if (!own || !other || !legal || !PyLong_Check(own) || !PyLong_Check(other) || !PyTuple_Check(legal))
            throw nanobind::type_error("this position was never set up");

        // A move is found by identity, so that the caller need not check its type.
        bool listed = false;
        for (Py_ssize_t i = 0; i < PyTuple_GET_SIZE(legal); ++i) listed |= PyTuple_GET_ITEM(legal, i) == move.ptr();
        if (!listed) return nanobind::none();
        const long square = PyLong_AsLong(move.ptr());
        if (square < 0 || square > 63) throw nanobind::value_error("a legal move is not a square");
        const Board board{PyLong_AsUnsignedLongLongMask(own), PyLong_AsUnsignedLongLongMask(other)};
        const Bits flipped = flips(board, square);
        if (!flipped) return nanobind::none();

        const Board after = board.after(square, flipped);
        nanobind::object child = nanobind::steal(PyType_GenericAlloc(type, 0));
        if (!child || !(slot(child, own_) = PyLong_FromUnsignedLongLong(after.own)) ||
            !(slot(child, other_) = PyLong_FromUnsignedLongLong(after.other)))
            throw nanobind::python_error();
        slot(child, legal_) = select_items(moves(after), squares_).release().ptr();
        slot(child, turn_) = Py_NewRef(slot(position, turn_) == first_.ptr() ? second_.ptr() : first_.ptr());
        return child;
    }

private:
    static PyObject*& slot(nanobind::handle object, Py_ssize_t offset) {
        return *reinterpret_cast<PyObject**>(reinterpret_cast<char*>(object.ptr()) + offset);
    }

    Py_ssize_t offset_of(const char* name) const {
        const nanobind::object member = type_.attr(name);
        const auto* const descriptor = reinterpret_cast<PyMemberDescrObject*>(member.ptr());
        if (!Py_IS_TYPE(member.ptr(), &PyMemberDescr_Type) || descriptor->d_member->type != T_OBJECT_EX)
            throw nanobind::type_error("a position's fields must be slots");
        return descriptor->d_member->offset;
    }

    nanobind::type_object type_;
    nanobind::tuple squares_;
    nanobind::object first_, second_;
    Py_ssize_t own_, other_, legal_, turn_;
};

// The Advancer as one of CPython's own fast functions, which its interpreter calls sooner than nanobind's.
inline nanobind::object advancer(nanobind::type_object type, nanobind::tuple squares, nanobind::object first,
                                 nanobind::object second) {
    constexpr auto call = +[](PyObject* capsule, PyObject* const* arguments, Py_ssize_t given) -> PyObject* {
        try {
            if (given != 2) throw nanobind::type_error("advance takes a position and a move");
            const auto& advance = *static_cast<const Advancer*>(PyCapsule_GetPointer(capsule, nullptr));
            return advance(arguments[0], arguments[1]).release().ptr();
        } catch (nanobind::python_error& error) {
            error.restore();
        } catch (const std::exception& error) {
            PyErr_SetString(PyExc_TypeError, error.what());
        }
        return nullptr;
    };
    static PyMethodDef definition{"advance", reinterpret_cast<PyCFunction>(reinterpret_cast<void (*)()>(call)),
                                  METH_FASTCALL, nullptr};
    const nanobind::capsule capsule(new Advancer(type, squares, first, second),
                                    [](void* advancer) noexcept { delete static_cast<Advancer*>(advancer); });
    PyObject* function = PyCFunction_New(&definition, capsule.ptr());
    if (!function) throw nanobind::python_error();
    return nanobind::steal(function);
}

}  // namespace lilyflip
