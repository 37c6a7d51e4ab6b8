import pytest

from site_builder.cli import COMMANDS, sitrep
from tests.support import run


def test_plan_itemises_modifiers_and_both_results(campaign):
    printed = campaign(allied=["E1", "D2"]).run("plan", "e1", "caen").stdout
    assert "Allied attack on Caen from E1" in printed
    assert "Allies, attacking: Break Limit 0, Morale 0" in printed
    assert "Allied win: Caen falls to the Allied side; cuts off 1 Axis sector (E2)." in printed
    assert "Axis win: Caen holds, and now has 1 reinforcement marker." in printed


def test_a_far_target_is_planned_as_a_paradrop(campaign):
    printed = campaign(allied=["E1"]).run("plan", "E1", "B1").stdout
    assert "Allied paradrop on B1 from E1" in printed
    assert "−1 Break Limit (Flooded paradrop: onto B1)" in printed


@pytest.mark.parametrize(
    ("origin", "target", "words"),
    [
        ("Gold", "Bayeaux", "did you mean Bayeux?"),
        ("Gold", "Juno", "are both Allied"),
        ("Utah", "E1", "attack it from Juno Beach or Sword Beach"),
    ],
)
def test_an_impossible_plan_says_why(campaign, origin, target, words):
    result = campaign().run("plan", origin, target)
    assert result.exit_code == 1
    assert words in result.stderr


@pytest.mark.parametrize("command", [c for c in COMMANDS if not sitrep.get_command(None, c).hidden])
def test_every_command_has_help_with_an_example(command):
    assert f"  sitrep {command}" in run(command, "--help").stdout.partition("Example")[2]


def test_a_drop_that_cuts_off_its_own_side_says_why(campaign):
    printed = campaign(allied=["D2", "D3", "D4", "E2"]).run("plan", "E2", "E7").stdout
    assert "1 Allied sector (D4)" in printed
    assert "as friendly sectors nearest E7 must now draw on it" in printed
