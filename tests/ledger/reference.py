"""The reference tables in docs/. `python -m tests.ledger.reference` renews them."""

from collections.abc import Mapping

from site_builder.ledger import limits
from site_builder.ledger.fields.schema import keys_of
from site_builder.ledger.records.kinds import KINDS, Record
from site_builder.ledger.ruleset import model
from site_builder.ledger.ruleset.measures import WORDS, Scope
from site_builder.ledger.ruleset.terms import Quantity
from site_builder.ledger.setup.campaign import Campaign
from site_builder.ledger.setup.settings import Settings
from site_builder.ledger.setup.theme_table import ThemeTable
from site_builder.ledger.syntax.write import inline
from site_builder.problems import MOST_PER_FILE
from tests.support import REPOSITORY


def table(*rows):
    heading, *body = (f"| {' | '.join(row)} |\n" for row in rows)
    return heading + "|---" * len(rows[0]) + "|\n" + "".join(body)


def default_of(key):
    if key.required:
        return "required"
    if isinstance(key.default, Quantity):
        return f"`{key.default.factor}`"
    if key.name == "standings":
        return f"`{key.default[0]}`"
    blank = key.default in (None, "", ()) or isinstance(key.default, Mapping)
    return "" if blank else f"`{inline(key.default)}`"


def keys_table(declared, but=()):
    keys = (key for name, key in keys_of(declared).items() if name not in but)
    rows = ((f"`{key.name}`", key.type.label, default_of(key), key.doc) for key in keys)
    return table(("Key", "Value", "Default", "Meaning"), *rows)


def kinds():
    return "\n".join(
        f"### `{name}`\n\n"
        + "For the organiser.\n\n" * kind.for_organiser
        + keys_table(kind, but=keys_of(Record))
        for name, kind in KINDS.items()
    )


def limits_table():
    kilobytes, megabytes = 2**10, 2**20
    return table(
        ("What", "Limit"),
        ("A record", f"{limits.RECORD_BYTES // kilobytes} kB"),
        (
            "`campaign.yaml`, a ruleset, `map.yaml`, `mission.yaml`",
            f"{limits.SETTINGS_BYTES // kilobytes} kB",
        ),
        ("`shapes.geojson`", f"{limits.SHAPES_BYTES // megabytes} MB"),
        ("Sectors on a map", f"{limits.SECTORS:,}"),
        ("Nesting", f"{limits.NESTING} levels"),
        ("A record's id", f"{limits.ID_BYTES} bytes of UTF-8"),
        ("A name", f"{limits.NAME_LENGTH} characters"),
        ("A title, a prize or a photo's file name", f"{limits.LINE_LENGTH} characters"),
        ("A photo's link", f"{limits.LINK_LENGTH:,} characters"),
        ("A note or a reason", f"{limits.TEXT_LINES:,} lines and {limits.TEXT_LINKS} links"),
        ("A number or an amount", f"{limits.NUMBER:,}"),
        ("Dates", f"{limits.EARLIEST} to {limits.LATEST}"),
        ("Photos in a record", f"{limits.PHOTOS}"),
        (
            "A photo",
            f"{limits.PHOTO_BYTES // megabytes} MB and {limits.PHOTO_PIXELS // 10**6} megapixels "
            f"({limits.WEBP_PIXELS // 10**6} for WebP, "
            f"{limits.CAMERA_PIXELS // 10**6} for a JPEG that is not progressive)",
        ),
        ("Problems in one file before the rest is left unread", f"{MOST_PER_FILE}"),
    )


TABLES = {
    "campaign": lambda: keys_table(Campaign),
    "record": lambda: keys_table(Record),
    "kinds": kinds,
    "settings": lambda: keys_table(Settings),
    "limits": limits_table,
}


def measures():
    places = dict(zip(Scope, ("Anywhere", "In a game", "In `after_game`"), strict=True))
    rows = (
        (f"`{f'{word.name} {word.takes.upper()}'.strip()}`", places[word.scope], word.meaning)
        for word in WORDS.values()
    )
    return table(("Measure", "Where", "Value"), *rows)


def ruleset_limits():
    return table(
        ("What", "Limit"),
        ("Sides", f"{limits.SIDES[0]} to {limits.SIDES[-1]}"),
        ("Players, where they are the owners", f"{limits.OWNERS:,}"),
        ("Players who own, in one game", f"{limits.OWNERS_IN_GAME}"),
        ("Rules in each list", f"{limits.RULES}"),
        ("Tests in one rule", f"{limits.TESTS}"),
        ("Entries under any other key", f"{limits.IDS}"),
        ("Rounds in a season, if the ruleset has `after_round`", f"{limits.PAID_ROUNDS:,}"),
        ("A number in the file", f"±{limits.NUMBER:,}"),
        ("A balance", f"{limits.BALANCE:,}"),
    )


PAGES = {
    REPOSITORY / "docs" / "records.md": TABLES,
    REPOSITORY / "docs" / "site.md": {"theme": lambda: keys_table(ThemeTable)},
    REPOSITORY / "docs" / "rulesets.md": {
        "ruleset": lambda: keys_table(model.Ruleset),
        "own-setting": lambda: keys_table(model.OwnSetting),
        "phase": lambda: keys_table(model.Phase),
        "rule": lambda: keys_table(model.Rule),
        "resource": lambda: keys_table(model.Resource),
        "measures": measures,
        "purchase": lambda: keys_table(model.Purchase),
        "victory": lambda: keys_table(model.VictoryRule),
        "ruleset-limits": ruleset_limits,
    },
}


def renewed(page):
    text = page.read_text(encoding="utf-8")
    for name, make in PAGES[page].items():
        before, rest = text.split(f"<!-- {name} -->")
        after = rest[rest.index("<!-- end -->") :]
        text = f"{before}<!-- {name} -->\n\n{make()}\n{after}"
    return text


if __name__ == "__main__":
    for page in PAGES:
        page.write_text(renewed(page), encoding="utf-8", newline="\n")
