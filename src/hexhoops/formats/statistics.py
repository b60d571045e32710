"""The real statistics that an imported team keeps, to show where its ratings came from."""

from typing import Annotated

from pydantic import Field

from hexhoops.formats.parsing.source import Table

Average = Annotated[float, Field(ge=0, le=1000)]


class Statistics(Table):
    """A number of games, and a player's averages in them."""

    games: int = Field(ge=0, le=10**8)
    minutes: Average
    twos_made: Average
    twos: Average
    threes_made: Average
    threes: Average
    free_throws_made: Average
    free_throws: Average
    rebounds: Average
    assists: Average
    steals: Average
    blocks: Average
    turnovers: Average

    @property
    def points(self) -> float:
        return 2 * self.twos_made + 3 * self.threes_made + self.free_throws_made


class Basis(Table):
    """What all of a team's ratings rest on, besides each player's own statistics."""

    regular: Statistics  # the league's usual player, with whom each is compared
    # Points in 48 minutes over an average team, if the table had enough of its players to tell.
    margin: float | None = Field(None, allow_inf_nan=False, exclude_if=lambda given: given is None)
    adjustment: float = Field(ge=-20, le=20)  # added to the ratings, to match that margin
