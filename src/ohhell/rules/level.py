"""The computers' levels. Tables and computers share these names without knowing of each other."""

from typing import Literal, get_args

Level = Literal["easy", "normal", "sharp"]
LEVELS: tuple[Level, ...] = get_args(Level)
