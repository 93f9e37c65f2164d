"""A ReLU network in whole numbers, so that it answers alike on every machine."""

from collections.abc import Sequence
from itertools import compress
from operator import mul
from struct import Struct

ONE = 1024
"""Weights and signals are in these parts of one."""
POINTS = 20
"""The points that an output of one stands for."""


class _Layer:
    """Each input's weights lie side by side in one long int: one product serves every output."""

    def __init__(self, rows: Sequence[Sequence[int]]) -> None:
        *weights, biases = rows
        self._lanes = Struct(f"<{len(biases)}i")
        # With this added no lane is negative, so none borrows from the next.
        self._signs = self._packed([1 << 31] * len(biases))
        self._weights = [self._packed(row) for row in weights]
        self._biases = self._packed(biases) * ONE + self._signs

    @staticmethod
    def _packed(row: Sequence[int]) -> int:
        return sum(value << 32 * lane for lane, value in enumerate(row))

    def sums(self, signals: Sequence[int]) -> tuple[int, ...]:
        products = map(mul, compress(self._weights, signals), filter(None, signals))
        packed = sum(products, self._biases) ^ self._signs
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


class Network:
    def __init__(self, layers: Sequence[Sequence[Sequence[int]]]) -> None:
        *self._hidden, self._output = map(_Layer, layers)

    def answer(self, features: Sequence[float]) -> float:
        """The points of lead to expect from the rest of the hand."""
        signals = [int(feature * ONE + 0.5) if feature else 0 for feature in features]
        for layer in self._hidden:
            signals = [total // ONE if total > 0 else 0 for total in layer.sums(signals)]
        return self._output.sums(signals)[0] * POINTS / ONE**2
