"""No one trick may win: the veteran plays himself with some of his choices taken away."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from hexhoops.coaches.veteran import handicaps
from hexhoops.errors import HexHoopsError
from hexhoops.formats.parsing.source import did_you_mean
from hexhoops.formats.records import GameConfig
from hexhoops.lab.breakdown import SideTally
from hexhoops.lab.estimates import Estimate
from hexhoops.lab.series import Series
from hexhoops.lab.tournament import Entrant, Placing, Tournament

_MOST_WINS = {handicaps.SHOOTS_AT_ONCE: 0.3, handicaps.NEVER_REACTS: 0.45}
_MUST_LOSE = (handicaps.NEVER_PASSES, handicaps.NEVER_DRIBBLES, handicaps.ONLY_THREES)


@dataclass(frozen=True)
class Verdict:
    """Whether one handicapped veteran did as badly as a sound game requires."""

    placing: Placing
    wanted: str
    met: bool


class Tricks(Tournament):
    """The study behind `hexhoops lab tricks`: each handicapped veteran against the full one.

    A round is played with each of the `configs` in turn, whose two teams are the same.
    """

    def __init__(self, configs: list[GameConfig], seed: int, only: Sequence[str] = ()) -> None:
        for name in only:
            if name not in handicaps.HANDICAPS:
                tricks = handicaps.HANDICAPS
                hint = did_you_mean(name, tricks) or f"; the tricks are {', '.join(tricks)}"
                raise HexHoopsError(f'there is no trick "{name}"{hint}')
        team = configs[0].home
        entrants = [Entrant("veteran", team, "veteran")] + [
            Entrant(name, team, f"veteran/{name}")
            for name in handicaps.HANDICAPS
            if name in only or not only
        ]
        meetings = [sides for n in range(1, len(entrants)) for sides in ((n, 0), (0, n))]
        super().__init__(configs[0], entrants, seed, meetings * len(configs))
        self.teams = [config.home.name for config in configs]
        if len(configs) > 1:  # the players change from game to game
            self.sides = [SideTally(entrant.name) for entrant in entrants]
        self.series = [
            Series(config, entrants[home].coach, entrants[away].coach, seed)
            for config in configs
            for home, away in meetings
        ]

    def verdicts(self) -> list[Verdict]:
        return [Verdict(s, *assessed(s.name, s.win_rate)) for s in self.placings()[1:]]

    def as_data(self) -> dict[str, Any]:
        data = super().as_data()
        del data["standings"], data["stats"]
        return data | {
            "tricks": {
                v.placing.name: {
                    "wins": v.placing.wins,
                    "losses": v.placing.losses,
                    "draws": v.placing.draws,
                    "win_rate": asdict(v.placing.win_rate),
                    "met": v.met,
                }
                for v in self.verdicts()
            }
        }


def assessed(handicap: str, rate: Estimate) -> tuple[str, bool]:
    """What is wanted of a version's win rate, and whether these games show it."""
    if handicap in _MOST_WINS:
        rarely = rate.value is not None and rate.value <= _MOST_WINS[handicap]
        return f"loses {1 - _MOST_WINS[handicap]:.0%}", rarely and rate.is_below(0.5)
    if handicap in _MUST_LOSE:
        return "loses", rate.is_below(0.5)
    return "does not win", not rate.is_above(0.5)
