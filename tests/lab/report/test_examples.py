from collections import Counter

from hexhoops.engine import machine
from hexhoops.formats.free_boards import read_link
from hexhoops.formats.positions import Position
from hexhoops.lab.report import occurrences
from hexhoops.lab.report.examples import Examples
from hexhoops.lab.series import Series
from hexhoops.lab.tally import result_of
from hexhoops.lab.variations import varied
from hexhoops.play.arranging import arrange
from hexhoops.play.box_score import Scorebook, outcomes_of

SERIES = Series(arrange("street", "owls", "yetis"), "rookie", "rookie", 3)


def seconds_of(match):
    """Each second's position as the engine had it, and the events since the second before."""
    state, seconds, events = machine.new_game(match.config.terms), [], []
    for turn in match.turns():
        events += machine.apply(state, turn.action)
        if state.phase == "offense":
            seconds.append((Position.of(state).model_dump(), len(events)))
    return seconds, events


def test_each_example_links_to_the_position_from_which_it_happened():
    examples, match = Examples(1), SERIES.play(1)
    result = result_of(match, 1)
    examples.add(SERIES, result)
    seconds, events = seconds_of(match)
    positions, starts = [position for position, _ in seconds], [0, *(n for _, n in seconds), None]
    endings = [ending for _, ending in Scorebook(SERIES.config, events).possessions]

    def index_of(example):
        board = read_link(example.seconds[example.shown].link)
        assert (board.rules, board.away) == (SERIES.config.rules, SERIES.config.away)
        assert board.start.possession == example.possession
        return positions.index(board.start.model_dump())

    for ending in (ending for labels in occurrences.ENDINGS.values() for ending in labels):
        found = examples.of(SERIES, ending)
        assert len(found) == (ending in endings)
        for example in found:
            assert endings[example.possession - 1] == ending
            later = positions[index_of(example) + 1 :]
            assert all(position["possession"] > example.possession for position in later)
    for _, _, outcome in (rule for rules in occurrences.RULES.values() for rule in rules):
        found = examples.of(SERIES, outcome)
        assert len(found) == (occurrences.times(result.outcomes, outcome) > 0)
        for index in map(index_of, found):
            leads_up = outcome in ("fast_break", "half_court", "contest tip_off tied")
            during = events[starts[index + 1 - leads_up] : starts[index + 2 - leads_up]]
            assert occurrences.times(Counter(k for e in during for k in outcomes_of(e)), outcome)


def test_examples_come_from_the_first_games_and_a_long_one_is_cut():
    series = Series(varied(arrange("duel"), "clock.half_court", 12), "random", "random", 1)
    examples = Examples(2)
    for number in (1, 2, 3):
        examples.add(series, result_of(series.play(number), number))
    first, second = examples.of(series, "shot_clock")
    assert (first.game, second.game, first.shown) == (1, 2, 7)
    assert [second.shot_clock for second in first.seconds] == [8, 7, 6, 5, 4, 3, 2, 1]
    assert all(second.calls and "{" not in "".join(second.calls) for second in first.seconds)
