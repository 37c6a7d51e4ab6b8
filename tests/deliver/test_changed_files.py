import pytest

from site_builder.deliver.review.files import changed_files

PHOTO = b"\xff" * 3_000_000


@pytest.mark.parametrize(
    ("after", "edited"),
    [(PHOTO, False), (b"\0" + PHOTO[1:], True), (PHOTO[:-1] + b"\0", True), (PHOTO + b"\0", True)],
    ids=["same", "first byte", "last byte", "longer"],
)
def test_a_photo_is_edited_if_any_byte_differs(tmp_path, after, edited):
    for name, content in (("base", PHOTO), ("head", after)):
        (tmp_path / name / "results").mkdir(parents=True)
        (tmp_path / name / "results/a.jpg").write_bytes(content)
    assert changed_files(tmp_path / "base", tmp_path / "head").edited == ["results/a.jpg"] * edited
