"""Square dots, two to a cell."""

from collections.abc import Sequence

_GLYPHS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def half_blocks(dots: Sequence[Sequence[int]]) -> list[str]:
    """
    >>> half_blocks([[1, 1, 0], [1, 0, 1], [0, 1, 0]])
    ['█▀▄', ' ▀ ']
    """
    uppers, lowers = dots[::2], [*dots[1::2], [0] * len(dots[0])]
    return [
        "".join(_GLYPHS[pair] for pair in zip(upper, lower, strict=True))
        for upper, lower in zip(uppers, lowers, strict=False)
    ]
