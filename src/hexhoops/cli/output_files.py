"""Files that commands write."""

import os
import tempfile
from pathlib import Path

from hexhoops.errors import FileError


def check_output(path: Path, *suffixes: str) -> None:
    """Refuses a path that cannot be written, or whose suffix suggests a ruleset or the like."""
    if path.suffix.lower() not in suffixes:
        raise FileError(f"{path}: this file's name must end in {suffixes[0]}")
    try:
        if not path.parent.is_dir():
            raise FileError(f"{path}: cannot be written: there is no folder {path.parent}")
        if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
            raise FileError(f"{path}: cannot be written: it is a folder, or read-only")
    except OSError as error:  # such as a name that is too long
        raise FileError(f"{path}: cannot be written: {error.strerror}") from None


def check_folder(path: Path) -> None:
    """Refuses a folder that can be neither written in nor made."""
    try:
        nearest = next(folder for folder in (path, *path.absolute().parents) if folder.exists())
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}") from None
    if not nearest.is_dir():
        raise FileError(f"{path}: cannot be written: {nearest} is a file, not a folder")
    if not os.access(nearest, os.W_OK):
        raise FileError(f"{path}: cannot be written: {nearest} is read-only")


def write_whole(path: Path, content: bytes) -> None:
    """Writes beside the path and then renames, so that a failure leaves what was there before."""
    target = path.resolve()  # a link stays one
    try:
        with tempfile.TemporaryDirectory(prefix=".hexhoops-", dir=target.parent) as scratch:
            draft = Path(scratch) / "draft"
            draft.write_bytes(content)
            draft.replace(target)
    except OSError as error:
        raise FileError(f"{path}: cannot be written: {error.strerror}") from None
