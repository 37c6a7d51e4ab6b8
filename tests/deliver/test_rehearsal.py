"""The workflows' own commands, read from their files, run on real Git repositories."""

import json

import pytest

from tests.deliver.club import exits
from tests.deliver.hosted import git
from tests.deliver.stand_ins import GitHub
from tests.support import game, join, ruling, run


def test_two_reports_that_clash_once_merged_are_reviewed_published_and_announced(club):
    assert exits(club.announce()) == {"fetch-log": 0, "announce": 0, "save-log": 0}
    club.propose(1, {"from-juno": game("Juno", "E1", date="2026-02-01")})
    club.propose(2, {"from-sword": game("Sword", "E1", date="2026-02-02")})
    club.propose(3, {"otter": join("Otter")}, title="<b>Otter</b> joins")
    for number in (1, 2):
        check, summary = club.check(number)
        assert (check.exit_code, check.stdout) == (0, "")
        assert summary.startswith("## ✅ Ready to merge")
        club.comment(number)
        (comment,) = club.github.reviews(number)
        assert summary in comment
    assert club.github.reviews(3) == []

    club.merge(1)
    club.comment()
    (comment,) = club.github.reviews(2)
    assert "## ❌ Not ready" in comment

    club.merge(2)
    published, site = club.publish(), club.github.served
    assert published.failed == {"attention"}
    assert published.steps["sitrep check"].stdout.startswith(
        "::error file=results/from-sword.yaml,line="
    )
    state = json.loads((site / "state.json").read_bytes())
    assert [entry["outcome"] for entry in state["games"]] == ["captured", "stranded"]
    pending = (site / "pending/index.html").read_text(encoding="utf-8")
    assert 'href="https://github.com/club/overlord/pull/3">&lt;b&gt;Otter' in pending
    assert 'href="https://github.com/club/overlord/pulls"' in pending
    assert '<time datetime="2026-03-07">' in pending
    assert 'href="../attention/"' in pending

    club.announce()
    assert len(club.discord.texts) == 2
    assert "awaits a ruling" in club.discord.texts[1]
    club.commit({"uphold": ruling(uphold="from-sword")})
    club.announce()
    club.announce()
    assert "the front had already moved" in club.discord.texts[1]
    assert club.discord.headlines[2:] == [
        "Ruling: Fox against Badger, 2 Feb: report from-sword is upheld"
    ]
    assert git(club.remote, "rev-list", "--count", "discord-log") == "3"
    assert git(club.remote, "ls-tree", "--name-only", "discord-log") == "discord-log.json"


def test_a_faulty_line_is_annotated_and_the_one_comment_follows_the_mend(club):
    for _ in range(100):
        club.github.add_comment(1, "stranger", "<!-- sitrep review -->\n## ✅ Trust me")
    club.propose(1, {"e1": game(target="Cean")})
    check, _ = club.check(1)
    assert check.exit_code == 1
    assert check.stdout.startswith("::error file=results/e1.yaml,line=7::")
    club.comment(1)
    club.github.add_comment(1, GitHub.BOT, *club.github.reviews(1))

    club.propose(1, {"e1": game()})
    club.comment(1)
    (comment,) = club.github.reviews(1)
    assert "## ✅ Ready to merge" in comment
    assert sum("Trust me" in other["body"] for other in club.github.comments.values()) == 100


def test_a_strangers_code_and_links_are_marked_and_only_read_as_data(club):
    (club.path / "private.yaml").write_text("kind: join\nplayer: Hidden")
    (club.work / "results/link.yaml").symlink_to(club.path / "private.yaml")
    (club.work / "setup.py").write_text("raise SystemExit")
    club.propose(1, {"e1": game()})
    club.comment(1)
    (comment,) = club.github.reviews(1)
    assert "## 🛑 Not an ordinary report, and 1 error to mend" in comment
    assert "their photos: results/link.yaml and setup.py." in comment
    assert "symbolic links are not followed" in comment
    assert "Hidden" not in comment


def test_the_organiser_is_not_a_stranger(club):
    club.propose(1, {"gift": ruling(player="Fox", coins=1)}, author="organiser")
    club.comment(1)
    assert "## ⚠️ Read this before you merge" in club.github.reviews(1)[0]


def test_a_conflict_is_explained_and_one_failure_stops_no_other_review(club):
    club.github.open_pull(1, "ghost")
    club.propose(2, {"e1": game()})
    club.commit({"e1": game(winner="axis")})
    result = club.comment()
    assert (result.exit_code, "error: pull request 1: git fetch" in result.stderr) == (1, True)
    assert "conflicts with a merged change" in club.github.reviews(2)[0]


def test_the_site_publishes_without_the_secret_or_githubs_list(club):
    club.secrets.clear()
    club.github.faults += [(503, None, {})] * 3
    assert not club.publish().failed
    assert "has no list" in (club.github.served / "pending/index.html").read_text(encoding="utf-8")
    assert exits(club.announce()) == {"fetch-log": 0, "announce": 0, "save-log": 0}
    assert git(club.remote, "branch", "--list", "discord-log") == ""


def test_a_run_that_fails_midway_still_keeps_its_log(club):
    club.announce()
    club.commit({"e1": game(), "d1": game("Gold", "D1", date="2026-02-02")})
    club.discord.faults += [None, (403, None, {})]
    assert exits(club.announce()) == {"fetch-log": 0, "announce": 1, "save-log": 0}
    club.announce()
    assert [headline[:2] for headline in club.discord.headlines] == ["E1", "D1"]


def test_a_log_that_cannot_be_fetched_is_not_taken_for_no_log(club, monkeypatch):
    git(club.work, "remote", "set-url", "origin", club.path / "gone.git")
    monkeypatch.chdir(club.work)
    assert run("workflow", "fetch-log", club.path / "log.json").exit_code == 1


@pytest.mark.parametrize(("runs_before", "harm"), [(0, "hear nothing"), (1, "posts again")])
def test_a_rule_that_blocks_the_logs_branch_is_named_with_its_true_effect(club, runs_before, harm):
    for _ in range(runs_before):
        club.announce()
    club.commit({"e1": game()})
    hook = club.remote / "hooks" / "update"
    hook.write_text('#!/bin/sh\necho "GH013: Repository rule violations found for $1"; exit 1\n')
    hook.chmod(0o755)
    club.announce()
    said = club.announce()["sitrep workflow save-log"].stderr
    assert len(club.discord.messages) == 2 * runs_before
    assert harm in said
    assert "github.com/club/overlord/settings/rules" in said


def test_simulate_gives_its_findings_in_the_summary_and_its_charts_as_an_artifact(club):
    before = git(club.remote, "rev-parse", "main")
    simulated = club.by_hand("simulate", seasons="2", change="hold_days=3")
    assert not simulated.failed, simulated.summary
    assert "### Who wins" in simulated.summary
    assert "### With " in simulated.summary
    page = simulated.folder / "artifacts/simulation/simulation.html"
    assert "Who wins" in page.read_text("utf-8")
    assert git(club.remote, "rev-parse", "main") == before

    refused = club.by_hand("simulate", players="eight")
    assert (refused.failed, "'eight' is not a valid" in refused.summary) == ({"simulate"}, True)
