"""Opens the files that carry a `format`: `campaign.yaml`, maps and missions."""

from pathlib import Path

from site_builder.ledger import limits
from site_builder.ledger.documents import compose, read_text
from site_builder.ledger.schema import Fields, Reader, keys_of, peek
from site_builder.ledger.values import FORMAT
from site_builder.problems import DataError


def open_settings(path: Path, declared: type, reader: Reader) -> Fields:
    """Start reading a file. Raises DataError, with any problem that `reader` does not hold."""
    text = read_text(path, reader.file, limits.SETTINGS_BYTES)
    node, problems = compose(text, reader.file, keys_of(declared))
    # A newer format's keys would all look like mistakes, so it is the only thing reported.
    stated = peek(node, "format")
    if stated and not FORMAT.is_empty(stated) and not reader.read(FORMAT, stated, "format"):
        raise DataError([])
    reader.problems += problems
    return Fields(declared, node, reader)
