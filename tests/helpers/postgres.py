"""A PostgreSQL server of one's own, on a free loopback port."""

import os
import secrets
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path

import psycopg

_IS_ROOT = hasattr(os, "geteuid") and os.geteuid() == 0


def programs():
    """The folder of PostgreSQL's programs, which Debian keeps off the PATH. None if it has none."""
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].parent if found else None


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    """`with Postgres() as postgres:`, and then `postgres.new_database()` gives a URL."""

    def __init__(self, *settings):
        self._settings = ["listen_addresses=127.0.0.1", *settings]

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="hexhoops-postgres-"))
        if _IS_ROOT:  # as whom PostgreSQL refuses to run
            shutil.chown(self.folder, "postgres")
        self._run("initdb", "--no-sync", "--username=hoops", "--auth=trust", "--encoding=UTF8")
        self.port = free_port()  # only now, or another test could take it during initdb
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self.folder)

    @property
    def pid(self):
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def start(self):
        settings = [f"port={self.port}", *self._settings, "unix_socket_directories="]
        options = " ".join(f"-c {setting}" for setting in settings)
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log", "-o", options)

    def stop(self):
        """At once and without a checkpoint, as in a crash."""
        self._run("pg_ctl", "stop", "--mode=immediate")

    def new_database(self):
        name, server = f"hoops_{secrets.token_hex(4)}", f"postgresql://hoops@127.0.0.1:{self.port}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"

    def _run(self, program, *arguments):
        subprocess.run(
            [programs() / program, "--pgdata", self.folder / "data", *arguments],
            user="postgres" if _IS_ROOT else None,
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            timeout=120,
            check=True,
        )
