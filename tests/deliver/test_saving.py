"""The organiser's workflows, which commit what they change."""

import pytest

from tests.deliver.hosted import git


def test_an_upload_is_imported_once_and_published(club):
    (club.work / "-Roster.CSV").write_text("Player Name,Declared Side\nOtter,Axis\n")
    club.commit({})
    assert not club.by_hand("import").failed
    assert club.github.started == ["publish.yml"]
    assert "there is nothing to import" in club.by_hand("import").summary
    assert "-Roster.CSV" in git(club.remote, "ls-tree", "-r", "main", "archive")


def test_a_bad_answer_is_explained_and_saves_nothing(club):
    run = club.by_hand("reset", starts="soon")
    assert (run.failed, "    error: Invalid value for --starts" in run.summary) == ({"reset"}, True)
    assert git(club.remote, "rev-list", "--count", "main") == "1"


@pytest.mark.parametrize(("may_open", "link"), [(True, "/pull/1)"), (False, "/compare/main...org")])
def test_a_protected_branch_gets_a_pull_request_or_the_link_to_one(club, may_open, link):
    club.github.protect("main")
    club.github.lets_workflows_open_pulls = may_open
    run = club.by_hand("reset")
    assert (run.failed, link in run.summary, club.github.started) == (set(), True, [])


def test_a_change_that_is_saved_does_not_fail_because_publish_is_disabled(club):
    club.github.disabled["publish.yml"] = "disabled_manually"
    run = club.by_hand("reset")
    assert (run.failed, "enable it if it is disabled" in run.summary) == (set(), True)
