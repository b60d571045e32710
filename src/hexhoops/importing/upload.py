"""The file being imported, the choices made about it, and what there is to say of it."""

from dataclasses import dataclass, field
from typing import Literal, Self

from hexhoops.errors import FileError
from hexhoops.formats.parsing.source import Source

Figures = Literal["averages", "totals"]
Option = Literal["season", "sheet", "figures"]

MAX_ROWS = 50_000
_MOST_NAMED = 6


@dataclass(frozen=True)
class Picks:
    """The person's answers, for a file that could be read in several ways."""

    season: str | None = None
    sheet: str | None = None
    figures: Figures | None = None
    team: str | None = None  # the name of the only one, or the one to keep of several
    columns: tuple[str, ...] = ()  # each as in "minutes=Spielzeit" or "minutes=7"


@dataclass(frozen=True)
class TableSample:
    """The top of a table, and the column that each place in it was taken for, if any."""

    headings: list[str]
    rows: list[list[str]]
    columns: list[str | None]


class ColumnsError(FileError):
    """The refusal of a table, with how its columns were taken and those that are `missing`."""

    def __init__(self, message: str, sample: TableSample, missing: list[str]) -> None:
        super().__init__(message)
        self.sample = sample
        self.missing = missing

    def __reduce__(self) -> tuple[type[Self], tuple[str, TableSample, list[str]]]:
        """So that it can come back from a worker process."""
        return type(self), (str(self), self.sample, self.missing)


class AmbiguousError(FileError):
    """A file that can be read once `option` is set to one of `choices`."""

    def __init__(self, message: str, option: Option, choices: list[str]) -> None:
        super().__init__(message)
        self.option = option
        self.choices = choices

    def __reduce__(self) -> tuple[type[Self], tuple[str, Option, list[str]]]:
        """So that it can come back from a worker process."""
        return type(self), (str(self), self.option, self.choices)


@dataclass
class Upload:
    """The file being imported, which gathers warnings and words its errors."""

    name: str
    picks: Picks
    warnings: list[str] = field(default_factory=list)
    code_page: str | None = None  # as which a file that is not Unicode was read
    sheet: str | None = None  # the one that was picked of several
    sample: TableSample | None = None

    def error(self, cause: str, line: int | None = None) -> FileError:
        """A refusal that names the file and the line."""
        return Source(self.name, "").error((), cause, line)

    def ambiguous(self, cause: str, option: Option, choices: list[str]) -> AmbiguousError:
        """A refusal that a choice for `option` would lift."""
        return AmbiguousError(str(self.error(cause)), option, choices)

    def note(self, warning: str) -> None:
        """Adds a warning that names the file."""
        self.warnings.append(str(self.error(warning)))

    def warn(self, cause: str, about: list[str]) -> None:
        """Adds a warning that lists the names in `about`, unless there are none."""
        if about:
            self.note(f"{cause}: {some_of(about)}")


def some_of(names: list[str]) -> str:
    """The first few names, and how many more there are."""
    names = [name[:60] for name in dict.fromkeys(names)]
    more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
    return ", ".join(names[:_MOST_NAMED]) + more
