"""Web pages that hold a table, and pages of odd shapes."""

_PAGE = "<html><body>{}</body></html>"


def table_of(rows, cell="<td>{}</td>", row="<tr>{}</tr>\n", start="<table>"):
    """A table of text as HTML."""
    cells = ("".join(map(cell.format, each)) for each in rows)
    return f"{start}{''.join(map(row.format, cells))}</table>"


def page(body):
    return _PAGE.format(body).encode()


def _repeated(piece, count, start="<table>", end="</table>"):
    """So many of a piece, or as many as 5 MB can hold."""
    return page(start + piece * min(count, 4_990_000 // len(piece)) + end)


# Each shape just over its limit, or `n` times that, and what its refusal says.
OVERSIZED_PAGES = {
    "tags": (lambda n: _repeated("<b>", 150_001 * n), "more than 150,000 tags"),
    "attributes": (lambda n: _repeated("a ", 400_001 * n, "<table ", ">"), "words and attributes"),
    "entities": (lambda n: _repeated("&a", 400_001 * n), "words and attributes"),
    "rows": (lambda n: _repeated("<tr>", 50_001 * min(n, 2)), "more than 50,000 rows"),
    "nested tables": (lambda n: _repeated("<table>", 501 * n * n), "more than 500 tables"),
    "merged cells": (lambda n: _repeated("<tr><td rowspan=9999 colspan=99>", n), "500,000 cells"),
    "one wide row": (
        lambda n: _repeated("<tr>", 2_501 * n, "<table>" + "<td>" * 200),
        "more than 500,000 cells",
    ),
    "unclosed tags": (lambda n: _repeated("<a ", 18_000 * n, end=""), "cut short|no header row"),
    "unclosed comments": (lambda n: _repeated("<!--", 18_000 * n), "cut short"),
    "no table, at the limits": (
        lambda n: _repeated("<td a b>x", min(300 * n**3, 149_900)),
        "has no header row",
    ),
}
