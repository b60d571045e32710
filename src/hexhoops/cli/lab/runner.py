"""Runs a study at the terminal: checks, progress, Ctrl-C, and then the result."""

import json
import secrets
import signal
import sys
from collections.abc import Callable, Generator, Iterator
from contextlib import ExitStack, closing, contextmanager, redirect_stdout
from dataclasses import dataclass
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Protocol, TypeVar

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from hexhoops.cli.output_files import check_folder, check_output
from hexhoops.coaches.bot_process import ending_bots
from hexhoops.errors import CoachError, HexHoopsError
from hexhoops.formats.scoring_check import warn
from hexhoops.lab.breakdown import Pairing
from hexhoops.lab.game_files import GameFolder
from hexhoops.lab.running import play_here, play_in_processes
from hexhoops.lab.series import AbandonedGameError, Series
from hexhoops.lab.spreadsheet import Spreadsheet, game_rows, player_rows
from hexhoops.lab.studies import Study, built_in_pairings, tasks_of, warnings_of
from hexhoops.lab.tally import Result
from hexhoops.processes import usable_cores

if TYPE_CHECKING:
    from hexhoops.lab.report.pages import Report

S = TypeVar("S", bound=Study)

_EXTRAS = {"lab": ("altair", "jinja2", "scipy", "vl_convert"), "cluster": ("distributed",)}
_STOPPED = 128 + signal.SIGINT


def need(extra: str, what: str) -> None:
    """Raises HexHoopsError, naming `what` needs it, unless an optional extra is installed."""
    if not all(map(find_spec, _EXTRAS[extra])):
        raise HexHoopsError(f'{what} needs the {extra} extra: in a clone, pip install ".[{extra}]"')


def seed_or_new(seed: int | None) -> int:
    """The seed that was given, or else a random one."""
    return secrets.randbelow(1_000_000) if seed is None else seed


def pairings_of(wanted: bool, format_name: str, *teams: str | None) -> list[Pairing]:
    """All the built-in pairings if they are wanted, in which case no team may be named."""
    if wanted and any(teams):
        raise HexHoopsError("--all-pairings picks the teams: leave out --home-team and --away-team")
    return built_in_pairings(format_name) if wanted else []


class _Recorder(Protocol):
    """Something that is given each game once its round is complete."""

    def add(self, series: Series, result: Result) -> None: ...


@dataclass(frozen=True)
class StudyRunner:
    """Where to play, and what to write. All of it is checked before the first game."""

    jobs: int | None
    cluster: str | None
    as_json: bool
    report: Path | None
    csv: Path | None
    player_csv: Path | None
    save: Path | None
    board_url: str | None
    decision_seconds: float = 0  # for each decision of a bot; 0 is no limit

    def __post_init__(self) -> None:
        if self.cluster is not None:
            need("cluster", "--cluster")
            if self.jobs:
                raise HexHoopsError("--jobs is for this machine, and does not go with --cluster")
        if self.report:
            need("lab", "--report")
            check_output(self.report, ".html", ".htm")
        for path in filter(None, (self.csv, self.player_csv)):
            check_output(path, ".csv")
        if self.csv and self.player_csv and self.csv.resolve() == self.player_csv.resolve():
            raise HexHoopsError("--csv and --player-csv need a file each")
        if self.save:
            check_folder(self.save)

    def run(self, study: S, rounds: int, show: Callable[[S], None]) -> None:
        """Plays a study, prints it with `show` or as JSON, and writes the files asked for."""
        report = self._report_of(study)
        # Whatever a bot prints goes to stderr, so that stdout holds the result alone.
        with redirect_stdout(sys.stderr), ending_bots():
            for series in study.series:
                # A wrong name fails here, before any progress is shown.
                series.coaches(1, self.decision_seconds)
            warn(warnings := warnings_of(study))
            try:
                played = self._play(study, rounds, report)
            except AbandonedGameError as error:
                raise CoachError(f"{error}\n{_keep(error)}") from None
        stopped, size = played < rounds, len(study.series)
        if stopped:
            typer.echo(f"Stopped after {played * size} of {rounds * size} games.", err=True)
        if played:
            if self.as_json:
                more = {"warnings": warnings, "interrupted": stopped}
                typer.echo(json.dumps(study.as_data() | more))
            else:
                show(study)
            if self.save:
                replay = "To replay one, run `hexhoops` and drop it on the Games page."
                typer.echo(f"The games are in {self.save}. {replay}", err=True)
            if report:
                report.write()
                typer.echo(f"The report is in {self.report}", err=True)
        if stopped:
            raise typer.Exit(_STOPPED)

    def _report_of(self, study: Study) -> "Report | None":
        if not self.report:
            if self.board_url is not None:
                raise HexHoopsError("--board-url is for the links in a report, so needs --report")
            return None
        from hexhoops.lab.report.pages import Report
        from hexhoops.server.http.site import USUAL_PORT, Site, origin_of

        usual = f"http://{Site().local_address(USUAL_PORT)}"
        server = usual if self.board_url is None else origin_of(self.board_url, "--board-url")
        return Report(self.report, study, server)

    def _recorders(self, stack: ExitStack, report: "Report | None") -> Iterator[_Recorder]:
        for path, rows_of in ((self.csv, game_rows), (self.player_csv, player_rows)):
            if path:
                yield stack.enter_context(closing(Spreadsheet(path, rows_of)))
        if self.save:
            yield GameFolder(self.save)
        if report:
            yield report.examples

    def _play(self, study: Study, rounds: int, report: "Report | None") -> int:
        """Returns how many rounds were finished, which Ctrl-C makes fewer."""
        played, total = 0, rounds * len(study.series)
        columns = (*Progress.get_default_columns(), MofNCompleteColumn())
        with ExitStack() as stack:
            results = stack.enter_context(closing(self._results(study, rounds)))
            progress = stack.enter_context(Progress(*columns, console=Console(stderr=True)))
            progress_bar = progress.add_task("Playing", total=total)
            recorders = list(self._recorders(stack, report))
            try:
                while played < rounds:
                    finished = []
                    for _ in study.series:
                        finished.append(next(results))
                        progress.advance(progress_bar)
                    with _ctrl_c_postponed():
                        study.add(finished)
                        played += 1
                        for series, result in zip(study.series, finished, strict=True):
                            for recorder in recorders:
                                recorder.add(series, result)
            except KeyboardInterrupt:
                pass
        return played

    def _results(self, study: Study, rounds: int) -> Generator[Result, None, None]:
        tasks, seconds = tasks_of(study, rounds), self.decision_seconds
        jobs = min(self.jobs or usable_cores(), rounds * len(study.series))
        if self.cluster is not None:
            from hexhoops.lab.cluster import play_on_cluster

            yield from play_on_cluster(tasks, self.cluster, seconds)
        elif jobs == 1:
            yield from play_here(tasks, seconds)
        else:
            yield from play_in_processes(tasks, jobs, seconds)


@contextmanager
def _ctrl_c_postponed() -> Iterator[None]:
    """Holds Ctrl-C back until the block ends, so that no round is half counted."""
    pressed = []
    before = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
    if pressed:
        raise KeyboardInterrupt


def _keep(error: AbandonedGameError) -> str:
    """Writes the abandoned game, and says how to see the failure again."""
    path = Path(f"abandoned-seed-{error.seed}-game-{error.number}.json")
    try:
        path.write_text(error.record.to_json(), encoding="utf-8")
    except OSError as failure:
        return f"The game could not be written to {path}: {failure.strerror}"
    view = f'hexhoops.View(hexhoops.Game.load("{path}"), seed={error.view_seed})'
    return f"The game up to that decision is in {path}. The coach was given:\n    {view}"
