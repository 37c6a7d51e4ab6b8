"""Writing a ruleset: what is forgiven, and what is said about each mistake."""

import pytest

from site_builder.ledger import limits
from tests.support import MARCHES, house_campaign

HEAD = "format: 1\ntitle: House\n"
DECLARED = """resources: {gold: {name: Gold}}
stats: {army: {name: Army}}
scores: {kills: {name: Kills}}
settings: {lot: {default: 2}}
"""
LINE = (HEAD + DECLARED).count("\n") + 1


def after(rest):
    return f"after_game: [{{name: R, add: 1, to: gold, {rest}}}]"


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (after("each: golds"), "did you mean gold?"),
        (after("each: behind sectros"), "did you mean sectors?"),
        (after("each: behnd sectors"), "did you mean behind sectors?"),
        (after("each: hold mine"), "did you mean holds mine?"),
        (after("each: holds mines"), "did you mean mine?"),
        (after("each: holds"), "needs a terrain"),
        (after("each: kills"), "`scored kills`"),
        (after("each: total kils"), "did you mean kills?"),
        (after("each: army"), "cannot count a setting or a stat"),
        (after("each: enemy enemy gold"), "just one of"),
        (after("each: head-to-head"), "only in `standings`"),
        (after("if: is purple"), "purple is not a side"),
        (after("if: won and attacker"), "as [won, attacker]"),
        (after("if: wins != 2"), "is not a comparison"),
        (after("if: not wins > 2"), "turn the comparison round"),
        (after("if: wins >"), "nothing follows"),
        (after("if: wins > losses"), "a measure can only be"),
        (after("if: 1 < wins < 3"), "one comparison"),
        (after("per: 0"), "below 1"),
        (after("per: -lot"), "below 1"),
        (after("per: repel_markers"), "repel_markers is 0"),
        (after("per: lto"), "did you mean lot?"),
        (after("cap: 1.5"), "not a whole number"),
        (after("cap: 10000000"), "out of range"),
        (after("evry: wins"), "unknown key `evry`"),
        (after("why: '{secter}'"), "cannot be filled in"),
        ("after_game: [{add: attacks_per_round, to: gold}]", "can be `none`"),
        ("after_game: [{add: 1, to: army}]", "move this rule to `before_game`"),
        ("before_game: [{add: 1, to: gold}]", "is a resource, not a stat"),
        ("after_round: [{add: 1, to: gold, if: attacker}]", "no meaning outside a game"),
        ("after_round: [{add: 1, to: silver}]", "declare it under `resources`, or use gold"),
        ("after_round: [{to: gold}]", "`add` is missing"),
        ("standings: [meetings]", "no meaning outside a game"),
        ("standings: [head to haed]", "did you mean head-to-head?"),
        ("victory: [{id: deadline, if: wins}]", "already a way to win"),
        ("victory: [{id: a, if: []}]", "no test"),
        ("purchases: {keep: {cost: {gld: 3}}}", "did you mean gold?"),
        ("purchases: {keep: {effect: fortfy}}", "did you mean fortify?"),
        ("purchases: {keep: {cost_per_marker: {gold: 1}}}", "no sector"),
        ("phases: [{name: P, round: 0}]", "out of range"),
        ("phases: [{name: P, round: 2, rules: {reech: none}}]", "did you mean `reach`?"),
        ("rules: {supply: conected}", "did you mean connected?"),
        ("rules: {hold_days: 3}", "unknown key `hold_days`"),
        ("owners: gangs", "use sides or players"),
        ("round_days: 0", "out of range"),
        (f"after_round: [{'{add: 1, to: gold}, ' * (limits.RULES + 1)}]", "too many"),
    ],
)
def test_a_mistake_gets_its_line_and_its_remedy(tmp_path, text, words):
    (problem,) = house_campaign(tmp_path, f"{HEAD}{DECLARED}{text}\n").problems()
    assert problem.startswith(f"rulesets/house.yaml:{LINE}: error: ")
    assert words in problem


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("resources: {wins: {}}", "also a measure"),
        ("resources: {Round Games: {}}", "also a measure"),
        ("resources: {enemy_sectors: {}}", "also a measure"),
        ("resources: {coins: {}}", "also a setting"),
        ("stats: {markers: {}}", "also a measure"),
        ("settings: {reach: {default: 1}}", "also a setting"),
        ("settings: {value: {default: 1}}", "also a measure"),
        ("resources: {tax: {}}\nsettings: {tax: {default: 1}}", "also a setting"),
        ("resources: {total_kills: {}}\nscores: {kills: {}}", "also a measure"),
        ("resources: {war-chest: {}, war_chest: {}}", "given twice"),
        ("resources: {gold: {start: 5, most: 4}}", "above `most`"),
        ("settings: {tax: {default: 5, most: 4}}", "outside its own"),
        ("uses: [series]\nowners: players", "between two sides"),
    ],
)
def test_a_faulty_declaration_is_one_error(tmp_path, text, words):
    (problem,) = house_campaign(tmp_path, f"{HEAD}{text}\n").problems()
    assert problem.startswith("rulesets/house.yaml:3: error: ")
    assert words in problem


def test_every_mistake_is_reported_in_one_run(tmp_path):
    text = (
        f"{HEAD}resources: {{gold: {{start: lots}}}}\n{after('each: sectros')}\nstandings: [wims]\n"
    )
    lines = [problem.split(":")[1] for problem in house_campaign(tmp_path, text).problems()]
    assert lines == ["3", "4", "5"]


@pytest.mark.parametrize("place", ["phase", "campaign", "amendment"])
def test_a_divisor_cannot_be_set_below_one(tmp_path, place):
    low = {"rules": {"lot": 0}}
    phases = "phases: [{name: P, round: 2, rules: {lot: 0}}]\n" * (place == "phase")
    amendment = {"kind": "amendment", "date": "2026-01-09", "reason": "Cheaper", **low}
    (problem,) = house_campaign(
        tmp_path,
        f"{HEAD}{DECLARED}{after('each: wins, per: lot')}\n{phases}",
        {"a": amendment} if place == "amendment" else {},
        **(low if place == "campaign" else {}),
    ).problems()
    assert "lot: 0 is out of range; use 1 to" in problem


def test_a_ruleset_as_people_type_it_plays_as_a_clean_one(tmp_path):
    clean = f"""{HEAD}settings: {{mine_gold: {{default: 1000}}}}
resources: {{war_chest: {{name: Chest, start: 5}}, net_worth: {{}}}}
after_game: [{{name: Win, add: 3, to: war_chest, if: [won, round_games < 2]}}]
after_round:
  - {{name: Mines, add: mine_gold, to: war_chest, each: holds mine, cap: 1500}}
  - {{name: Worth, add: 1, to: net_worth, if: net_worth <= 1}}
standings: [war_chest, head-to-head]
"""
    typed = """\ufeffFormat: 1\r
Title: Our rules: the #1 set\r
Standings: War Chest, Head To Head\r
After Round:\r
\t- Name: “Mines”  # per mine\r
\t  Add: Mine-Gold\r
\t  To:War chest\r
\t  Each: HOLDS  Mine\r
\t  Cap: 1,500\r
\t- {name: Worth, add: +1, to: Net Worth, if: net worth ≤ 1}\r
after-game:\r
- name: Win\r
  add: "3"\r
  to: war_chest\r
  if: Won, Round Games<2\r
Resources:\r
  War Chest: {Name: Chest, Start: 5.0, most: none}\r
  net_worth: {}\r
Settings: {Mine Gold: {Default: 1000}}\r
"""
    attack = {"attacker": "red", "from": "A1", "to": "A2", "winner": "red"}
    records = {"a": {"date": "2026-01-06", "players": {"red": "Fox", "blue": "Badger"}, **attack}}
    state = house_campaign(tmp_path / "clean", clean, records).state()
    assert state["owners"]["red"]["resources"] == {"war_chest": 3008, "net_worth": 2}
    assert house_campaign(tmp_path / "typed", typed, records).state() == state


def test_an_unknown_ruleset_names_the_nearest(tmp_path):
    folder = house_campaign(tmp_path, {})
    settings = folder.path / "campaign.yaml"
    settings.write_text(
        settings.read_text("utf-8").replace("ruleset: house", "ruleset: hous"), "utf-8"
    )
    (problem,) = folder.problems()
    assert "campaign.yaml:8: error: ruleset: hous is unknown; did you mean house?" in problem


@pytest.mark.parametrize(
    ("ruleset", "words"),
    [
        ({"rules": {"reach": "anywhere"}}, ""),
        ({"phases": [{"name": "P", "round": 1, "rules": {"reach": "none"}}]}, ""),
        ({}, "`borders` is missing"),
        ({"rules": {"reach": "none", "supply": "connected"}}, "`borders` is missing"),
        ({"rules": {"reach": "none"}, "purchases": {"a": {"effect": "claim"}}}, "`borders`"),
    ],
)
def test_a_map_needs_borders_only_if_they_are_used(tmp_path, ruleset, words):
    problems = house_campaign(tmp_path, ruleset, game_map={"borders": None}).problems()
    assert [words in problem for problem in problems] == [True] * bool(words)


def test_borders_cannot_be_amended_into_use_on_a_map_with_none(tmp_path):
    rules = {
        "kind": "amendment",
        "date": "2026-01-09",
        "reason": "Why not",
        "rules": {"reach": "adjacent"},
    }
    folder = house_campaign(tmp_path, {"rules": {"reach": "none"}}, {"a": rules}, {"borders": None})
    assert "needs borders" in folder.problems()[0]


@pytest.mark.parametrize(("standings", "count"), [("sectors", 0), ("objectives", 1)])
def test_a_map_needs_objectives_only_if_they_are_counted(tmp_path, standings, count):
    folder = house_campaign(tmp_path, {"standings": standings})
    text = (MARCHES / "map.yaml").read_text("utf-8").replace("objective: true, ", "")
    (folder.path / "sectors/marches/map.yaml").write_text(text, "utf-8")
    assert len(folder.problems()) == count


def test_overlord_wants_a_neutral_sector_to_say_so(tmp_path):
    folder = house_campaign(tmp_path, {})
    settings, stated = folder.path / "campaign.yaml", folder.path / "sectors/marches/map.yaml"
    settings.write_text(settings.read_text("utf-8").replace("ruleset: house\n", ""), "utf-8")
    assert len([p for p in folder.problems() if "`holder` is missing" in p]) == 6
    lines = stated.read_text("utf-8").split("\n")
    blank = [
        line.startswith("  ") and "terrain:" in line and "holder" not in line for line in lines
    ]
    stated.write_text(
        "\n".join(
            t.replace("}", ", holder: none}") if b else t for t, b in zip(lines, blank, strict=True)
        ),
        "utf-8",
    )
    assert folder.state()["sectors"]["B2"]["holder"] is None


@pytest.mark.parametrize("count", [1, 2, 12, 13])
def test_there_are_two_to_twelve_sides(tmp_path, count):
    sides = {f"s{n}": {"name": f"Side {n}", "colour": "#112233"} for n in range(count)}
    problems = house_campaign(tmp_path, {}, None, False, False, sides=sides).problems()
    assert ["give 2 to 12 sides" in problem for problem in problems] == [True] * (count in (1, 13))


def test_a_season_of_too_many_paid_rounds_is_refused(tmp_path):
    ruleset = {
        "round_days": 1,
        "resources": {"gold": {}},
        "after_round": [{"add": 1, "to": "gold"}],
    }
    (problem,) = house_campaign(tmp_path, ruleset, last_day="2099-01-01").problems()
    assert problem.startswith("campaign.yaml:4: error: last_day: the season has 26,660 rounds")
