"""The few operations for which Numba has no fast spelling, written as LLVM instructions."""

# Numba's code generators have no annotations.
# mypy: allow-untyped-calls

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic

_intrinsic: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


def _count(_: Any, bits: Any) -> Any:
    """How many bits are set."""
    return types.int64(types.int64), lambda context, builder, signature, args: builder.ctpop(args[0])


def _lowest(_: Any, bits: Any) -> Any:
    """The place of the lowest set bit."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.cttz(args[0], cgutils.false_bit)

    return types.int64(types.int64), emit


def _highest(_: Any, bits: Any) -> Any:
    """The place of the highest set bit."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.sub(args[0].type(63), builder.ctlz(args[0], cgutils.false_bit))

    return types.int64(types.int64), emit


count: Callable[[int], int] = _intrinsic(_count)
lowest: Callable[[int], int] = _intrinsic(_lowest)
highest: Callable[[int], int] = _intrinsic(_highest)


@_intrinsic
def copy(_: Any, target: Any, source: Any) -> Any:
    """Overwrite one record with another of its kind."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        cgutils.raw_memcpy(builder, args[0], args[1], cgutils.intp_t(target.size), 1)

    return types.void(target, target), emit


@_intrinsic
def numbers(_: Any, record: Any) -> Any:
    """A record of floats, to be read by position."""

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> Any:
        return builder.bitcast(args[0], ir.FloatType().as_pointer())

    return types.CPointer(types.float32)(record), emit


@_intrinsic
def dense(_: Any, out: Any, start: Any, inputs: Any, weights: Any, floor: Any) -> Any:
    """`out[:] = maximum(floor, start + inputs @ weights)`, where `start` may be None.

    The whole row of sums is one LLVM vector, so it stays in registers and is added up in a fixed order.
    `inputs` is an array or a record of floats; `weights` is a record's field, whose shape is a constant.
    """
    rows, columns = weights.shape
    row = ir.VectorType(ir.FloatType(), columns)

    def emit(context: Any, builder: Any, signature: Any, args: Any) -> None:
        def address(argument: int, offset: Any = None) -> Any:
            kind, value = signature.args[argument], args[argument]
            if isinstance(kind, types.Array):
                value = context.make_array(kind)(context, builder, value).data
            first = builder.bitcast(value, ir.FloatType().as_pointer())
            return first if offset is None else builder.gep(first, [offset])

        def load_row(pointer: Any) -> Any:
            return builder.load(builder.bitcast(pointer, row.as_pointer()), align=4)

        def spread(number: Any) -> Any:
            single = builder.insert_element(row(None), number, cgutils.int32_t(0))
            return builder.shuffle_vector(single, single, ir.VectorType(cgutils.int32_t, columns)(None))

        def call(name: str, *operands: Any) -> Any:
            kind = ir.FunctionType(row, [row] * len(operands))
            function = cgutils.get_or_insert_function(builder.module, kind, f"llvm.{name}.v{columns}f32")
            return builder.call(function, operands)

        sums = cgutils.alloca_once_value(builder, row(None) if start == types.none else load_row(address(1)))
        with cgutils.for_range(builder, cgutils.intp_t(rows)) as loop:
            factor = spread(builder.load(address(2, loop.index)))
            weight = load_row(address(3, builder.mul(loop.index, cgutils.intp_t(columns))))
            builder.store(call("fmuladd", factor, weight, builder.load(sums)), sums)
        result = call("maxnum", builder.load(sums), spread(args[4]))
        builder.store(result, builder.bitcast(address(0), row.as_pointer()), align=4)

    return types.void(out, start, inputs, weights, types.float32), emit
