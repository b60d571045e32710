"""`hexhoops serve`."""

from typing import Annotated

import typer

from hexhoops.cli.lab.options import DecisionSeconds
from hexhoops.cli.storage_options import Data, DatabaseUrl
from hexhoops.coaches.bot import DECISION_SECONDS


def serve(
    host: Annotated[
        str, typer.Option(help="Where to listen. 0.0.0.0 shares the server, and :: on IPv6 too.")
    ] = "127.0.0.1",
    port: Annotated[
        int | None, typer.Option(min=0, max=65535, help="Else 8024, or a free one if it is taken.")
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(help="Share the server at this address, through a reverse proxy or tunnel."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Open no browser.")] = False,
    coach: Annotated[
        list[str] | None, typer.Option(help="Offer a bot as an opponent: my_bot.py:MyCoach.")
    ] = None,
    decision_seconds: DecisionSeconds = DECISION_SECONDS,
    seed: Annotated[
        int | None, typer.Option(help="Roll the same dice on every run, for tests.")
    ] = None,
) -> None:
    """Start the server and open the game in the browser."""
    from hexhoops.server.http.site import Site, host_of, origin_of
    from hexhoops.server.launch import launch
    from hexhoops.server.limits import Limits
    from hexhoops.server.storage.locations import open_database

    site = Site(host_of(host), None if public_url is None else origin_of(public_url))
    stored, limits = open_database(data, database), Limits(decision_seconds=decision_seconds)
    launch(site, port, stored, coach or [], limits, seed, not no_browser, typer.echo)
