"""Refusals that have an HTTP status of their own. Any other HexHoopsError is a 422."""

from hexhoops.errors import HexHoopsError


class NotFoundError(HexHoopsError):
    """No such game or lesson."""


class StaleError(HexHoopsError):
    """The game has moved on since the request was made."""


class StorageError(HexHoopsError):
    """The database cannot be opened, read or written."""


STATUS_CODES: dict[type[HexHoopsError], int] = {
    NotFoundError: 404,
    StaleError: 409,
    StorageError: 503,
}
