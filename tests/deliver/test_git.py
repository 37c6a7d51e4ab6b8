from site_builder.deliver.git import Repository
from tests.deliver.hosted import git


def test_an_export_links_only_the_photos_that_the_work_tree_has_unchanged(tmp_path):
    results = tmp_path / "clone" / "results"
    results.mkdir(parents=True)
    names = ("kept.jpg", "edited.jpg", "deleted.jpg", "kept.yaml")
    for name in names:
        (results / name).write_text(name)
    git(results.parent, "init")
    repository = Repository(results.parent)
    repository.commit_all("Report")
    (results / "edited.jpg").write_text("another")
    (results / "deleted.jpg").unlink()

    repository.export("HEAD", ["results"], tmp_path / "out")
    exported = [tmp_path / "out" / "results" / name for name in names]
    assert tuple(file.read_text() for file in exported) == names
    assert [file.name for file in exported if file.stat().st_nlink > 1] == ["kept.jpg"]
