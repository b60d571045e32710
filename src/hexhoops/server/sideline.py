"""What a room remembers besides its game."""

from pydantic import BaseModel, ConfigDict

from hexhoops.engine.players import Side
from hexhoops.server.messages import Orders


class Sideline(BaseModel):
    model_config = ConfigDict(frozen=True)

    orders: dict[Side, Orders] = {"home": Orders(), "away": Orders()}
    last_person: Side | None = None  # who made the latest choice that a person made
    undo_to: list[int] = []  # the game's length before each of theirs that can be taken back
    drive: str | None = None  # the follow-up that a Successful Dribble is to take
