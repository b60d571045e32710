"""Refuses an oversized workbook before it is parsed, by counting the tags in its parts.

A few kilobytes of zip can unpack to XML that takes minutes and gigabytes to parse. Counting its
bytes takes a moment.
"""

import io
import re
import zipfile
from collections import Counter

from hexhoops.errors import FileError
from hexhoops.importing.tables.headers import HEADER_WITHIN
from hexhoops.importing.upload import MAX_ROWS, Upload

_MAX_PARTS = 5_000
_MAX_UNPACKED_BYTES = 50_000_000
_MAX_SHEET_COLUMNS = 16_384  # as in any spreadsheet program
_LONGEST_TEXT = 200_000  # bytes; such a program allows 32,767 characters in a cell
# Every sheet is parsed this far, in search of a header.
_AT_THE_TOP = f"cells in the first {HEADER_WITHIN} rows of its sheets"
# The most of each thing that is counted, by the words that a refusal uses.
_MOST = {
    "sheets": 50,
    "rows": MAX_ROWS,
    "rows with the empty ones": 3 * MAX_ROWS,
    "values in a row": 1_000,
    "cells in a row": _MAX_SHEET_COLUMNS,
    "cells": 1_000_000,
    _AT_THE_TOP: 200_000,
    "different texts": 60_000,
    "styles, links and other formatting": 50_000,
}
# Pictures, notes and caches hold no cells, so they may be of any size.
_UNREAD = re.compile(r"media/|embeddings/|pivotCache|calcChain|omments|externalLink|\.(bin|vml)$")
# Some programs put a prefix on every tag, as in <x:row>.
_ROOT = re.compile(rb"<(\w+:)?(worksheet|sst|workbook)[\s>]")


def within_limits(upload: Upload, content: bytes) -> io.BytesIO:
    """A copy of a workbook that is safe to parse. Raises FileError if it is too large."""
    copy, counts = io.BytesIO(), Counter[str]()
    with zipfile.ZipFile(io.BytesIO(content)) as packed, zipfile.ZipFile(copy, "w") as unpacked:
        parts = {part.filename: part for part in packed.infolist()}
        if len(parts) > _MAX_PARTS:
            raise _too_large(upload, f"has more than {_MAX_PARTS:,} parts")
        if sum(part.file_size for part in parts.values()) > _MAX_UNPACKED_BYTES:
            raise _too_large(upload, f"unpacks to more than {_MAX_UNPACKED_BYTES // 10**6} MB")
        for name, part in parts.items():
            xml = b"" if _UNREAD.search(name) else _unpacked(packed, part)
            if _has_a_long_text(xml):
                raise _too_large(upload, "has a text that is too long for any cell")
            _count(xml, counts)
            for what, most in _MOST.items():
                if counts[what] > most:
                    raise _too_large(upload, f"has more than {most:,} {what}")
            unpacked.writestr(name, _with_dimension(xml))
    return copy


def _too_large(upload: Upload, cause: str) -> FileError:
    return upload.error(f"{cause}; save just the table and the season that you want, as CSV")


def _unpacked(packed: zipfile.ZipFile, part: zipfile.ZipInfo) -> bytes:
    """A part may understate its size. Only for these two methods does `read` stop where asked."""
    if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile
    with packed.open(part) as file:
        return file.read(part.file_size)


def _has_a_long_text(xml: bytes) -> bool:
    starts = range(0, len(xml) - _LONGEST_TEXT, _LONGEST_TEXT)
    return any(xml.find(b"<", start, start + _LONGEST_TEXT) < 0 for start in starts)


def _count(xml: bytes, counts: Counter[str]) -> None:
    """Adds one part. Each of its tags counts as something, so that no shape escapes the limits."""
    root = _ROOT.search(xml, 0, 2_000)
    prefix, kind = root.groups(b"") if root else (b"", b"")

    def tags(name: bytes) -> int:
        return sum(xml.count(b"<" + prefix + name + end) for end in (b" ", b">", b"/"))

    formatting = xml.count(b"<") - xml.count(b"</")
    if kind == b"workbook":
        counts["sheets"] += tags(b"sheet")
    elif kind == b"sst":
        texts = tags(b"si")
        counts["different texts"] += texts
        formatting -= 2 * texts
    elif kind == b"worksheet":
        rows, cells = tags(b"row"), tags(b"c")
        counts.update({"rows with the empty ones": rows, "cells": cells})
        formatting -= rows + cells + sum(min(tags(n), cells) for n in (b"v", b"f", b"is", b"t"))
        _count_in_rows(xml, prefix, counts)
    counts["styles, links and other formatting"] += max(formatting, 0)


def _count_in_rows(xml: bytes, prefix: bytes, counts: Counter[str]) -> None:
    cell, value, text = (b"<" + prefix + b"c", b"</" + prefix + b"v>", b"</" + prefix + b"is>")
    rows = xml.split(b"</" + prefix + b"row>", _MOST["rows with the empty ones"])
    for number, row in enumerate(rows):
        values, cells = row.count(value) + row.count(text), row.count(cell) - row.count(b"<col")
        counts["rows"] += values > 0
        counts["values in a row"] = max(counts["values in a row"], values)
        counts["cells in a row"] = max(counts["cells in a row"], cells)
        counts[_AT_THE_TOP] += cells if number < HEADER_WITHIN else 0


def _with_dimension(xml: bytes) -> bytes:
    """Opening a workbook parses each sheet up to its <dimension>, or all of one that has none."""
    found = re.search(rb"<(\w+:)?sheetData\b", xml[:100_000])
    if not found:
        return xml
    return xml.replace(found[0], b'<%bdimension ref="A1"/>%b' % (found[1] or b"", found[0]), 1)
