"""Lets Numba compile the master's own reading and features, so it learns on what it will see."""

import inspect

import numpy as np
from numba import types
from numba.extending import intrinsic, overload, overload_method, register_jitable

from dominoes_tui.bots.ends import Chart
from dominoes_tui.bots.master import features, race, reading

_ENDS = np.dtype([(name, "i8") for name in ("at", "fits", "scorers", "points", "count", "kinds")])


@intrinsic
def _ones(_, value):
    return value(value), lambda context, builder, signature, args: builder.ctpop(args[0])


@intrinsic
def _leading_zeros(_, value):
    def emit(context, builder, signature, args):
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return value(value), emit


@overload_method(types.Integer, "bit_count")
def _bit_count(value):
    return lambda value: _ones(value)


@overload_method(types.Integer, "bit_length")
def _bit_length(value):
    return lambda value: 64 - _leading_zeros(value)


@overload(float)
def _float_of_bool(value):
    return (lambda value: value * 1.0) if isinstance(value, types.Boolean) else None


def compile_for(chart: Chart) -> np.ndarray:
    """Every set of ends as a record, the empty table first. One process can take one chart."""
    every = list(chart)
    place = {ends: at for at, ends in enumerate(every)}
    records = np.array(
        [(place[e], e.fits, e.scorers, e.points, e.count, e.kinds) for e in every], _ENDS
    )
    links = records[[place[left] for ends in every for each in ends.after for left in each]]
    first = np.cumsum([0, *(len(each) for ends in every for each in ends.after)], dtype=np.int32)

    @overload(reading.after, strict=False, jit_options={"_nrt": True, "forceinline": True})
    def _after(ends, index):
        def look_up(ends, index):
            at = ends.at * reading.TILE_COUNT + index
            return links[first[at] : first[at + 1]]

        return look_up

    for module in (reading, features, race):
        for function in vars(module).values():
            own = inspect.isfunction(function) and function.__module__ == module.__name__
            if own and function is not reading.after:
                # Counting references would take most of the time, and only one makes a list.
                counted = function.__name__ == "_numbers"
                register_jitable(error_model="numpy", _nrt=counted)(function)
    return records
