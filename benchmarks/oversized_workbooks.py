"""The CPU time and peak memory in which `hexhoops teams import` refuses oversized files.

Run it as `PYTHONPATH=tests python benchmarks/oversized_workbooks.py [FILE…]`, on Linux.
"""

import subprocess
import sys
import tempfile
from pathlib import Path

from helpers.web_pages import OVERSIZED_PAGES
from helpers.workbooks import OVERSIZED

TIMES_THE_LIMIT = 8
# The command reports on itself, since a child's peak in `wait4` starts at this process's.
_MEASURED = """
import atexit, re, runpy, time
peak = lambda: int(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1]) // 1000
atexit.register(lambda: print(f"{time.process_time():5.2f} s {peak():4} MB"))
runpy.run_module("hexhoops", run_name="__main__")
"""


def measure(name: str, path: Path) -> None:
    """Prints one line: the shape, its costs and the refusal."""
    command = [sys.executable, "-c", _MEASURED, "teams", "import", "--json", str(path)]
    run = subprocess.run(command, capture_output=True, text=True, timeout=600, check=False)
    cause = run.stderr.partition(": ")[2].partition(";")[0].strip() if run.returncode else "read"
    print(f"{name:32} {run.stdout.splitlines()[-1]}  {cause:.60}", flush=True)


if __name__ == "__main__":
    for given in map(Path, sys.argv[1:]):
        measure(given.name, given)
    with tempfile.TemporaryDirectory() as folder:
        for kind, shapes in (("xlsx", OVERSIZED), ("html", OVERSIZED_PAGES)):
            for shape, (make, _) in shapes.items():
                path = Path(folder) / f"shape.{kind}"
                path.write_bytes(make(TIMES_THE_LIMIT))
                measure(f"{kind}: {shape}", path)
