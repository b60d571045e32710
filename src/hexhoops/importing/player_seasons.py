"""What a table says of each player, however it was laid out."""

from collections.abc import Callable
from dataclasses import dataclass

# Season totals of: minutes, made, shots, threes_made, threes, free_throws_made, free_throws,
# rebounds, assists, steals, blocks and turnovers. `made` and `shots` include the threes.
# offensive_rebounds is there only if the table has it for every player.
Totals = dict[str, float]
Warn = Callable[[str, list[str]], None]  # a cause, and the names that it concerns, if any


@dataclass(frozen=True)
class PlayerSeason:
    """One player's whole season, on the team that he ended it with."""

    name: str
    team: str  # spelled alike for all of its players
    position: str  # as the table has it, or empty
    games: int
    totals: Totals
    team_minutes: float  # the part of his minutes that he played for this team
