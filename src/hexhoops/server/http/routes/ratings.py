"""The sums behind an imported player's ratings."""

from fastapi import APIRouter

from hexhoops.formats.statistics import Basis, Statistics
from hexhoops.importing.ratings.recipes import Working, workings
from hexhoops.server.protocol.requests import Request

router = APIRouter(prefix="/ratings")


class ImportedPlayer(Request):
    """A player's `statistics` and his team's `basis`, as the team holds them."""

    statistics: Statistics
    basis: Basis


@router.post("/workings")
def work_out_ratings(player: ImportedPlayer) -> list[Working]:
    """How an import makes each rating of these. Nothing is stored."""
    return workings(player.statistics, player.basis)
