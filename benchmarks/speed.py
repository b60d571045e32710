"""Measures the engine beside other Python game engines: `make bench`.

Every workload has a process of its own. They take turns in short slices and count CPU time, so
that whatever else the machine does weighs on all alike. Status 1 means that a target was missed.
"""

import argparse
import os
import platform
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from statistics import median, quantiles

from rich.console import Console
from rich.progress import track
from rich.table import Table

Job = tuple[str, str]  # a kind of workload, and its game

OURS = ("duel", "street", "pro")
JOBS: list[Job] = [
    *[("play", game) for game in ("duel", "pro", "street", "catanatron", "chess")],
    *[("copy", game) for game in ("chess", "catanatron", "street")],
    ("copy late", "street"),
    ("play early", "street"),
    ("play late", "street"),
    *[("env", game) for game in ("chess", "street")],
]
# The first job's rate must be at least so many times the second's.
TARGETS: list[tuple[Job, Job, float]] = [
    (("play", "street"), ("play", "catanatron"), 1.5),
    (("copy", "street"), ("copy", "catanatron"), 1.0),
    (("play late", "street"), ("play early", "street"), 0.9),
    (("copy late", "street"), ("copy", "street"), 0.9),
    (("env", "street"), ("env", "chess"), 5.0),
]


def measure(peers_python: str, rounds: int) -> dict[Job, list[float]]:
    """Each job's rate in each round."""
    rates: dict[Job, list[float]] = {job: [] for job in JOBS}
    with ExitStack() as stack:
        workers = {job: stack.enter_context(_worker(job, peers_python)) for job in JOBS}
        for job, worker in workers.items():
            _slice(job, worker)  # so that none is still starting while another is timed
        for _ in track(range(rounds), "Measuring", console=Console(stderr=True)):
            for job, worker in workers.items():
                rates[job].append(_slice(job, worker))
    return rates


def _worker(job: Job, peers_python: str) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [
            sys.executable if job[1] in OURS else peers_python,
            str(Path(__file__).with_name("workloads.py")),
            *job,
        ],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        # Idle BLAS threads would count as CPU time.
        env=os.environ | {"OPENBLAS_NUM_THREADS": "1", "PYGAME_HIDE_SUPPORT_PROMPT": "1"},
    )


def _slice(job: Job, worker: subprocess.Popen[str]) -> float:
    assert worker.stdin
    assert worker.stdout
    print(file=worker.stdin, flush=True)
    answer = worker.stdout.readline()
    if not answer:
        sys.exit(f"The workload {' '.join(job)} failed; its messages are above.")
    done, seconds = answer.split()
    return int(done) / float(seconds)


def report(rates: dict[Job, list[float]]) -> bool:
    """Prints the medians, and returns whether every target is met."""
    figures = Table("Workload", "Game", "A second", "µs each")
    for (kind, game), samples in rates.items():
        figures.add_row(kind, game, f"{median(samples):,.0f}", f"{1e6 / median(samples):,.1f}")
    targets = Table("Rate of", "Against", "Times", "Quartiles", "Target")
    all_met = True
    for job, other, least in TARGETS:
        ratios = [a / b for a, b in zip(rates[job], rates[other], strict=True)]
        low, middle, high = quantiles(ratios, n=4)
        all_met = all_met and middle >= least
        verdict = f"{least} {'met' if middle >= least else 'MISSED'}"
        names = (" ".join(job), " ".join(other))
        targets.add_row(*names, f"{middle:.2f}", f"{low:.2f}–{high:.2f}", verdict)
    Console(width=100).print(figures, targets)
    return all_met


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers_python", help="a Python that has benchmarks/peers.txt installed")
    parser.add_argument("--rounds", type=int, default=15, choices=range(2, 100), metavar="N")
    arguments = parser.parse_args()
    subprocess.run([sys.executable, "-m", "hexhoops", "--version"], check=True)
    print(f"Python {platform.python_version()} on {platform.system()} {platform.machine()}")
    sys.exit(0 if report(measure(arguments.peers_python, arguments.rounds)) else 1)


if __name__ == "__main__":
    main()
