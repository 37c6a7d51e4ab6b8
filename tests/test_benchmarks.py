from benchmarks.campaigns import battles, write_campaign
from site_builder.ledger.load import load_ledger
from site_builder.rules.replay import replay


def test_a_generated_campaign_is_legal_and_every_game_moves_or_holds_the_front(tmp_path):
    write_campaign(tmp_path, list(battles(150)))
    history = replay(load_ledger(tmp_path))
    assert history.problems == []
    assert (len(history.games), len(history.players)) == (150, 15)
    assert {game.outcome for game in history.games} <= {"captured", "repelled", "beachhead-held"}
