"""The sheet of an export that holds the campaign's own files, so that an import loses nothing."""

import json
import os
import re
from pathlib import Path

from site_builder.ledger.load import CAMPAIGN_DATA
from site_builder.ledger.setup.campaign import CAMPAIGN_FILE
from site_builder.organise.files import Files
from site_builder.organise.given_files import refusal
from site_builder.organise.spreadsheets import Layout, Row, read_spreadsheet
from site_builder.problems import DataError

SHEET, PICTURES = "records.csv", "pictures"
COLUMNS = ("File", "Part", "Text")
_HEADINGS = re.compile(rb"(?:\xef\xbb\xbf)?" + rb".".join(name.encode() for name in COLUMNS))
_TEXT_SUFFIXES = (".yaml", ".yml", ".md", ".geojson", ".csv", ".svg", ".css")
_PART = 2500
"""Characters. Even escaped, they fit a spreadsheet's cell."""
_COULD_START_A_FORMULA = re.compile(r';|^" *[-=+@]')
_NEVER_IN_A_NAME = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]" + r"|[\\:]" * (os.name == "nt"))
_REMEDY = "export the campaign again, and leave this sheet as it is"


def packed(root: Path) -> tuple[list[dict[str, object]], Files]:
    """The sheet's rows, and the files that are not UTF-8 text, which go in a folder beside it."""
    rows: list[dict[str, object]] = []
    pictures: Files = {}
    for top in CAMPAIGN_DATA:
        for path in [root / top, *sorted((root / top).rglob("*"))]:
            file = path.relative_to(root).as_posix()
            if not path.is_file() or path.is_symlink() or not _is_campaign_data(file):
                continue
            content = path.read_bytes()
            text = content.decode(errors="replace") if file.lower().endswith(_TEXT_SUFFIXES) else ""
            if text.encode() != content:
                pictures[f"{PICTURES}/{file}"] = content
                rows.append({"File": _cell(file), "Part": 0})
                continue
            for part, at in enumerate(range(0, max(1, len(text)), _PART), 1):
                rows.append(
                    {"File": _cell(file), "Part": part, "Text": _cell(text[at : at + _PART])}
                )
    return rows, pictures


def _is_campaign_data(file: str) -> bool:
    """What an export takes, and so all that an import accepts. A hidden folder may hold records."""
    steps = file.split("/")
    # Windows drops a name's last dots and spaces, and has a short name for each.
    is_barred = any(step.lower().rstrip(". ") in ("", ".git", "git~1") for step in steps)
    is_clutter = steps[-1].startswith(".")
    return steps[0] in CAMPAIGN_DATA and not (
        is_barred or is_clutter or _NEVER_IN_A_NAME.search(file)
    )


def _cell(text: str) -> str:
    """As a JSON string, which no spreadsheet trims, reformats or runs."""

    def escaped(found: re.Match[str]) -> str:
        return f"{found[0][:-1]}\\u{ord(found[0][-1]):04x}"

    return _COULD_START_A_FORMULA.sub(escaped, json.dumps(text))


def is_the_sheet(path: Path) -> bool:
    if not path.is_file():
        return False
    with path.open("rb") as stream:
        return bool(_HEADINGS.match(stream.read(40)))


def unpacked(path: Path) -> Files:
    """The campaign's files, by their places in its folder. Raises DataError."""
    names = [name.lower() for name in COLUMNS]
    layout = Layout(
        str.lower, names, lambda found: SHEET if names == list(found)[:3] else None, _REMEDY
    )
    parts: dict[str, dict[str, Row]] = {}
    for row in read_spreadsheet(path, layout)[0].rows:
        parts.setdefault(_place(row), {})[row["part"]] = row
    if CAMPAIGN_FILE not in parts:
        raise refusal(path, f"{CAMPAIGN_FILE} is missing from it; {_REMEDY}")
    return {file: _content(file, rows, path.parent) for file, rows in parts.items()}


def _text(row: Row, column: str) -> str:
    try:
        if row[column].startswith('"'):
            return str(json.loads(row[column]))
    except ValueError:
        pass
    raise DataError([row.problem(f"this row has been changed or cut short; {_REMEDY}")])


def _place(row: Row) -> str:
    """Whoever made the sheet chose these, so only a campaign's data may be named."""
    file = _text(row, "file")
    if not _is_campaign_data(file):
        raise DataError([row.problem(f"{file!a} is not a file of a campaign; {_REMEDY}")])
    return file


def _content(file: str, rows: dict[str, Row], folder: Path) -> bytes:
    if picture := rows.get("0"):
        path = folder / PICTURES / file
        if path.is_symlink() or not path.is_file():
            remedy = f"keep the export's {PICTURES} folder beside this sheet"
            raise DataError([picture.problem(f"{PICTURES}/{file} is missing; {remedy}")])
        return path.read_bytes()
    numbers = [str(number) for number in range(1, len(rows) + 1)]
    if rows.keys() != set(numbers):
        raise DataError(
            [next(iter(rows.values())).problem(f"a part of {file} is missing; {_REMEDY}")]
        )
    text = "".join(_text(rows[number], "text") for number in numbers)
    return text.encode(errors="replace")
