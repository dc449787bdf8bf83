"""SOAP (Vyas and others, 2024): Adam, run along the principal axes of each matrix's gradients."""

import numpy as np

from ohhell.bots.kernel.records import Floats

MOMENTUM, MEMORY = 0.9, 0.99
DECAY = 0.03
STEPS_BETWEEN_TURNS = 40


class Soap:
    """Improves one matrix in place."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix = matrix
        self._steps = 0
        self._velocity = np.zeros(matrix.shape)
        self._variance = np.zeros(matrix.shape)
        self._row_spread, self._column_spread = (np.zeros((size, size)) for size in matrix.shape)
        self._row_axes, self._column_axes = (np.eye(size) for size in matrix.shape)

    def step(self, gradient: Floats, rate: float) -> None:
        self._row_spread += (1 - MEMORY) * (gradient @ gradient.T - self._row_spread)
        self._column_spread += (1 - MEMORY) * (gradient.T @ gradient - self._column_spread)
        if self._steps % STEPS_BETWEEN_TURNS == 0:
            self._turn_axes()
        self._steps += 1
        rows, columns = self._row_axes, self._column_axes
        self._velocity += (1 - MOMENTUM) * (gradient - self._velocity)
        self._variance += (1 - MEMORY) * ((rows.T @ gradient @ columns) ** 2 - self._variance)
        deviation = np.sqrt(self._variance / (1 - MEMORY**self._steps)) + 1e-3
        self._matrix *= 1 - rate * DECAY
        self._matrix += rate * rows @ (rows.T @ self._velocity @ columns / deviation) @ columns.T

    def _turn_axes(self) -> None:
        rows, columns = np.linalg.eigh(self._row_spread)[1], np.linalg.eigh(self._column_spread)[1]
        self._variance = (
            (rows.T @ self._row_axes) ** 2 @ self._variance @ (self._column_axes.T @ columns) ** 2
        )
        self._row_axes, self._column_axes = rows, columns
