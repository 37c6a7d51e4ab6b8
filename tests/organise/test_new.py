import datetime as dt
import random
import shlex
import unicodedata
from decimal import Decimal

import pytest
from PIL import Image

from site_builder.ledger.records.kinds import KINDS
from tests.deliver.examples import SCENARIO, SERIES
from tests.support import claim, game, house_campaign, join

PLAYERS = "--players allied=Fox --players axis=Badger"
ATTACK = f"game {PLAYERS} --initiative allied --from Juno --to E1 --winner allied"


def new(folder, flags, *more, **options):
    return folder.run("new", *shlex.split(flags), *more, **options)


def written(folder, flags, *more, **options):
    """The record that the command adds, as the ledger reads it."""
    before = {record.id for record in folder.history().ledger.records}
    result = new(folder, flags, *more, **options)
    assert result.exit_code == 0, result.output
    history = folder.history()
    assert history.problems == []
    (record,) = (record for record in history.ledger.records if record.id not in before)
    return record


EACH_KIND = {
    "game": (ATTACK, "winner", "allied"),
    "join": ("join --player Otter --side Allies --aliases 'Ot, Otto'", "aliases", ("Ot", "Otto")),
    "roster": ("roster --player fox --no-active", "active", False),
    "coins": ("coins --player Fox --reason purchase --amount $93.40", "amount", Decimal("93.40")),
    "resources": ("resources --series bocage --scenario 2 --side allied", "buy", ()),
    "ruling": ("ruling --player Fox --coins -2 --reason Late", "coins", -2),
    "amendment": ("amendment --rules paradrops=no --reason Why", "rules", {"paradrops": False}),
    "season": (
        "season --date 2026-05-01 --last-day '1 July 2026'",
        "last_day",
        dt.date(2026, 7, 1),
    ),
    "banner": ("banner --text 'Friday: table #2'", "text", "Friday: table #2"),
    "raffle": ("raffle --prizes 'Box, large' --seed 0416", "seed", "0416"),
}


@pytest.mark.parametrize("kind", EACH_KIND)
def test_every_kind_is_written_from_flags(campaign, kind):
    flags, name, value = EACH_KIND[kind]
    record = written(campaign({"one": SCENARIO}, series=SERIES), flags)
    assert (record.kind, getattr(record, name)) == (kind, value)


def test_every_kind_has_a_command(campaign):
    listed = campaign().run("new", "--help").stdout
    assert [kind for kind in KINDS if f"\n  {kind} " not in listed] == []


EMPIRE = {
    "owners": "players",
    "resources": {"gold": {"start": 5}},
    "scores": {"kills": {"name": "Kills"}},
    "after_game": [{"add": 1, "to": "gold", "each": "scored kills"}],
    "purchases": {
        "wall": {"cost": {"gold": 1}, "effect": "fortify"},
        "annex": {"cost": {"gold": 1}, "effect": "claim"},
        "zone": {"cost": {"gold": 1}, "effect": "claim"},
    },
}


def test_players_who_own_are_written_from_flags(tmp_path):
    folder = house_campaign(tmp_path, EMPIRE)
    written(folder, "join --player Wren --home c3")
    attack = (
        "--attacker fox --from A1 --to A2 --winner fox --scores kills:Fox=3 --scores kills:Wren=1"
    )
    record = written(folder, f"game --players fox --players Wren {attack}")
    text = (folder.path / record.file).read_text("utf-8")
    assert "players: [Fox, Wren]\nattacker: fox\n" in text
    written(folder, "spend --player Fox --buy zone --sector B2")
    written(folder, "spend --player Fox --buy annex --sector B3")  # It borders only the last.
    written(folder, "spend --player Fox --buy wall --sector B3")
    written(folder, "ruling --player Wren --resource gold --amount -2 --reason Late")
    written(
        folder, "amendment --rules repel_markers=1 --until 2026-02-03 --title Truce --reason Snow"
    )
    assert (
        "Nothing was written" in new(folder, "spend --player Otter --buy wall --sector A2").stderr
    )


@pytest.mark.usefixtures("terminal")
def test_a_terminal_is_asked_only_what_the_ruleset_has(tmp_path):
    folder = house_campaign(tmp_path / "league", EMPIRE, game_map=False)
    record = written(folder, "game", input="\nFox\nOtter\n\n\nOtter\n2\n\n\n")
    assert (list(record.players), record.scores) == (
        ["Fox", "Otter"],
        {"kills": {"Fox": 2, "Otter": 0}},
    )
    folder = house_campaign(tmp_path / "sides", {})
    record = written(folder, "game", input="\nFox\n\nOtter\n\ngreen\nC1\nB1\ndraw\n\n")
    assert (list(record.players), record.initiative) == (["red", "green"], "green")
    folder = house_campaign(tmp_path / "empire", EMPIRE)
    assert written(folder, "spend", input="\nFox\nanex\nannex\nA2\n").buy == "annex"


def test_a_game_is_dated_today_and_timed_now(campaign):
    record = written(campaign(), ATTACK)
    assert (record.id, record.date) == ("2026-03-08-e1", dt.date(2026, 3, 8))
    assert record.time is not None


def test_no_time_is_invented_for_an_earlier_day(campaign):
    assert written(campaign(), f"{ATTACK} --date 2026-02-01").time is None


def test_a_repeated_side_makes_a_team_on_any_map(campaign):
    sides = {"Fox": "reavers", "Otter": "reavers", "a=b": "wardens"}
    joins = {f"j{n}": join(*pair) for n, pair in enumerate(sides.items())}
    folder = campaign(joins, joins=False, map="varrow")
    teams = "--players reavers=fox --players wardens=a=b --players Reavers=Otter"
    record = written(folder, f"game {teams} --friendly --winner draw")
    assert record.players == {"reavers": ("Fox", "Otter"), "wardens": ("a=b",)}


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (ATTACK.replace("E1", "Bayeaux"), "did you mean Bayeux?"),
        (ATTACK.replace("E1", "Caen"), "does not border Caen"),
        (ATTACK.replace("Juno --to E1", "E1 --to Caen"), "stranded"),
        (ATTACK.replace("allied=Fox", "Fox"), "write allied=VALUE"),
        ("game", "--players is missing"),
        ("coins --player Fxo --reason paint", "did you mean Fox?"),
        ("ruling --void join-fox --reason Oops", "this would break results/paint.yaml"),
        ("raffle --side axis --prizes Box", "nobody in this raffle has a coin"),
        (f"{ATTACK} --notes {'x' * 70_000}", "shorten its notes"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_record_is_refused_without_a_question(campaign, contents, flags, cause):
    folder = campaign({"paint": claim("paint")})
    before = contents(folder.path)
    result = new(folder, flags)
    assert (result.exit_code, result.stdout) == (1, "")
    assert cause in result.stderr
    assert contents(folder.path) == before


def test_the_clock_does_not_pass_a_repeat_off_as_a_second_game(campaign):
    folder = campaign({"first": game(date="2026-03-08", time="00:00:30")})
    assert "repeats" in new(folder, ATTACK).stderr
    assert new(folder, f"{ATTACK} --time 21:00").exit_code == 0


def test_an_id_in_use_anywhere_in_any_case_is_not_taken(campaign):
    folder = campaign({"old/2026-03-08-E1.yml": claim("paint")})
    assert written(folder, ATTACK).id == "2026-03-08-e1-2"


def test_someone_elses_error_does_not_block_a_record(campaign):
    assert new(campaign({"broken": "date: [\n"}), ATTACK).exit_code == 0


def test_a_correction_may_strand_a_game_but_says_so(campaign):
    folder = campaign({"a": game(), "b": game("E1", "Caen", date="2026-02-02")})
    result = new(folder, "ruling --void a --reason Wrong")
    assert result.exit_code == 0
    assert "results/b.yaml:6: warning: this attack is stranded" in result.stderr


def test_a_raffle_takes_its_sides_tickets_from_the_standings_on_its_date(campaign):
    late = claim("paint", date="2026-03-01")
    folder = campaign({"a": game(), "model": claim("new-model"), "late": late})
    raffle = written(folder, "raffle --date 2026-02-15 --side allied --prizes Box")
    assert raffle.tickets == {"Fox": 3}


def test_it_says_what_a_claim_earned(campaign):
    result = new(campaign(), "coins --player Fox --reason purchase --amount 93.40")
    assert "Fox earns 3 coins" in result.stdout


@pytest.mark.parametrize("typed", ["table.png", "results/table.png"])
def test_a_photo_is_named_from_results_or_from_the_current_folder(campaign, monkeypatch, typed):
    folder = campaign()
    monkeypatch.chdir(folder.path)
    Image.new("RGB", (4, 4)).save("results/table.png")
    (photo,) = written(folder, ATTACK, "--photos", typed).pictures
    assert photo.path.name == "table.png"


def answers(*lines):
    return {"input": "\n".join(lines) + "\n"}


@pytest.mark.usefixtures("terminal")
class TestAtATerminal:
    def test_a_mistyped_answer_is_asked_again(self, campaign):
        typed = answers(
            *("", "Fxo", "fox", "badger", "attack", "allies"),
            *("Juno", "Nowhere", "e1", "Fox", "Close: very"),
        )
        record = written(campaign(), "game", **typed)
        assert (record.target.code, record.notes) == ("E1", "Close: very")

    def test_a_refused_record_keeps_its_other_answers(self, campaign):
        typed = answers(
            "", "Fox", "Badger", "", "allied", "Juno", "Caen", "no", "Fox", "Hi", "", "E1"
        )
        record = written(campaign(), "game", **typed)
        assert (record.target.code, record.notes) == ("E1", "Hi")

    def test_a_mission_asks_for_each_tally(self, campaign):
        typed = answers("", "Fox", "Badger", "mission", "", "2", "8", "2", "0", "", "")
        assert written(campaign(), "game", **typed).tally["exited"] == 8

    def test_flags_leave_only_what_is_needed_to_ask(self, campaign):
        record = written(campaign(), "coins --player Fox --reason purchase", **answers("60"))
        assert record.amount == 60

    def test_an_amendment_lists_the_settings_to_choose_from(self, campaign):
        result = new(campaign(), "amendment", **answers("", "hold_days=3", "", "Pace"))
        assert "  hold_days=7\n" in result.stdout
        assert "Hold days: 7 → 3" in result.stdout

    def test_a_ruling_asks_what_it_is_about(self, campaign):
        record = written(campaign(), "ruling", **answers("", "sector", "Caen", "", "2", "Dug in"))
        assert (record.sector.code, record.holder, record.markers) == ("Caen", None, 2)


PIECES = [
    *" \n\t:#@&*!|>'\"“”‘’[]{},%`\\=~-?",
    *("no", "null", "010", "1e3", "19:30", "a: b", " #1", "---", "\n  ", "é", "李", "🎲"),
    *("\u00a0", "\u2028", "\u200d", "e\u0301", "Fox", "date:"),
]


@pytest.mark.parametrize("seed", range(16))
def test_whatever_is_written_reads_back_the_same(campaign, seed):
    rng = random.Random(seed)
    name, prize, notes = ("".join(rng.choices(PIECES, k=rng.randint(0, 8))) for _ in range(3))
    name, notes = (unicodedata.normalize("NFC", text) for text in (f"{name}X", notes))
    name = " ".join(name.split())
    folder = campaign(joins=False)
    record = written(folder, "join --side axis", f"--player={name}", f"--notes={notes}")
    assert (record.player, record.notes) == (name, notes.strip())
    prize = " ".join(unicodedata.normalize("NFC", f"{prize}1").split())
    coins = ("--coins=1", f"--player={name}", f"--reason={prize}")
    assert written(folder, "ruling", *coins).reason == prize
    raffle = written(folder, "raffle", f"--prizes={prize}", f"--seed={prize}")
    assert (raffle.tickets, raffle.prizes, raffle.seed) == ({name: 1}, (prize,), prize)
