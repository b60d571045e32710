"""Turns a file as people save it into checked data, or into one message: file, place, cause."""

import codecs
import json
import re
import tomllib
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails

from hexhoops.errors import FileError

DATA = Path(str(files("hexhoops") / "data"))
MAX_FILE_BYTES = 20_000_000

Place = tuple[str | int, ...]
M = TypeVar("M", bound=BaseModel)


class Table(BaseModel):
    """A table in a file. Unknown keys are errors, and `true` or `"3"` is never a number."""

    model_config = ConfigDict(extra="forbid", frozen=True, strict=True, serialize_by_alias=True)


class PlaceError(ValueError):
    """Raised by a table's validator, to blame one of the keys below it."""

    def __init__(self, place: Place, cause: str) -> None:
        super().__init__(cause)
        self.place = place


@dataclass(frozen=True)
class Source:
    """A file's name and text."""

    name: str
    text: str

    @classmethod
    def read(cls, path: str | Path) -> "Source":
        try:
            with Path(path).open("rb") as file:
                return cls.decode(str(path), file.read(MAX_FILE_BYTES + 1))
        except OSError as error:
            raise FileError(f"{path}: cannot be read: {error.strerror}") from None

    @classmethod
    def decode(cls, name: str, content: bytes) -> "Source":
        if len(content) > MAX_FILE_BYTES:
            raise FileError(f"{name}: is larger than {MAX_FILE_BYTES // 1_000_000} MB")
        wide = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
        try:
            text = content.decode("utf-16" if wide else "utf-8-sig")
        except UnicodeDecodeError:
            text = content.decode("cp1252", errors="replace")
        text = unicodedata.normalize("NFC", re.sub(r"\r+\n?", "\n", text)).rstrip("\x1a")
        if "\0" in text:
            raise FileError(f"{name}: is not a text file; save it as UTF-8")
        return cls(name, text)

    def error(self, place: Place, cause: str, line: int | None = None) -> FileError:
        line = line or self._line_of(place)
        where = [self.name, f"line {line}" if line else "", _spelled(place)]
        return FileError(f"{', '.join(filter(None, where))}: {cause}")

    def toml(self) -> dict[str, Any]:
        """The file's tables, with every key in lower case."""
        try:
            tables: dict[str, Any] = self._lower_keys(tomllib.loads(self.text), ())
        except (ValueError, RecursionError) as error:
            if isinstance(error, FileError):
                raise
            raise self._toml_error(error) from None
        return tables

    def json(self) -> object:
        try:
            return json.loads(self.text)
        except json.JSONDecodeError as error:
            cause = f"not valid JSON at column {error.colno}: {error.msg}"
            raise self.error((), cause, error.lineno) from None
        except (ValueError, RecursionError):
            raise self.error((), "not valid JSON: a value is too long or too deep") from None

    def check_version(self, tables: dict[str, Any], newest: int, what: str) -> None:
        version = tables.get("version")
        if isinstance(version, int) and version > newest:
            raise self.error(
                ("version",),
                f"this {what} comes from a newer version of Hex Hoops (format {version}; this "
                f"one reads up to {newest}). Update Hex Hoops to open it",
            )

    def check(self, model: type[M], data: object) -> M:
        try:
            return model.model_validate(data)
        except ValidationError as failure:
            raise self.explain(model, failure) from None

    def explain(self, model: type[BaseModel], failure: ValidationError) -> FileError:
        # A misspelled key also makes the right one missing; the misspelling is the cause.
        error = min(failure.errors(), key=lambda error: error["type"] not in _UNKNOWN_KEY)
        place = tuple(part for part in error["loc"] if part != "[key]")
        raised = error.get("ctx", {}).get("error")
        if isinstance(raised, PlaceError):
            place += raised.place
        if error["type"] in _UNKNOWN_KEY:
            return self.error(place, "unknown key" + _better_key(model, place))
        return self.error(place, str(raised) if raised else _cause(error))

    def _toml_error(self, error: Exception) -> FileError:
        found = re.fullmatch(r"(.*) \(at line (\d+), column (\d+)\)", str(error))
        if not found:
            cause = "a value is nested too deeply" if type(error) is RecursionError else error
            return self.error((), f"not valid TOML: {cause}")
        line = int(found[2])
        text = self.text.split("\n")[line - 1].strip()
        hint = "; use straight quotes" if re.search("[\u2018\u2019\u201c\u201d]", text) else ""
        cause = f"not valid TOML at column {found[3]} of `{text[:60]}`: {found[1].lower()}{hint}"
        return self.error((), cause, line)

    def _lower_keys(self, value: Any, place: Place) -> Any:
        if isinstance(value, list):
            return [self._lower_keys(item, (*place, n)) for n, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        lowered = {}
        for key, item in value.items():
            if key.lower() in lowered:
                raise self.error((*place, key), "given twice")
            lowered[key.lower()] = self._lower_keys(item, (*place, key))
        return lowered

    def _line_of(self, place: Place) -> int | None:
        """Finds each key of the place after the one before it. TOML readers keep no positions."""
        code = re.sub(r"(?m)^\s*#.*", lambda comment: "\n" * comment[0].count("\n"), self.text)
        offset = None
        for depth, part in enumerate(place):
            if isinstance(part, str):
                key = rf"(?<![\w-]){re.escape(part)}\"?\s*[=:.\]]"
                found = re.compile(key, re.IGNORECASE).search(code, offset or 0)
            else:
                header = rf"\[\[\s*{re.escape(str(place[depth - 1]))}\s*\]\]"
                headers = list(re.finditer(header, code, re.IGNORECASE))
                if part >= len(headers):
                    return None
                found = headers[part]
            if not found:
                break
            offset = found.start()
        one_line = "\n" not in code.strip()
        return None if offset is None or one_line else code.count("\n", 0, offset) + 1


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    close = get_close_matches(word.lower(), list(choices), n=1)
    return f'; did you mean "{close[0]}"?' if close else ""


_UNKNOWN_KEY = ("extra_forbidden", "unexpected_keyword_argument")
_EXPECTED = {
    "int_type": "a whole number",
    "bool_type": "true or false",
    "string_type": "text in quotes",
    "list_type": "a list in square brackets",
    "dict_type": "a table",
    "model_type": "a table",
}


def _spelled(place: Place) -> str:
    words = [f" entry {part + 1}" if isinstance(part, int) else f".{part}" for part in place]
    return re.sub(r"(entry \d+)\.", r"\1, ", "".join(words)).lstrip(".")


def _cause(error: ErrorDetails) -> str:
    if error["type"] == "missing":
        return "is missing"
    if error["type"] in ("too_short", "too_long"):
        context = error["ctx"]
        bound = "least" if "min_length" in context else "most"
        limit = context.get("min_length", context.get("max_length"))
        return f"has {context['actual_length']} entries, but needs at {bound} {limit}"
    expected = _EXPECTED.get(error["type"])
    cause = f"must be {expected}" if expected else re.sub(r"^\w+ should", "must", error["msg"])
    cause = cause.replace("greater than or equal to", "at least")
    cause = cause.replace("less than or equal to", "at most")
    given = json.dumps(error["input"], default=str, ensure_ascii=False)
    return f"{cause}, not {given}" if len(given) <= 40 else cause


def _better_key(model: type[BaseModel], place: Place) -> str:
    """Suggests a key of the same table, or else the table where this key belongs."""
    schema = model.model_json_schema(by_alias=True)

    def keys(table: dict[str, Any]) -> dict[str, Any]:
        return _resolved(schema, table).get("properties", {})  # type: ignore[no-any-return]

    table = schema
    for part in place[:-1]:
        table = _resolved(schema, table)
        table = (
            keys(table).get(str(part))
            or table.get("items")
            or table.get("additionalProperties")
            or {}
        )
    wrong = str(place[-1])
    homes = [name for name, inner in keys(schema).items() if wrong in keys(inner)]
    if homes:
        return f"; it belongs under [{homes[0]}]"
    if wrong in keys(schema):
        return "; it belongs at the top of the file, before any [table]"
    listed = f"; the keys here are {', '.join(keys(table))}" if keys(table) else ""
    return did_you_mean(wrong, keys(table)) or listed


def _resolved(schema: dict[str, Any], table: dict[str, Any]) -> dict[str, Any]:
    table = table.get("anyOf", [table])[0]
    if "$ref" in table:
        table = schema["$defs"][table["$ref"].split("/")[-1]]
    return table
