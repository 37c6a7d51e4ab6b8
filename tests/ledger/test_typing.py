"""Records as people type them: the same as a clean file, or a message that names the cause."""

import datetime as dt
import re
import unicodedata
from decimal import Decimal

import pytest

from tests.ledger.samples import SAMPLES, refusal, values
from tests.support import as_yaml

GAME = "date: 2026-02-01\nplayers: {allied: Fox, axis: Badger}\nfriendly: yes\nwinner: allied\n"
JOIN = "kind: join\ndate: 2026-02-01\nside: axis\n"
CLAIM = "kind: coins\ndate: 2026-02-01\nplayer: Fox\n"
PURCHASE = CLAIM + "reason: purchase\namount: 93\n"
RAFFLE = "kind: raffle\ndate: 2026-02-01\ntickets: {Fox: 1}\n"
PLAYERS = "date: 2026-02-01\nfriendly: yes\nwinner: allied\nplayers:"
TEAMS = {"allied": ("Fox", "Otter"), "axis": ("Badger",)}


def each_line(pattern, replacement):
    return lambda text: re.sub(pattern, replacement, text, flags=re.MULTILINE)


HABITS = {
    "Windows line ends": lambda text: text.replace("\n", "\r\n"),
    "old Mac line ends": lambda text: text.replace("\n", "\r"),
    "a byte-order mark": lambda text: "\ufeff" + text,
    "no last line end": str.rstrip,
    "no-break spaces": lambda text: text.replace(" ", "\u00a0"),
    "decomposed accents": lambda text: unicodedata.normalize("NFD", text),
    "curly single quotes": each_line(r"'(.*)'", r"‘\1’"),
    "curly double quotes": each_line(r": '?([\w-]+)'?$", r": “\1”"),
    "tabs to indent": each_line(r"^  ", "\t"),
    "tabs after colons": each_line(r": ", ":\t"),
    "no space after colons": each_line(r"^( *\w+): ", r"\1:"),
    "a space before colons": each_line(r"^( *\w+):", r"\1 :"),
    "full-width colons": each_line(r"^( *\w+): ?", r"\1："),
    "capital keys": each_line(r"^\w+:", lambda key: key[0].upper()),
    "spaces in keys": each_line(r"^ *\w+:", lambda key: key[0].replace("_", " ")),
    "trailing spaces": each_line(r"$", "  "),
    "blank lines": each_line(r"\n(?=\w)", "\n\n"),
    "all indented": each_line(r"^", "    "),
    "comment lines": each_line(r"^(?=\w)", "# it's here: [see below\n"),
    "comments after values": each_line(r"^(\w+:.{0,60})$", r"\1  # it's here: [see"),
    "document marks": lambda text: f"---\n{text}---\n",
    "a chat's code fence": lambda text: f"```yaml\n{text}```\n",
}


@pytest.mark.parametrize("habit", HABITS)
def test_a_habit_changes_no_kind_of_record(habit):
    for sample in SAMPLES.values():
        clean = as_yaml(sample).decode()
        assert values(HABITS[habit](clean)) == values(clean)


@pytest.mark.parametrize(
    "note",
    [
        "Turn 3: the bridge fell",
        "We are #1, and proud #overlord",
        "#1 game of the season",
        "@Badger played well",
        "*Great* game & **more**",
        "&c and so on",
        '"Nuts!" he said',
        "'Twas a long night",
        "[AAR](https://club.example/aar)",
        "[redacted]",
        "> quoted",
        "- one thing",
        "! what a game",
        "100% luck | no skill",
        "It ended thus:",
        "“Nuts” and “bolts”",
        "No",
    ],
)
def test_a_note_needs_no_quotes(note):
    assert values(f"notes: {note}\n{GAME}reported_by: Chris'\n")["notes"] == note


@pytest.mark.parametrize(
    ("typed", "key", "meant"),
    [
        (GAME + "notes: One\n  two: three\n\n  #4 too", "notes", "One two: three\n#4 too"),
        (GAME + "notes: One\n  - two\n  [three]", "notes", "One - two [three]"),
        (GAME + "notes:\n  One\n  two", "notes", "One two"),
        (GAME + "notes:\n  @Fox won\n  *again*", "notes", "@Fox won *again*"),
        (GAME + "notes:\n  - One\n  - Two", "notes", "- One\n- Two"),
        (GAME + "notes:\n  First: one\n  Then: two", "notes", "First: one\nThen: two"),
        (GAME + "notes: |\n  # One\n  \ttwo #3\n  to:x", "notes", "# One\n\ttwo #3\nto:x"),
        (GAME + 'notes: "One\n  to: two" # said', "notes", "One to: two"),
        (GAME + "notes: One  # a comment\n  # another", "notes", "One"),
        (GAME + "notes:\n  # write here", "notes", ""),
        (GAME + "notes:  # write here", "notes", ""),
        (GAME + "notes: []", "notes", ""),
        (GAME + "time: ~ # unknown", "time", None),
        (GAME + "time: #7", "time", None),
        (GAME + "rolls:\n  allied:\n  axis:", "rolls", {}),
        (GAME + "tally: {exited: , destroyed: }", "tally", {}),
        (GAME + "photos:\n- https://a.example/b#c # ours", "photos", ("https://a.example/b#c",)),
        (GAME.replace("allied\n", "allied #yay\n"), "winner", "allied"),
        (GAME.replace("allied\n", "Allies #1\n"), "winner", "allied"),
        (GAME.replace("allied\n", "Fox #1\n"), "winner", "Fox #1"),
        (GAME.replace("01\n", "01 #1\n"), "date", dt.date(2026, 2, 1)),
        ("kind: game # as usual\n" + GAME, "kind", "game"),
        (CLAIM + "reason: purchase # the tanks\namount: $93 #2", "amount", Decimal(93)),
        (CLAIM + "reason: paint #fun", "reason", "paint"),
        (PURCHASE + "receipt: #1234", "receipt", "#1234"),
        (PURCHASE + "receipt: null", "receipt", ""),
        (PURCHASE + "receipt: NULL", "receipt", ""),
        (PURCHASE + "photos: []", "photos", ()),
        (JOIN + "player: @fox", "player", "@fox"),
        (JOIN + "player: Fox#1234", "player", "Fox#1234"),
        (JOIN + "player: Fox #1", "player", "Fox #1"),
        (JOIN + "player: Fox # from the club", "player", "Fox"),
        (JOIN + "player: [TAG] Fox", "player", "[TAG] Fox"),
        (JOIN + "player: Null", "player", "Null"),
        (JOIN + 'player: “Fox"', "player", "Fox"),
        (JOIN + "player: ‘O’Brien’", "player", "O’Brien"),
        (JOIN + "player: Fox\naliases: Foxy, Red # both", "aliases", ("Foxy", "Red")),
        (PLAYERS + "\n  allied: [Fox, Otter]\n\taxis: Badger", "players", TEAMS),
        (PLAYERS + " {allied:[Fox,Otter],axis:Badger}", "players", TEAMS),
        (PLAYERS + " {\nallied: [Fox, Otter], #1 team\naxis: Badger\n}", "players", TEAMS),
        (PLAYERS + " #1 table\n  allied:\n    -Fox\n    -Otter\n  axis:Badger", "players", TEAMS),
        (PLAYERS + "\n \tallied: [“Fox”, ‘Otter’]\n \taxis: Badger", "players", TEAMS),
        (
            PLAYERS + " {allied: @fox, axis: Badger #2}",
            "players",
            {"allied": ("@fox",), "axis": ("Badger #2",)},
        ),
        (
            RAFFLE + "prizes:\n- Box:large\n- #1 dice\n• Tape",
            "prizes",
            ("Box:large", "#1 dice", "Tape"),
        ),
        (RAFFLE + "prizes: [Box, #1 dice]", "prizes", ("Box", "#1 dice")),
        (RAFFLE + "prizes: Box\nseed: 0416", "seed", "0416"),
        (
            RAFFLE.replace("tickets: {Fox: 1}", "prizes: Box")
            + "tickets:\n  @fox: 1\n  Fox #2: 2\n  Title: 3",
            "tickets",
            {"@fox": 1, "Fox #2": 2, "Title": 3},
        ),
    ],
)
def test_typed_yaml_is_read_as_meant(typed, key, meant):
    assert values(typed)[key] == meant


@pytest.mark.parametrize(
    ("tail", "meanings"),
    [
        ("  # y", "comment comment comment"),
        (" # y", "error comment comment"),
        (" #y", "text error comment"),
        ("  #y", "error comment comment"),
        (" #1", "text text comment"),
    ],
)
def test_what_a_hash_means_depends_on_the_value(tail, meanings):
    fields = {"notes": "Close", "reported_by": "Fox", "initiative": "axis"}
    for (key, value), meaning in zip(fields.items(), meanings.split(), strict=True):
        typed = f"{GAME}{key}: {value}{tail}"
        if meaning == "error":
            assert "could be a comment" in refusal(typed)
        else:
            assert values(typed)[key] == value + tail * (meaning == "text")


@pytest.mark.parametrize(
    ("typed", "line", "cause"),
    [
        (GAME + "notes: Table # 3 was tense", 5, "could be a comment"),
        (GAME + "notes: # Big win", 5, "could be a comment"),
        (GAME + "notes:\n  # Big win\n  It was close", 5, "comment or a heading"),
        (JOIN + "player: Fox #red", 4, "could be a comment"),
        (JOIN + "player: Fox # 2", 4, "could be a comment"),
        (PURCHASE + "receipt: #A17", 6, "could be a comment"),
        (JOIN + "player: null", 1, "`player` is missing"),
        (JOIN + 'player: "Fox', 4, "close the quote"),
        (JOIN + "player: Fox\naliases: - Foxy", 5, "start a list on the line under"),
        (GAME + "notes: One\n time: 19:30", 6, "line this key up"),
        (GAME + "notes: One\ntwo\n", 6, "indent the further lines"),
        (PLAYERS + " {allied: Fox, axis: Badger\nnotes: x", 4, "close each {"),
        (GAME + "---\n" + GAME, 6, "a file of its own"),
        (GAME + "Winner: axis", 5, "already given on line 4"),
        (GAME.replace("winner", "winer"), 4, "did you mean `winner`"),
        (GAME + "<<<<<<< HEAD\n", 5, "merge conflict"),
        (GAME + "notes: a\x00b", 5, "U+0000"),
        (GAME + "{}: x", 5, "a key is in brackets"),
        (PLAYERS + " {allied: Fox, Otter, axis: Badger}", 4, "write a team in brackets"),
        ("", 1, "empty"),
        ("# nothing yet\n---\n", 1, "empty"),
        ("- date: 2026-02-01", 1, "key: value"),
        ("date: 2026-02-01\nplayer: Fox\nside: axis", 1, "add `kind: join`"),
    ],
)
def test_what_is_unclear_is_refused_at_its_line(typed, line, cause):
    message = refusal(typed)
    assert message.startswith(f"results/a.yaml:{line}: error: ")
    assert cause in message
