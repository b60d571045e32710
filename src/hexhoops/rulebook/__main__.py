import argparse
from pathlib import Path

from hexhoops.rulebook.docs import write_docs

if __name__ == "__main__":
    parser = argparse.ArgumentParser(
        prog="python -m hexhoops.rulebook", description="Write rules.md and its pictures."
    )
    parser.add_argument("folder", type=Path, help="the project's docs folder")
    write_docs(parser.parse_args().folder)
