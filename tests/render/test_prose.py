import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from site_builder.render.text import prose
from site_builder.render.text.prose import excerpt, note_html

LINK = '<a href="https://club.example/a.png" rel="nofollow noopener ugc">'


@pytest.mark.parametrize(
    ("note", "html"),
    [
        ("Held the bridge.", "<p>Held the bridge.</p>"),
        ("**Held** the *bridge*", "<p><strong>Held</strong> the <em>bridge</em></p>"),
        ("<Bob> & co", "<p>&lt;Bob&gt; &amp; co</p>"),
        ("<script>x()</script>", "<p>&lt;script&gt;x()&lt;/script&gt;</p>"),
        ("#1 player", "<p>#1 player</p>"),
        ("# Turn 1", "<h3>Turn 1</h3>"),
        ("One\nTwo", "<p>One<br>\nTwo</p>"),
        ("- One\n- Two", "<ul>\n<li>One</li>\n<li>Two</li>\n</ul>"),
        ("![map](https://club.example/a.png)", f"<p>{LINK}map</a></p>"),
        ("[x](javascript:alert(1))", '<p><a rel="nofollow noopener ugc">x</a></p>'),
        ("", ""),
    ],
)
def test_notes_are_markdown_and_nothing_more(note, html):
    assert note_html(note) == html


def test_a_note_nested_past_reason_is_still_shown():
    assert "deep" in note_html("1. " * 600 + "deep")
    assert note_html("*fine*") == "<p><em>fine</em></p>"


PIECES = [
    "Fox",
    "é李",
    "1.",
    "**held on**",
    "*it*",
    "*a, b*",
    "*",
    "**",
    "_",
    "#",
    "-",
    "'",
    '"',
    "!",
    "\n",
    "\nFox",
    "\n\nFox",
    "=",
]


@settings(max_examples=400)
@given(
    st.lists(st.sampled_from([*PIECES, " ", " ", " ", "  ", ". ", "]", "(", "\u3000"]), min_size=1)
)
def test_the_short_cut_for_simple_notes_changes_nothing(pieces):
    note = "".join(pieces).strip()
    assert note_html(note) == prose._convert(note, document=False)


def test_an_excerpt_is_plain_text_cut_between_words():
    assert excerpt(note_html("**Fox** & <Badger> fought on"), 18) == "Fox & <Badger>…"
