"""Past a limit, or outside the campaign's own files, the refusal is clear and short."""

import io
import shutil

import pytest
from PIL import Image

from site_builder.ledger import limits
from site_builder.problems import MOST_PER_FILE
from tests.ledger.samples import read, refusal
from tests.support import (
    REPOSITORY,
    as_yaml,
    claim,
    game,
    join,
    needs_links,
    needs_odd_names,
    ruling,
)

GAME = as_yaml(game()).decode()
MISSION = {"date": "2026-02-01", "players": game()["players"], "mission": "hells-highway"}


def picture(kind="PNG", size=(40, 30)):
    stream = io.BytesIO()
    Image.effect_noise(size, 50).save(stream, kind)
    return stream.getvalue()


PAST_A_LIMIT = {
    "the limit is 64 kB": game(notes="word " * 14_000),
    "nested more than 12 deep": GAME + "photos: " + "[" * 60_000,
    "flatten it": GAME + "photos:\n" + "- " * 30_000,
    "YAML anchor": GAME + "photos:  # a bomb\n  # follows\n  &a [x, x]\nrolls: [*a, *a]",
    "YAML alias": GAME + "time: *a",
    "keep it to 60 characters": join("x" * 61),
    "keep it to 500 characters": game(photos="a/" * 20_000),
    "keep it to 2000 characters": game(photos="https://" + "a." * 20_000),
    "keep to 20": game(photos=[f"https://a.example/{n}" for n in range(21)]),
    "more than 1,000 lines": game(notes="a\n" * 2000),
    "more than 100 links": game(notes="[a](" * 10_000),
    "accents or symbols in a row": GAME + "notes: a" + "\u0301\u0316" * 10_000,
    "not a whole number": ruling(player="Fox", coins="9" * 50_000),
    "out of range": ruling(player="Fox", coins=10**7),
    "not a price": claim("purchase", amount="1," * 20_000),
    "over the limit of 1,000,000": claim("purchase", amount="9" * 50),
    "outside the years 2000 to 2099": game(date="9999-12-31"),
    "not a date": game(date="1 " * 20_000),
    "there is no sector": game(target="a" * 50_000),
    "use 1 to 3,650": "kind: amendment\ndate: 2026-02-01\nreason: x\nrules: {hold_days: 999999}",
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_a_record_past_a_limit_is_refused_briefly(cause):
    message = refusal(as_yaml(PAST_A_LIMIT[cause]).decode())
    assert cause in message
    assert len(message) < 250


@pytest.mark.parametrize(
    "record",
    [
        game() | {f"key{n}": 1 for n in range(500)},
        MISSION | {"tally": {f"count{n}": 1 for n in range(500)}},
        game(rolls={f"side{n}": 1 for n in range(500)}),
    ],
)
def test_a_file_of_nothing_but_mistakes_is_given_up_on(record):
    assert len(read(as_yaml(record).decode())[1]) == MOST_PER_FILE


def test_a_large_file_is_refused_unread(campaign):
    folder = campaign()
    with (folder.path / "results/a.yaml").open("wb") as stream:
        stream.truncate(limits.RECORD_BYTES + 1)
    assert folder.problems() == [
        "results/a.yaml:1: error: the file is 65 kB, and the limit is 64 kB; shorten it"
    ]


@pytest.mark.parametrize("encoding", ["utf-16", "cp1252"])
def test_another_encoding_is_refused_by_name(campaign, encoding):
    (problem,) = campaign({"a": (GAME + "notes: Saint-Lô\n").encode(encoding)}).problems()
    assert "save the file again as UTF-8" in problem


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_beside_its_record_is_found_in_any_letter_case(campaign, kind):
    folder = campaign(
        {"feb/a.yaml": game(photos=f"p.{kind.lower()}"), f"feb/P.{kind}": picture(kind)}
    )
    assert folder.problems() == []


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("p.png", lambda: b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a whole JPEG"),
        ("p.png", lambda: picture("GIF"), "not a whole JPEG"),
        ("p.png", lambda: picture()[:200], "not a whole JPEG"),
        ("../p.png", picture, "outside results/"),
    ],
)
def test_a_photo_is_a_real_picture_inside_results(campaign, name, content, cause):
    (problem,) = campaign({"a": game(photos=name), name: content()}).problems()
    assert cause in problem


@pytest.mark.parametrize(
    ("limit", "kind", "cause"),
    [
        ("PHOTO_BYTES", "PNG", "MB"),
        ("PHOTO_PIXELS", "PNG", "megapixels"),
        ("CAMERA_PIXELS", "JPEG", "megapixels"),
        ("WEBP_PIXELS", "WEBP", "megapixels"),
    ],
)
def test_a_photo_past_a_limit_is_refused(campaign, monkeypatch, limit, kind, cause):
    monkeypatch.setattr(limits, limit, 100)
    (problem,) = campaign({"a": game(photos="p.png"), "p.png": picture(kind)}).problems()
    assert f"{cause}; save a smaller copy" in problem


@pytest.mark.parametrize(
    ("photo", "words"),
    [
        ("gone.jpg", "error: photos: gone.jpg is not there"),
        ("http://club.example/a.jpg", "is not an https link"),
        ("https://cdn.discordapp.com/a.jpg", "warning: photos: Discord attachment links expire"),
    ],
)
def test_a_photo_that_would_not_show_is_reported(campaign, photo, words):
    (problem,) = campaign({"a": game(photos=photo)}).problems()
    assert words in problem


def test_a_picture_that_no_record_lists_draws_a_warning(campaign):
    (problem,) = campaign({"p.png": picture()}).problems()
    assert "warning: no record lists this picture" in problem


@needs_links
@pytest.mark.parametrize(
    "link",
    [
        *("campaign.yaml", "results", "results/feb", "results/feb/a.yaml", "results/feb/p.png"),
        *("sectors", "sectors/overlord", "sectors/overlord/map.yaml"),
        *("sectors/overlord/shapes.geojson", "missions", "missions/hells-highway"),
        "missions/hells-highway/mission.yaml",
    ],
)
@pytest.mark.parametrize("leads", ["to the original", "nowhere", "to itself"])
def test_a_symbolic_link_is_refused(campaign, tmp_path, link, leads):
    folder = campaign({"feb/a.yaml": game(photos="p.png"), "feb/p.png": picture()})
    for shipped in ("sectors/overlord", "missions/hells-highway"):
        if shipped.startswith(link.partition("/")[0]):
            shutil.copytree(REPOSITORY / shipped, folder.path / shipped)
    path = folder.path / link
    original = path.rename(tmp_path / "moved")
    path.symlink_to({"to the original": original, "nowhere": "gone", "to itself": path}[leads])
    problems = [problem for problem in folder.problems() if ": error: " in problem]
    assert any(problem.startswith(f"{link}:1: error") for problem in problems)
    assert all("link" in problem.partition("error")[2] for problem in problems)


@needs_odd_names
@pytest.mark.parametrize("name", ["2026-02-01 19:30", "who won?/a", "Con"])
def test_a_name_that_windows_cannot_hold_counts_with_a_warning(campaign, name):
    folder = campaign({name: game()})
    (problem,) = folder.problems()
    assert problem.startswith(f"results/{name}.yaml:1: warning: Windows cannot hold this name")
    assert len(folder.history().games) == 1
