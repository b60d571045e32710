"""Turns what a program passes into the exact types that compiled modules insist on."""

import os
from collections.abc import Mapping
from contextlib import suppress
from operator import index
from pathlib import Path
from typing import Any, SupportsIndex

from hexhoops.errors import HexHoopsError

AnyPath = str | os.PathLike[str]
Rules = AnyPath | Mapping[str, Any]
Seed = SupportsIndex | str


def integer(value: Any, what: str) -> int:
    """Any kind of integer, such as NumPy's, as an int."""
    try:
        return index(value)
    except TypeError:
        raise _refusal(value, what, "an integer") from None


def seed_of(value: Any) -> int | str:
    """Any kind of integer as an int. Anything else seeds by its text."""
    with suppress(TypeError):
        return index(value)
    return str(value)


def text(value: object, what: str) -> str:
    """Any kind of string as a str, or HexHoopsError."""
    if not isinstance(value, str):
        raise _refusal(value, what, "a string")
    return spelled(value)


def spelled(value: object) -> str:
    """Like `str`, but an enum's member that is a string gives its value and not its name."""
    return str.__str__(value) if isinstance(value, str) else str(value)


def path_of(value: object, what: str) -> str | Path:
    """Any kind of path. A string stays one, since it may be the name of something built in."""
    if not isinstance(value, str | os.PathLike):
        raise _refusal(value, what, "a string or a path")
    return spelled(value) if isinstance(value, str) else Path(value)


def plain(value: Any) -> Any:
    """Mappings, tuples, and NumPy's numbers and arrays, as a TOML parser would give them."""
    if isinstance(value, Mapping):
        return {spelled(key): plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    return value.tolist() if hasattr(value, "tolist") else value


def _refusal(value: object, what: str, wanted: str) -> HexHoopsError:
    return HexHoopsError(f"{what} must be {wanted}, not {value!r:.60}")
