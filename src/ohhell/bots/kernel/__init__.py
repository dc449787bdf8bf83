"""Sharp's inner loops, compiled by Numba: cards are bits, and state lives in fixed-size records."""
