"""Fills the template of a study. Every name is escaped on the way in."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.metadata import version
from math import ceil
from pathlib import Path
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined

from hexhoops.coaches.loading import short_name
from hexhoops.errors import FileError
from hexhoops.formats.rulesets import default_ruleset
from hexhoops.lab.breakdown import rows_of
from hexhoops.lab.estimates import Estimate, spelled_interval, spelled_rate
from hexhoops.lab.measures import MEASURES, Measure
from hexhoops.lab.report import occurrences, shot_chart
from hexhoops.lab.report.examples import Examples
from hexhoops.lab.studies import Study, Sweep, warnings_of
from hexhoops.lab.variations import changes

_EXAMPLES = 3  # of each ending and each rule, shared out among a study's variants


class Report:
    """A study's report. Its examples link to the free board of the `server` at this origin."""

    def __init__(self, path: Path, study: Study, server: str) -> None:
        self._path = path
        self._study = study
        self._server = server
        self.examples = Examples(ceil(_EXAMPLES / len(study.sides_by_variant())))

    def write(self) -> None:
        """Writes it, once `examples` has been given the study's games."""
        try:
            self._path.write_text(self._page(), encoding="utf-8")
        except OSError as error:
            raise FileError(f"{self._path}: cannot be written: {error.strerror}") from None

    def _page(self) -> str:
        study, series = self._study, self._study.series[0]
        context: dict[str, Any] = {
            "study": study,
            "series": series,
            "changed": changes(default_ruleset(), series.config.rules),
            "warnings": warnings_of(study),
            "examples": self.examples,
            "server": self._server,
        }
        if isinstance(study, Sweep):
            from hexhoops.lab.report.plots import plot  # Altair takes a second to load

            context["plot"] = plot
        return _templates().get_template(f"{type(study).__name__.lower()}.html").render(context)


@dataclass(frozen=True)
class Gauge:
    """A scale that holds a measure's wanted range and some values, with room at each end."""

    start: float
    end: float

    def at(self, value: float) -> str:
        """Where a value lies on the scale, as a CSS percentage."""
        return f"{min(max((value - self.start) / (self.end - self.start), 0), 1):.1%}"


def gauge(measure: Measure, *estimates: Estimate) -> Gauge:
    """A scale wide enough for a measure's wanted range and these estimates."""
    most = measure.most or 3 * measure.least
    values = [measure.least, most, *(e.value for e in estimates if e.value is not None)]
    margin = (max(values) - min(values)) * 0.4
    return Gauge(min(values) - margin, max(values) + margin)


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("hexhoops.lab.report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals |= {
        "MEASURES": MEASURES,
        "gauge": gauge,
        "occurrences": occurrences,
        "rows_of": rows_of,
        "shot_chart": shot_chart,
        "version": version("hexhoops"),
    }
    templates.filters |= {
        "coach": short_name,
        "interval": spelled_interval,
        "number": "{:,}".format,
        "rate": spelled_rate,
        "toml": json.dumps,
    }
    return templates
