"""Colors that tell a file's teams apart."""

import zlib
from functools import cache
from itertools import cycle, islice, product

import numpy as np
from numpy.typing import NDArray

_LEVELS = range(0, 256, 17)
_LUMINANCE = (0.2126, 0.7152, 0.0722)  # of linear red, green and blue
# White shirt numbers need WCAG's contrast of 4.5, and the darkest colors all look black.
_DARKEST, _LIGHTEST = 0.03, 1.05 / 4.5 - 0.05
# Linear sRGB to cone responses, and their cube roots to Oklab, where distance is seen difference.
_TO_CONES = ((0.4122, 0.5363, 0.0514), (0.2119, 0.6807, 0.1074), (0.0883, 0.2817, 0.6300))
_TO_OKLAB = ((0.2105, 0.7936, -0.0041), (1.9780, -2.4286, 0.4506), (0.0259, 0.7828, -0.8087))
_MOST_VIVID = 0.24  # chroma; beyond it, colors glare


def distinct_colors(names: list[str]) -> list[str]:
    """A color for each team: each is as far as can be from all before it.

    The names choose the first, so that teams from different files mostly differ too.
    """
    colors, seen = _candidates()
    chosen = [zlib.crc32("\n".join(names).casefold().encode()) % len(colors)]
    nearest = np.full(len(colors), np.inf)
    while len(chosen) < min(len(names), len(colors)):
        nearest = np.minimum(nearest, np.linalg.norm(seen - seen[chosen[-1]], axis=1))
        chosen.append(int(nearest.round(6).argmax()))
    return [colors[index] for index in islice(cycle(chosen), len(names))]


@cache
def _candidates() -> tuple[list[str], NDArray[np.float64]]:
    """The colors that suit a shirt, and where each lies in Oklab."""
    grid = np.array(list(product(_LEVELS, repeat=3)))
    linear = np.where(grid > 10, ((grid / 255 + 0.055) / 1.055) ** 2.4, grid / 255 / 12.92)
    seen = np.cbrt(linear @ np.transpose(_TO_CONES)) @ np.transpose(_TO_OKLAB)
    luminance, chroma = linear @ _LUMINANCE, np.hypot(seen[:, 1], seen[:, 2])
    suits = (luminance >= _DARKEST) & (luminance <= _LIGHTEST) & (chroma <= _MOST_VIVID)
    return [f"#{r:02X}{g:02X}{b:02X}" for r, g, b in grid[suits]], seen[suits]
