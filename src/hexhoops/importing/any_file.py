"""Teams from whatever file a person brings: a team file, or a table of statistics."""

import re

from hexhoops.formats.parsing.source import Source
from hexhoops.formats.teams import read_team
from hexhoops.importing import Imported, Picks, teams_from_statistics
from hexhoops.importing.files.web_pages import is_web_page

_TOML = re.compile(rb"(?im)^\s*(\[\[?[\w ]+\]\]?\s*$|name\s*=)")


def read_teams(name: str, content: bytes, picks: Picks) -> Imported:
    """Tells the kind of file by its name or its start. The result and all errors can be pickled."""
    start = content[:4000].replace(b"\0", b"")  # which leaves UTF-16 readable enough
    start = start.replace(b"\r", b"\n")
    is_other = start.startswith(b"PK") or is_web_page(start.decode("ascii", "ignore"))
    if name.lower().endswith(".toml") or (_TOML.search(start) and not is_other):
        return Imported([read_team(Source.decode(name, content))], [])
    return teams_from_statistics(name, content, picks)
