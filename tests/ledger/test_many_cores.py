import pytest

from benchmarks.campaigns import Shape, write_campaign
from site_builder.ledger.load import load_ledger
from site_builder.ledger.records import reader
from site_builder.render.state_json import state_of
from site_builder.rules.replay import replay
from site_builder.workers import Stage, Workers
from tests.support import game, join, ruling


@pytest.mark.parametrize("forked", sorted({Workers.forked, False}))
def test_records_read_on_many_cores_replay_as_on_one(tmp_path, campaign, monkeypatch, forked):
    monkeypatch.setattr(reader, "_READING", Stage("Reading", worth_sharing=1))
    folder = campaign(joins=False)
    *_, last = write_campaign(tmp_path / "long", Shape("overlord", 120, 12, 1))
    folder.path = tmp_path / "long"
    season = {"kind": "season", "date": "2020-01-08", "last_day": "2020-03-01", "map": "varrow"}
    change = {"kind": "amendment", "date": "2020-01-02", "rules": {"game_coins": 2}, "reason": "x"}
    more = {
        "season": season,
        "change": change,
        "late": join("Fox", "reavers", "2020-01-08"),
        "void": ruling("2020-01-07", void=last.id),
        "faulty": game(target="Paris", date="2020-01-02"),
    }
    folder.add({f"a-{name}": record for name, record in more.items()})

    def replayed(workers):
        history = replay(load_ledger(folder.path, season_day, workers=workers))
        return state_of(history), history.problems

    season_day = load_ledger(folder.path).records[-1].date
    state, problems = replayed(Workers(2, forked=forked))
    assert (state, problems) == replayed(Workers(1))
    assert (state["season"], len(state["games"]), state["players"]["Fox"]["side"]) == (
        2,
        119,
        "reavers",
    )
