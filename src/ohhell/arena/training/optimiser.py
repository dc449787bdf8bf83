"""SOAP (Vyas and others, 2024): Adam, run along the principal axes of each matrix's gradients."""

import numpy as np

from .examples import Floats

MOMENTUM, MEMORY = 0.9, 0.99
WEIGHT_DECAY = 0.05
EPSILON = 1e-6
STEPS_BETWEEN_ROTATIONS = 40  # fewer at first, while the axes change quickly


class Soap:
    """Improves one matrix in place."""

    def __init__(self, matrix: Floats) -> None:
        self._matrix = matrix
        self._steps, self._next_rotation = 0, 0
        self._velocity, self._variance = np.zeros_like(matrix), np.zeros_like(matrix)
        self._row_axes, self._column_axes = (np.eye(size, dtype=matrix.dtype) for size in matrix.shape)
        self._row_covariance, self._column_covariance = 0 * self._row_axes, 0 * self._column_axes

    def step(self, gradient: Floats, rate: float) -> None:
        # Only the covariances' axes matter, so they need no normalising.
        self._row_covariance = MEMORY * self._row_covariance + gradient @ gradient.T
        self._column_covariance = MEMORY * self._column_covariance + gradient.T @ gradient
        if self._steps == self._next_rotation:
            self._rotate()
            self._next_rotation += min(STEPS_BETWEEN_ROTATIONS, 4 + self._steps // 2)
        self._steps += 1
        rows, columns = self._row_axes, self._column_axes
        rotated = rows.T @ gradient @ columns
        self._velocity += (1 - MOMENTUM) * (rotated - self._velocity)
        self._variance += (1 - MEMORY) * (rotated * rotated - self._variance)
        direction = self._velocity / (np.sqrt(self._variance) + EPSILON)
        self._matrix *= 1 - rate * WEIGHT_DECAY
        self._matrix -= rate * (1 - MEMORY**self._steps) ** 0.5 * (rows @ direction @ columns.T)

    def _rotate(self) -> None:
        """Find the axes again, and carry the moments over to them."""
        rows = np.linalg.eigh(self._row_covariance)[1]
        columns = np.linalg.eigh(self._column_covariance)[1]
        row_turn, column_turn = rows.T @ self._row_axes, self._column_axes.T @ columns
        self._velocity = row_turn @ self._velocity @ column_turn
        self._variance = row_turn**2 @ self._variance @ column_turn**2
        self._row_axes, self._column_axes = rows, columns
