import pytest

from benchmarks.campaigns import Shape, write_campaign
from site_builder.ledger.load import load_ledger
from site_builder.rules.replay import replay


@pytest.mark.parametrize(("ruleset", "kind"), [("overlord", "coins"), ("empires", "spend")])
def test_a_generated_campaign_is_legal_and_has_what_a_clubs_has(tmp_path, ruleset, kind):
    written = write_campaign(tmp_path, Shape(ruleset, games=150, players=10, weeks=10))
    history = replay(load_ledger(tmp_path))
    assert history.problems == []
    assert [game.id for game in history.games] == [game.id for game in written]
    assert (len(history.games), len(history.players)) == (150, 10)
    assert {record.kind for record in history.ledger.records} == {"game", "join", "ruling", kind}
    assert {game.outcome for game in history.games} >= {"captured", "repelled", "drawn"}
    assert not history.season.victory
