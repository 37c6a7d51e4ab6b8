import pytest
from PIL import Image

from site_builder.ledger.load import load_ledger
from tests.support import needs_links, run


@pytest.fixture
def themed(campaign):
    """A campaign with no map, and `text` typed from line 7 of campaign.yaml."""

    def make(text, *files):
        folder = campaign(map=None)
        with (folder.path / "campaign.yaml").open("a") as settings:
            settings.write(text + "\n")
        for name in files:
            (path := folder.path / name).parent.mkdir(exist_ok=True)
            if name.lower().endswith(".png"):
                Image.new("RGB", (40, 20), "teal").save(path)
            else:
                path.write_text("h1 { color: teal }")
        return folder

    return make


@pytest.mark.parametrize(
    ("text", "name", "accent"),
    [
        ("", "staff", ""),
        ("theme:", "staff", ""),
        ("theme: Parchment  # for the autumn", "parchment", ""),
        ("theme: sports table", "sports", ""),
        ("theme: {name: star-field, accent: '#0AF'}", "starfield", "#00aaff"),
        ("theme:\n  accent: #1b6b4a", "staff", "#1b6b4a"),
        ("theme:\n  name: sports\n  Color: #c0392b # our shirts", "sports", "#c0392b"),
        ("theme:\n  accent colour: 123456", "staff", "#123456"),
        ("theme:\n  accent: Dark Green", "staff", "#006400"),
        ("theme:\n  accent: rgb(255, 0, 16)", "staff", "#ff0010"),
        ("theme:\n  name: sports\n  accent:  # none yet", "sports", ""),
    ],
)
def test_a_theme_is_read_as_people_type_it(themed, text, name, accent):
    ledger = load_ledger(themed(text).path)
    assert (ledger.campaign.theme.name, ledger.campaign.theme.accent) == (name, accent)
    assert ledger.problems == []


@pytest.mark.parametrize("typed", ["Crest.PNG", "crest.png", "theme/Crest.PNG", r"theme\crest.png"])
def test_a_picture_is_found_in_any_letter_case_and_with_or_without_its_folder(themed, typed):
    folder = themed(f"theme:\n  header image: {typed}", "theme/Crest.PNG")
    assert load_ledger(folder.path).campaign.theme.header == folder.path / "theme" / "Crest.PNG"


@pytest.mark.parametrize(
    ("text", "files", "line", "said"),
    [
        ("theme: parchmant", [], 7, "did you mean parchment?"),
        ("theme: neon", [], 7, "use staff, parchment, starfield or sports"),
        ("theme: [sports]", [], 7, "expected names with values"),
        ("theme:\n  name: sports\n  accent: '#12345'", [], 9, 'write it as "#b3261e"'),
        ("theme:\n  accent: rgb(300, 0, 0)", [], 8, "is not a colour"),
        ("theme:\n  accent: marroon", [], 8, "did you mean maroon?"),
        ("theme:\n  accent: red\n  color: blue", [], 9, "already given on line 8"),
        ("theme:\n  font: serif", [], 8, "unknown key `font`"),
        ("theme:\n  logo: crest.png", [], 8, "is not in theme/; upload it there"),
        ("theme:\n  logo: crest.png", ["crest.png"], 8, "is not in theme/; move it there"),
        ("theme:\n  logo: crset.png", ["theme/crest.png"], 8, "did you mean crest.png?"),
        ("theme:\n  logo: ../crest.png", ["../crest.png"], 8, "is not in theme/"),
        ("theme:\n  logo: https://club.example/a.png", [], 8, "is a link; save the file"),
        ("theme:\n  logo: crest.svg", ["theme/crest.svg"], 8, "JPEG, PNG or WebP"),
        ("theme:\n  css: crest.png", ["theme/crest.png"], 8, "is not a stylesheet"),
    ],
)
def test_a_mistake_is_told_once_with_its_line_and_remedy(themed, text, files, line, said):
    (problem,) = [p for p in themed(text, *files).problems() if ".yaml:" in p or "theme/" in p]
    assert problem.startswith(f"campaign.yaml:{line}: error")
    assert said in problem


@needs_links
@pytest.mark.parametrize("link", ["theme", "theme/crest.png", "theme/club.css"])
def test_no_file_is_taken_through_a_link(themed, tmp_path, link):
    folder = themed("theme: {logo: crest.png, css: club.css}", "theme/crest.png", "theme/club.css")
    (folder.path / link).symlink_to((folder.path / link).rename(tmp_path / "elsewhere"))
    result = folder.run("check")
    assert result.exit_code == 1
    assert "link" in result.stderr


def test_a_file_that_the_theme_does_not_name_draws_a_warning(themed):
    assert themed("theme: sports", "theme/crest.png").problems()[0] == (
        "theme/crest.png:1: warning: this is not used; give its name as `logo` or `header` "
        "under `theme`, or delete it"
    )


@pytest.mark.parametrize(
    ("text", "files"),
    [("theme: sports", []), ("theme: {accent: navy, logo: a b.png}", ["theme/a b.png"])],
)
def test_resetting_everything_keeps_the_theme_and_the_archive_has_it_too(themed, text, files):
    folder = themed(text, *files)
    before = load_ledger(folder.path).campaign.theme
    result = run("reset", "everything", "--campaign", folder.path)
    assert result.exit_code == 0, result.stderr
    assert load_ledger(folder.path).campaign.theme == before
    (archive,) = (folder.path / "archive").iterdir()
    assert load_ledger(archive).problems == []
