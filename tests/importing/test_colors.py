from itertools import combinations
from math import dist

import pytest

from hexhoops.importing.colors import distinct_colors

from helpers.squads import rated, season


def channels(color):
    return list(bytes.fromhex(color[1:]))


def luminance(color):
    linear = [((n / 255 + 0.055) / 1.055) ** 2.4 for n in channels(color)]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


@pytest.mark.parametrize(("size", "apart"), [(2, 130), (8, 55), (30, 30)])
def test_a_file_s_teams_are_far_apart_in_color(size, apart):
    colors = [team.color for team in rated(*(season("P", f"T{n}") for n in range(size))).values()]
    assert min(dist(channels(a), channels(b)) for a, b in combinations(colors, 2)) > apart


def test_white_can_be_read_on_every_color_however_many_teams():
    colors = distinct_colors([f"{n}" for n in range(2000)])
    assert (len(colors), len(set(colors[:500]))) == (2000, 500)
    assert all(1.05 / (luminance(color) + 0.05) > 4.45 for color in colors)


def test_teams_that_are_imported_one_by_one_differ_too():
    assert len({distinct_colors([name])[0] for name in ("Kites", "Harbor", "Mesa", "Reeds")}) == 4
