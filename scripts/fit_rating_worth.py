"""Learns what each rating is worth in `street`, and writes it to `data/rating-worth.toml`.

`veteran` coaches games between invented line-ups. The margin per possession is then fitted to the
ratings by least squares. No real player or result has any part in it.
"""

import argparse
import random
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from scipy.optimize import nnls

from hexhoops.engine import events as ev
from hexhoops.engine.odds import LUCKY_CHANCE
from hexhoops.engine.rules.outcomes import final_grade, outcome_of
from hexhoops.engine.rules.rolls import grade_of
from hexhoops.engine.ruleset import Ruleset
from hexhoops.formats.records import GameConfig
from hexhoops.formats.teams import RATING_RANGES, Lineup, Player, built_in_teams
from hexhoops.importing.ratings.worth import WEIGHTS_FILE, best_and_others
from hexhoops.lab.series import Series
from hexhoops.lab.variations import altered
from hexhoops.play.arranging import arrange
from hexhoops.play.scene import side_of

TARGET = 21  # longer games spend less of their time on the coaches' first look at the teams


def invented_lineup(rng: random.Random) -> Lineup:
    """Any three built-in players, with their ratings moved both together and one by one."""
    everybody = [player for team in built_in_teams().values() for player in team.players]
    level, players = rng.gauss(0, 1), []
    for player in rng.sample(everybody, 3):
        fields = player.model_dump()
        for name, (lowest, highest) in RATING_RANGES.items():
            change = rng.gauss(0, 0.5) if name == "speed" else rng.gauss(level, 2)
            fields[name] = min(max(round(fields[name] + change), lowest), highest)
        players.append(Player.model_validate(fields))
    return Lineup(name="Invented", players=players)


def played(seed: int, number: int) -> tuple[GameConfig, list[ev.Event]]:
    rng = random.Random(f"{seed} {number}")
    home, away = invented_lineup(rng), invented_lineup(rng)
    config = altered(arrange("street"), home=home, away=away, target=TARGET)
    match = Series(config, "veteran", "veteran", seed).play(number)
    return config, [event for turn in match.turns() for event in turn.events]


def margin_of(rules: Ruleset, events: Iterable[ev.Event]) -> tuple[float, int]:
    """Home's margin in 100 possessions, and how many the game had.

    A Shot counts for its expected points, which takes most of the luck out.
    """
    points, possessions, at_stake = {"home": 0.0, "away": 0.0}, Counter[str](), 0
    for event in events:
        match event:
            case ev.PossessionBegan():
                possessions[event.team] += 1
            case ev.SkillDeclared():
                at_stake = event.points
            case ev.SkillRolled(skill="shot"):
                points[side_of(event.player)] += at_stake * chance_to_score(rules, event)
            case ev.Scored(how="free_throw"):
                points[side_of(event.player)] += event.points
    home, away = (points[side] / possessions[side] for side in points)
    return 100 * (home - away), possessions.total()


def chance_to_score(rules: Ruleset, shot: ev.SkillRolled) -> float:
    chance = 0.0
    for die in range(1, 21):
        grade = grade_of(die, shot.bonus, shot.target, rules.perfect_margin, rules.fail_margin)
        outcome = outcome_of(rules, "shot", shot.against, final_grade(rules, shot.against, grade))
        chance += {"basket": 1, "rebound": LUCKY_CHANCE}.get(outcome, 0) / 20
    return chance


def features_of(lineup: Lineup) -> NDArray[np.float64]:
    return np.ravel(list(best_and_others([p.model_dump() for p in lineup.players]).values()))


def fitted(seed: int, games: int) -> NDArray[np.float64]:
    """No weight may be negative, so that a higher rating never makes a line-up worth less."""
    rows, margins = [], []
    for number in range(1, games + 1):
        config, events = played(seed, number)
        margin, possessions = margin_of(config.terms.rules, events)
        weight = np.sqrt(possessions)
        rows.append(weight * (features_of(config.home) - features_of(config.away)))
        margins.append(weight * margin)
    return nnls(np.array(rows), np.array(margins))[0]


def as_toml(weights: NDArray[np.float64]) -> str:
    lines = [
        "# Written by scripts/fit_rating_worth.py: points in 100 possessions for each point of a",
        "# rating, in a street line-up's best player at it, and in each of the others.",
    ]
    for rating, (best, others) in zip(RATING_RANGES, weights.reshape(-1, 2), strict=True):
        lines.append(f"{rating} = {{ best = {best:.1f}, others = {others:.1f} }}")
    return "\n".join([*lines, ""])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=700)
    parser.add_argument("--seed", type=int, default=2)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    given = parser.parse_args()
    given.out.write_text(as_toml(fitted(given.seed, given.games)), encoding="utf-8")


if __name__ == "__main__":
    main()
