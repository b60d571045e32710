"""Keeps each game of a study as a game file."""

import re
from itertools import count
from pathlib import Path

from hexhoops.errors import FileError
from hexhoops.lab.series import Series
from hexhoops.lab.tally import Result

_LONGEST_VARIANT = 60  # a swept list may be longer than a file's name can be


class GameFolder:
    """A folder for games, made for the first of them. No file in it is ever replaced."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def add(self, series: Series, result: Result) -> None:
        """Writes a game, unless it is there. If another has its name, it gets a number too."""
        match = series.replay(result.number, result.lines)
        content = series.record(match).to_json().encode()
        variant = "_".join(re.findall(r"[\w.=-]+", series.variant))[:_LONGEST_VARIANT]
        stem = f"seed-{series.seed}-game-{result.number:04}{variant and f'-{variant}'}"
        for copy in count(1):
            path = self._path / f"{stem}{f'({copy})' if copy > 1 else ''}.hexhoops.json"
            try:
                if not path.exists():
                    self._path.mkdir(parents=True, exist_ok=True)
                    path.write_bytes(content)
                    return
                if path.read_bytes() == content:
                    return
            except OSError as error:
                raise FileError(f"{path}: cannot be written: {error.strerror}") from None
