"""What the planner, the forms and the send page foretell is what the build then finds."""

import datetime as dt
import json
import random
import re
from collections import Counter

import pytest

from site_builder.ledger.load import load_ledger
from site_builder.render.script_data import reports
from site_builder.rules.replay import replay
from site_builder.rules.territory.attacks import legal_attacks
from tests.browser.audit import assert_accessible
from tests.browser.forms import Campaign, faults, finish, id_of, shown_file
from tests.browser.test_missions_and_series import choose_players, report_scenario
from tests.random_campaigns import PLAYERS, random_campaign
from tests.series_support import bocage
from tests.support import Folder, as_yaml, claim, game, join, ruling

TODAY = "2026-03-08"
OTHERS = {"allied": "Otter", "axis": "Stoat"}
REPORT = {"players.allied": "Fox", "players.axis": "Badger", "initiative": "allied"}
GENERAL_SEEDS = (2, 3, 5, 11)
EARNINGS = """() => [...document.querySelectorAll("[data-lines]")].map(({ dataset }) =>
  [dataset.owner, JSON.parse(dataset.lines)])"""
FORECASTS = """async ([root, games, data]) => {
  const { forecast } = await import(`${root}static/js/report/forecast.js`);
  const owners = ["allied", "axis"];
  const found = games.map((game) => forecast({ ...game, owners, attacker: game.initiative }, data));
  return found.map(({ outcome, upsets, frees }) =>
    [outcome, upsets ? [upsets.turn.id, upsets.outcome] : null, Boolean(frees)]);
}"""


@pytest.fixture(scope="module")
def club(tmp_path_factory, serve):
    records = {
        "join-otter": join("Otter"),
        "join-stoat": join("Stoat", "axis"),
        "join-new": join("New", date="2026-02-20"),
        "first": game(),
        "held-early": game("E1", "E2", "axis", "2026-02-10", players=OTHERS),
        "untimed": game("E1", "Caen", "axis", TODAY, players=OTHERS),
        "late": game("Utah", "Ste-Mere-Eglise", "axis", TODAY, players=OTHERS, time="23:59"),
        "spree": claim("purchase", date=TODAY, amount=600, receipt="A-17"),
        **{f"paint-{day}": claim("paint", date=f"2026-02-{day}") for day in (10, 20)},
    }
    path = tmp_path_factory.mktemp("club")
    rules = {"paint_sessions_max": 2}
    return Campaign(Folder(path, records, repository="club/normandy", rules=rules), serve)


def figure(page, name):
    return page.get_attribute(f"#preview [data-{name}]", f"data-{name}")


def open_link(page):
    page.goto(page.input_value("#link"))
    page.wait_for_selector("#unsigned", state="attached")
    page.wait_for_selector("#ending")
    return page.get_attribute("#ending", "data-verdict"), page.inner_text("#doubts")


@pytest.mark.parametrize("ends", ["from=E1&to=Caen", "from=Utah&to=Ste-Mere-Eglise"])
def test_a_plan_holds_after_an_untimed_or_later_game_and_todays_claims(club, page, tmp_path, ends):
    page.goto(f"{club.url}plan/#players.allied=Fox&players.axis=Badger&{ends}")
    planned = {
        (side, name): int(page.get_attribute(f"[data-side={side}] [data-{name}]", f"data-{name}"))
        for side in ("allied", "axis")
        for name in ("break-limit", "morale", "rerolls")
    }
    assert "from tomorrow" in page.inner_text("#forces")
    page.click("#report")
    page.check("[name=winner][value=allied]")
    file = finish(page)
    played = club.with_files(tmp_path / "after", file).state()["games"][id_of(file)]
    assert planned["axis", "break-limit"] == 2
    assert (figure(page, "outcome"), played["outcome"]) == ("captured", "captured")
    for side, player in (("allied", "Fox"), ("axis", "Badger")):
        found = played["break_limit"][side], played["morale"][side], played["rerolls"][player]
        assert found == tuple(value for (of, _), value in planned.items() if of == side)

    page.fill("[name=time]", "12:00")
    assert "then no longer changes the map" in page.inner_text("form .said")


def test_a_planned_game_can_be_redated_but_a_typed_day_is_checked(club, page):
    plan = {**REPORT, "from": "E1", "to": "E2", "winner": "draw", "declared": "2026-03-06"}
    club.open(page, "report/", plan)
    for date, declared in (("2026-03-05", False), ("2026-03-07", True)):
        page.fill("[name=date]", date)
        text = finish(page)[1]
        assert ("declared: 2026-03-06" in text, "time" in text) == (declared, False)
    page.fill("[name=declared]", TODAY)
    assert "chosen before" in faults(page)


def test_the_list_of_attacks_keeps_the_players_and_their_dice(club, page):
    page.goto(f"{club.url}plan/#players.allied=Fox&players.axis=Badger&rolls.allied=6&rolls.axis=1")
    page.click("summary:text('Allied attacks') >> nth=0")
    page.get_by_role("link", name="Caen from E1").click()
    link = page.get_attribute("#report", "href")
    assert "players.allied=Fox&players.axis=Badger&initiative=allied&rolls.allied=6" in link
    assert "from=E1&to=Caen" in link


def test_a_claim_earns_what_its_form_said(club, page, tmp_path):
    for number, (values, coins, warning) in enumerate(
        (
            ({"reason": "paint", "date": "2026-02-15"}, 1, "20 February 2026 then earns 0"),
            ({"reason": "paint", "date": "2026-02-20"}, 0, "has reached the limit"),
            ({"reason": "purchase", "amount": "$1,093.40 "}, 36, ""),
            ({"reason": "recruit", "recruit": "Axis"}, 2, "is a side"),
            ({"reason": "recruit", "recruit": "Otter"}, 4, "here from the start"),
            ({"reason": "recruit", "recruit": "New"}, 4, ""),
        )
    ):
        club.open(page, "report/coins/", {"player": "Fox", **values})
        file = finish(page)
        history = club.with_files(tmp_path / str(number), file).history()
        entries = history.names.find("Fox").coin_entries
        earned = sum(entry.amount for entry in entries if entry.record.id == id_of(file))
        assert int(figure(page, "coins")) == earned == coins, values
        assert warning in page.inner_text("#doubts")
        assert bool(history.problems) == bool(page.inner_text("#doubts")) == bool(warning)


def test_the_send_page_checks_a_link_against_the_site_as_it_now_is(club, page, serve, tmp_path):
    win = {**REPORT, "from": "E1", "to": "E4", "paradrop": "true", "winner": "allied"}
    receipt = {"player": "Fox", "reason": "purchase", "amount": 60, "receipt": "B-1"}
    files, links = [], []
    for address, values in (
        ("report/", {**win, "time": "16:24"}),
        ("report/coins/", receipt),
        ("report/", {**win, "time": "16:27"}),
        ("report/coins/", {**receipt, "player": "Otter"}),
        ("report/", {**win, "from": "E4", "to": "Caen", "_unmerged": "true"}),
    ):
        club.open(page, address, values)
        files.append(finish(page))
        links.append(page.input_value("#link"))
    assert open_link(page)[0] == "refused"
    assert "follows a game that is not on the site yet" in page.inner_text("#doubts")
    assert_accessible(page)

    later = Campaign(club.with_files(tmp_path / "after", *files[:2]), serve)
    expected = [
        ("merged", ""),
        ("merged", ""),
        ("refused", "on the site already"),
        ("refused", "claimed already"),
        ("doubtful", "counts after 8 Mar, Caen"),
    ]
    for link, (verdict, words) in zip(links, expected, strict=True):
        page.goto("about:blank")
        page.goto(link.replace(club.url, later.url))
        page.wait_for_selector(f"#ending[data-verdict={verdict}]")
        assert words in page.inner_text("#doubts")
        assert page.is_hidden("#github") == (verdict == "merged")


def test_the_send_page_says_what_the_desk_said(club, page):
    values = {"player": "Badger", "coins": -5, "reason": "Late again"}
    club.open(page, "desk/ruling/", values)
    assert "\nwritten: 20" in finish(page)[1]
    assert re.search(
        r"Written at\s*\d+ [A-Z][a-z]+ 20\d\d\D+\d\d:\d\d", page.text_content("#ending")
    )
    said = page.inner_text("#doubts"), page.inner_text("#preview")
    assert (*open_link(page), page.inner_text("#preview")) == ("doubtful", *said)
    assert "Badger goes from 1 to -4 coins" in said[1]


def test_the_send_page_refuses_a_second_report_of_a_scenario(page, serve, tmp_path):
    club = Campaign(Folder(tmp_path / "club", map=None, series=bocage()), serve)
    page.goto(f"{club.url}series/bocage/report/")
    choose_players(page, "Fox", "Badger")
    report_scenario(page, "American", (4, 4), (3, 0))
    text, link = finish(page)[1], page.input_value("#link")
    later = Campaign(club.with_files(tmp_path / "after", ("theirs.yaml", text)), serve)
    page.goto(link.replace(club.url, later.url))
    page.wait_for_selector("#ending[data-verdict=refused]")
    assert "scenario 1 already, as theirs" in page.inner_text("#doubts")


def test_a_backdated_capture_says_whose_game_it_strands(club, page):
    attack = {**REPORT, "from": "E1", "to": "E2", "winner": "allied", "date": "2026-02-05"}
    club.open(page, "report/", attack)
    finish(page)
    verdict, doubts = open_link(page)
    assert verdict == "refused"
    assert "Stoat defeats Otter), and strands it" in doubts
    assert figure(page, "upsets") == "held-early"


def random_attack(chance, board, settings, day):
    attacks = list(legal_attacks(board, chance.choice(board.map.sides.ids), settings))
    by_land = [attack for attack in attacks if not attack.paradrop]
    attack = chance.choice(attacks if chance.random() < 0.15 else by_land)
    more = {"initiative": attack.attacker, "paradrop": attack.paradrop}
    if chance.random() < 0.8:
        more["time"] = f"{chance.randint(10, 20)}:00"
    if chance.random() < 0.2:
        more["declared"] = str(day - dt.timedelta(1))
    winner = chance.choice([attack.attacker] * 3 + [*attack.defenders, "draw"])
    return game(attack.origin.code, attack.target.code, winner, str(day), **more)


@pytest.mark.parametrize("loses_origin", [False, True])
def test_the_forecast_of_a_random_attack_is_what_the_rules_find(club, page, tmp_path, loses_origin):
    chance, first = random.Random(1944), dt.date(2026, 3, 1)
    records = {f"join-{n}": join(f"P{n}") for n in range(24)}
    records["gift"] = ruling("2026-03-02", sector="E2", holder="allied", time="15:00")
    folder = Folder(tmp_path, records, rules={"failed_attack_loses_origin": loses_origin})
    for n in range(24):
        history = folder.history()
        played = random_attack(
            chance, history.season.board, history.settings, first + dt.timedelta(n // 6)
        )
        folder.add({f"game-{n:02}": {**played, "players": {"allied": f"P{n}", "axis": "Badger"}}})
    history = folder.history()
    boards = [moment.board for moment in history.season.moments]
    days = [first + dt.timedelta(chance.randrange(4)) for _ in range(100)]
    games = [random_attack(chance, chance.choice(boards), history.settings, day) for day in days]

    club.open(page, "report/join/")
    data = json.loads(json.dumps(reports.lookups(history)))
    found = page.evaluate(FORECASTS, [club.url, [{**g, "id": "new"} for g in games], data])
    before, seen = {played.id: played.outcome for played in history.games}, Counter()
    for new, (outcome, upset, says_it_cannot_tell) in zip(games, found, strict=True):
        ledger = load_ledger(folder.path, added={"results/new.yaml": as_yaml(new).decode()})
        after = {played.id: played.outcome for played in replay(ledger).games}
        assert after.pop("new") == outcome, new
        if says_it_cannot_tell:
            continue
        lost = {(name, now) for name, now in after.items() if now != before[name]}
        lost = {(name, now) for name, now in lost if now in ("overtaken", "stranded")}
        assert tuple(upset) in lost if upset else not lost, (new, upset, lost)
        seen.update([outcome, upset and f"upset: {upset[1]}"])
    assert seen.keys() >= {"captured", "overtaken", "stranded", "upset: stranded"}


def random_report(chance, history):
    """A link to a game that some recent board allowed, on any recent day."""
    season, day = history.season, history.today - dt.timedelta(chance.choice([0, 0, 0, 3, 4, 6]))
    attacker, *others = chance.sample(season.sides.ids, chance.choice([2, 2, 3]))
    boards = [season.opening, *(moment.board for moment in season.moments if moment.date <= day)]
    attacks = list(legal_attacks(chance.choice(boards[-2:]), attacker, history.settings))
    attack = chance.choice(attacks) if attacks else None
    owners = dict.fromkeys([attacker, *(attack.defenders if attack else ()), *others])
    words = [season.sides[o].name if season.sides.are_players else o for o in owners]
    link = {
        "date": str(day),
        "time": f"{chance.randint(9, 12):02}:30",
        "players": [PLAYERS.get(word, word) for word in words],
        "rematch": "true",
        "attacker": words[0],
        "winner": chance.choice([*words, words[0], "draw"]),
        **{f"scores.kills.{word}": chance.randint(0, 5) for word in words},
    }
    if attack:
        link |= {"to": attack.target.code, "from": attack.origin.code if attack.origin else ""}
    return link


def test_under_random_rulesets_a_preview_is_the_result(page, serve, tmp_path):
    seen = Counter()
    for seed in GENERAL_SEEDS:
        chance, folder = random.Random(seed), random_campaign(tmp_path / str(seed), seed, 6)[2]
        club, history = Campaign(folder, serve), folder.history()
        club.open(page, "report/")
        for link in (random_report(chance, history) for _ in range(12)):
            club.open(page, "report/", link)
            refusal = faults(page)
            if refusal:
                assert "allowed" in refusal or "must be in" in refusal or "bought" in refusal, link
                continue
            path, text = shown_file(page)
            after = replay(load_ledger(folder.path, added={path: text}))
            played = next(game for game in after.games if game.record.file == path)
            assert figure(page, "outcome") == played.outcome, (seed, text)
            told = dict(page.evaluate(EARNINGS))
            paid = {
                owner: [[line.unit.id, line.amount, line.reason] for line in payment.lines()]
                for owner, payment in played.earnings.items()
            }
            assert told == ({} if page.locator("[data-untold]").count() else paid), (seed, text)
            seen.update([played.outcome, "told" if told else "untold"])
    assert seen.keys() >= {"captured", "repelled", "drawn", "played", "told", "untold"}, seen
    assert seen["told"] >= 15, seen
