"""Publish, Daily and Comment, where GitHub does not do the obvious thing."""

import pytest

from site_builder.cli import build
from tests.deliver.club import exits
from tests.deliver.hosted import git
from tests.support import game


@pytest.fixture(autouse=True)
def _a_site_that_lists_its_games(monkeypatch):
    def build_site(site, out, _):
        out.mkdir()
        (out / "games").write_text(" ".join(game.id for game in site.history.games), "utf-8")
        return 1

    monkeypatch.setattr(build, "build_site", build_site)


def is_served(run, club):
    return club.github.served.is_relative_to(run.folder)


def test_a_merge_after_sixty_quiet_days_publishes_and_wakes_the_schedule(club):
    club.github.sleep_for_sixty_days()
    club.github.disabled["export.yml"] = "disabled_manually"
    assert not club.trigger("daily", "schedule").is_triggered
    assert not club.publish().failed
    assert club.github.disabled == {"export.yml": "disabled_manually"}
    assert not club.trigger("daily", "schedule").attempt().failed
    assert club.github.started == ["publish.yml"]


def test_the_same_commit_is_served_afresh_and_a_rerun_finds_its_own_artifact(club):
    club.publish()
    assert git(club.remote, "branch", "--list", "pages-builds") == ""
    daily = club.by_hand("publish")
    assert (daily.failed, is_served(daily, club)) == (set(), True)

    club.commit({"e1": game()})
    assert not daily.attempt().failed
    assert (club.github.served / "games").read_text("utf-8") == "e1"


@pytest.mark.parametrize(
    ("obstacle", "said"),
    [
        (lambda github: setattr(github, "drops_every_deployment", True), "an earlier build; run"),
        (lambda github: github.protect("pages-builds"), "let workflows push to it, at https://"),
    ],
)
def test_a_build_that_is_not_served_is_not_announced(club, obstacle, said):
    club.publish()
    obstacle(club.github)
    run = club.by_hand("publish")
    assert (run.failed, "sitrep announce" in run.steps) == ({"deploy"}, False)
    assert said in run.steps["sitrep workflow confirm"].stderr
    assert said in run.summary


@pytest.mark.parametrize("workflow", ["publish", "doctor", "export", "reset", "simulate"])
def test_settings_broken_by_a_direct_edit_are_named_once_in_the_summary(club, workflow):
    settings = club.work / "campaign.yaml"
    settings.write_text("timezon: UTC\n" + settings.read_text("utf-8"), "utf-8")
    club.commit({})
    run = club.by_hand(workflow)
    assert run.failed
    assert run.summary.count("    campaign.yaml:1: error: unknown key `timezon`") == 1


def test_a_site_that_cannot_be_read_is_said_to_be_unconfirmed(club):
    club.github.hides_site = True
    run = club.publish()
    assert (run.failed, is_served(run, club)) == (set(), True)
    assert "::warning::" in run.steps["sitrep workflow confirm"].stdout


@pytest.mark.parametrize("private", [True, False])
def test_a_repository_with_no_pages_is_told_why_discord_is_quiet(club, private):
    club.github.has_pages, club.github.private = False, private
    said = club.publish().steps["sitrep workflow require-pages"].stderr
    assert "Discord is told nothing" in said
    assert "https://github.com/club/overlord/settings/pages" in said
    assert ("free plan" in said) == private


def test_only_what_was_deployed_is_announced_and_an_old_run_undoes_no_post(club, monkeypatch):
    club.announce()
    club.commit({"e1": game()})
    deploy = club.github.deploy

    def deploy_while_another_is_merged(*arguments):
        club.commit({"d1": game("Gold", "D1", date="2026-02-02")})
        return deploy(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(club.github, "deploy", deploy_while_another_is_merged)
        first = club.publish()
    assert [headline[:2] for headline in club.discord.headlines] == ["E1"]
    club.publish()
    posts = club.discord.texts
    assert len(posts) == 2
    assert exits(first.attempt("announce").steps)["require-latest"] == 1
    assert club.discord.texts == posts


def test_a_new_accounts_report_is_reviewed_though_its_check_waits_for_approval(club):
    for number in (1, 2, 3):
        club.propose(number, {f"e{number}": game()})
    club.comment(1, action="requested")
    assert [len(club.github.reviews(number)) for number in (1, 2, 3)] == [1, 0, 0]
    club.trigger("daily", "schedule").attempt()
    assert "Ready to merge" in club.github.reviews(2)[0]
    club.github.comments.clear()
    club.by_hand("comment")
    assert "Ready to merge" in club.github.reviews(3)[0]
