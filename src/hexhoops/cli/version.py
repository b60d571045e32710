import typer

from hexhoops.engine import machine


def show_version(asked: bool) -> None:
    """pip hides a build's warnings, so this is where a missing C compiler shows."""
    if asked:
        from importlib.metadata import version

        build = "plain Python" if machine.__file__.endswith(".py") else "compiled"
        typer.echo(f"hexhoops {version('hexhoops')} ({build})")
        raise typer.Exit
