"""Turns a file as people save it into checked data, or into one message: file, place, cause."""

import codecs
import json
import re
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from importlib.resources import files
from math import inf
from pathlib import Path
from typing import Any, TypeVar

from charset_normalizer import from_bytes
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from hexhoops.errors import FileError, NewerVersionError
from hexhoops.formats.parsing.error_messages import better_key, cause_of, toml_advice
from hexhoops.formats.parsing.error_messages import did_you_mean as did_you_mean
from hexhoops.formats.parsing.locating import Place as Place
from hexhoops.formats.parsing.locating import line_of

DATA = Path(str(files("hexhoops") / "data"))
MAX_FILE_BYTES = 64_000_000  # a game of 200 possessions of 100 seconds comes to less than half

M = TypeVar("M", bound=BaseModel)

# The first that fits counts. Mac Roman fits all, with the five bytes that Windows leaves unused.
_ENCODINGS = ["utf_8", "utf_16", "cp1252", "mac_roman"]
_TRUTH = re.compile(r"(?im)^[ \t]*[\w.]+ *= *(true|false)\b")
_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
# Keys that tell one kind of TOML file from another.
_SIGNS = {
    "scenario": {"ball", "play", "expect"},
    "team": {"name", "lineups"},
    "ruleset": {"published", "readings", "grades", "clock", "setup", "shot", "mistake"},
}


class Table(BaseModel):
    """A table in a file. Unknown keys are errors, and `true` or `"3"` is never a number."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, serialize_by_alias=True)


class PlaceError(ValueError):
    """Raised by a table's validator, to blame one of the keys below it."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place = place


class NewerFormatError(PlaceError):
    """Blames a version that is higher than any that we can read."""


def read_bytes(path: str | Path) -> bytes:
    """A file's content, cut one byte past the size limit, so that a huge file is never loaded."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise FileError(f"{path}: cannot be read: {error.strerror}") from None


@dataclass(frozen=True)
class Source:
    """A file's name and text, with the parsers and checks whose errors point into it."""

    name: str
    text: str
    encoding: str = "utf_8"  # as it was saved

    @classmethod
    def read(cls, path: str | Path) -> "Source":
        """The file at a path."""
        return cls.decode(str(path), read_bytes(path))

    @classmethod
    def decode(cls, name: str, content: bytes) -> "Source":
        """The text in a file's bytes, with one kind of line end and one spelling of accents."""
        if len(content) > MAX_FILE_BYTES:
            raise FileError(f"{name}: is larger than {MAX_FILE_BYTES // 1_000_000} MB")
        content = content.removeprefix(codecs.BOM_UTF8)
        # Which looks most like a language is no guide to a table of names and numbers.
        fitting = from_bytes(
            content, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False
        )
        found = min(fitting, key=lambda each: _ENCODINGS.index(each.encoding))
        if "\0" in str(found):
            raise FileError(f"{name}: is not a text file; save it as UTF-8")
        text = re.sub(r"\r+\n?", "\n", str(found)).rstrip("\x1a")  # DOS ends a file with Ctrl-Z
        return cls(name, unicodedata.normalize("NFC", text), found.encoding)

    def error(self, place: Place, cause: str, line: int | None = None) -> FileError:
        """An error that names this file, the line, the keys that lead to `place`, and the cause."""
        line = line or (line_of(self.text, place) if place else None)
        where = [self.name, f"line {line}" if line else "", _spelled(place)]
        return FileError(_printable(f"{', '.join(filter(None, where))}: {cause}"))

    @contextmanager
    def locating(self, within: Place = ()) -> Iterator[None]:
        """Turns a PlaceError into this file's error. `within` leads to the table that raised it."""
        try:
            yield
        except PlaceError as raised:
            raise self._refusal(within, raised) from None

    def tables(self, what: str) -> dict[str, Any]:
        """The tables of a ruleset, team or scenario, unless the file is of another kind."""
        tables = self.toml()
        kinds = [kind for kind, keys in _SIGNS.items() if keys & tables.keys()]
        if kinds and what not in kinds:
            raise self.error((), f"this looks like a {kinds[0]} file, but a {what} is needed here")
        return tables

    def toml(self) -> dict[str, Any]:
        """The file's tables, with every key in lower case."""
        try:
            tables: dict[str, Any] = self.tidied(_parsed(self.text + "\n"))
        except FileError:
            raise
        except tomllib.TOMLDecodeError as error:
            raise self._toml_error(str(error)) from None
        except (ValueError, RecursionError):
            raise self.error((), "not valid TOML: a value is too long or too deep") from None
        return tables

    def json(self, what: str = "game") -> object:
        """The content of a game or league file, not yet checked."""
        try:
            return json.loads(self.text, object_pairs_hook=self._without_repeats)
        except FileError:
            raise
        except json.JSONDecodeError as error:
            if not self.text.lstrip().startswith("{"):
                cause = f"this is not a Hex Hoops {what}, which is a JSON file"
                raise self.error((), cause) from None
            cause = f"not valid JSON at column {error.colno}: {error.msg.removesuffix(' at')}"
            if not self.text.rstrip().endswith("}"):
                cause += "; the file seems to be cut short"
            raise self.error((), cause, error.lineno) from None
        except (ValueError, RecursionError):
            raise self.error((), "not valid JSON: a value is too long or too deep") from None

    def check(self, model: type[M], data: object, within: Place = (), context: object = None) -> M:
        """The data as a model, or else a FileError for its first fault."""
        try:
            return model.model_validate(data, context=context)
        except ValidationError as failure:
            raise self.explain(model, failure, within) from None

    def explain(
        self, model: type[BaseModel], failure: ValidationError, within: Place = ()
    ) -> FileError:
        """The one error, out of all that pydantic found, that says what to mend."""
        schema = model.model_json_schema(by_alias=True)

        def is_unknown_key(error: ErrorDetails) -> bool:
            # TOML puts a key that follows [players] into that table, where it is no player.
            strayed = error["loc"][-1:] == ("[key]",) and error["loc"][-2] in schema["properties"]
            return strayed or error["type"] in _UNKNOWN_KEY

        def is_newer(error: ErrorDetails) -> bool:
            return isinstance(error.get("ctx", {}).get("error"), NewerFormatError)

        # A newer version explains unknown keys, and a misspelled key explains a missing one.
        error = max(failure.errors(), key=lambda error: (is_newer(error), is_unknown_key(error)))
        place = tuple(part for part in error["loc"] if part != "[key]")
        if is_unknown_key(error):
            return self.error(within + place, "unknown key" + better_key(schema, place))
        raised = error.get("ctx", {}).get("error")
        if isinstance(raised, PlaceError):
            return self._refusal(within + place, raised)
        return self.error(within + place, cause_of(error, schema, place))

    def _refusal(self, within: Place, raised: PlaceError) -> FileError:
        error = self.error(within + raised.place, str(raised))
        return NewerVersionError(str(error)) if isinstance(raised, NewerFormatError) else error

    def _without_repeats(self, pairs: list[tuple[str, object]]) -> dict[str, object]:
        """JSON's parsers let the last of two equal keys win, while a person reads the first."""
        table = dict(pairs)
        if len(table) < len(pairs):
            [(key, _)] = Counter(key for key, _ in pairs).most_common(1)
            raise self.error((), f'"{key[:40]}" is given twice in one table')
        return table

    def _toml_error(self, message: str) -> FileError:
        if self.text.lstrip().startswith("{"):
            return self.error((), "this looks like JSON, such as a game, but TOML is needed here")
        cause, _, where = message.lower().rpartition(" (at ")
        found = re.match(r"line (\d+), column (\d+)", where)
        if not found:
            return self.error((), f"not valid TOML: it ends too soon ({cause})")
        line = int(found[1])
        text = self.text.split("\n")[line - 1].strip(" \t")
        cause += toml_advice(cause, text[:200])
        return self.error(
            (), f"not valid TOML at column {found[2]} of `{text[:60]}`: {cause}", line
        )

    def tidied(self, value: Any, place: Place = ()) -> Any:
        """Tables with every key in lower case."""
        if isinstance(value, list):
            return [self.tidied(item, (*place, n)) for n, item in enumerate(value)]
        if isinstance(value, int) and value.bit_length() > 64:
            raise self.error(place, "is far too large")
        if not isinstance(value, dict):
            return value
        lowered = {}
        for key, item in value.items():
            if key.strip().lower() in lowered:
                raise self.error((*place, key), "given twice")
            lowered[key.strip().lower()] = self.tidied(item, (*place, key))
        return lowered


def _parsed(text: str) -> dict[str, Any]:
    """TOML has only true and false, and people also write True and FALSE."""
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError:
        return tomllib.loads(_TRUTH.sub(lambda found: found[0].lower(), text))


def _spelled(place: Place) -> str:
    words = [f" entry {part + 1}" if isinstance(part, int) else f".{part[:40]}" for part in place]
    return re.sub(r"(entry \d+)\.", r"\1, ", "".join(words)).lstrip(".")


def _printable(message: str) -> str:
    """A file's own text must not break the message's line, or steer a terminal."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in message)
