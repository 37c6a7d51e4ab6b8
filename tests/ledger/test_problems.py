"""How problems reach people and programs."""

import json

from site_builder.problems import Problem, root_causes
from tests.support import game


def test_a_chain_of_knock_on_errors_folds_into_its_start():
    chain = [
        Problem("a", 1, "broken"),
        Problem("b", 1, "x", follows="a"),
        Problem("c", 1, "y", follows="b"),
    ]
    assert [problem.message for problem in root_causes(chain)] == ["broken (waiting on this: b, c)"]


def test_errors_that_only_blame_each_other_are_all_shown():
    circle = [Problem("a", 1, "x", follows="b"), Problem("b", 1, "y", follows="a")]
    assert root_causes(circle) == circle


def test_json_goes_to_standard_output(campaign):
    result = campaign({"a": game(target="Bayeaux")}).run("check", "--format", "json")
    message = "to: there is no sector Bayeaux: did you mean Bayeux?"
    problem = {"file": "results/a.yaml", "line": 7, "level": "error", "message": message}
    assert (result.exit_code, result.stderr, json.loads(result.stdout)) == (1, "", [problem])


def test_typed_text_cannot_become_a_workflow_command(campaign):
    folder = campaign({"a,b": game() | {"50%\n::error::\x1b[2J ##[error]": 1}})
    (line,) = folder.run("check", "--format", "github").stdout.splitlines()
    assert line.startswith("::error file=results/a%2Cb.yaml,line=9::unknown key `50%25 ::error::")
    assert "\x1b" not in line
    assert "##[" not in line


def test_state_prints_nothing_but_the_problems_on_an_error(campaign):
    folder = campaign({"a": game(target="Bayeaux")})
    result = folder.run("state")
    assert (result.exit_code, result.stdout) == (1, "")
    assert result.stderr.splitlines() == folder.problems()
