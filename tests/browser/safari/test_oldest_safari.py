"""No script or stylesheet needs anything that Safari on iOS 16.0 lacks."""

import re

import pytest

from tests.browser.safari.renew import LIST
from tests.support import REPOSITORY

TOO_NEW = set(LIST.read_text("utf-8").partition("\n")[2].split())
# A method, or a property of several words. One plain word is nearly always a key of our data.
_MEMBER = r"(?<!\.)(?<!URL)\.(?:\w+(?=\()|[a-z]+[A-Z]\w*)"
# What has no name to look up.
SYNTAX = {
    "js/lookbehind": r"\(\?<[=!]",
    "js/static block": r"\bstatic \{",
    "js/import attribute": r"""["'] with \{""",
    "js/regexp flag v": r"/[gimsy]*v[gimsy]*[.,;)]",
    "js/iterator helper": r"\.(keys|values|entries)\(\)\.(?!next)\w+\(",
    "css/media range": r"@media[^{]*[<>]",
    "css/nesting": r"&|\{[^{}]*;[^{};]*\{",
    "css/relative colour": r"\(from ",
    "css/alternative text with no plain content before it": r'(?<!";)\n *content: "[^"]*" / ',
    "css/line-height unit": r"\dr?lh\b",
}
# The scripts' own names, which some newer interface also has.
OURS = {"js/Viewport", "js/.changed", "js/.format", "js/.side"}
# What may be lost, in these files, since the page reads as well without it.
ORNAMENTS = {
    "css/@page": "missions.css print.css",
    "css/break-after=avoid": "missions.css",
    "css/forced-color-adjust": "map.css war-map.css",
    "css/color-mix()": "front.css series.css table.css war.css theme.css",
    "css/corner-shape": "theme.css",
    "css/size-adjust": "theme.css",
    "css/ascent-override": "theme.css",
    "css/descent-override": "theme.css",
}


def names_in_script(text):
    text = re.sub(r"(?m)^\s*(//|/?\*).*", "", text)
    code = re.sub(r'"[^"\n]*"', "", text)
    for pattern in (r"(?<![\w.#])(?:[A-Z]\w+|\w+(?=\())", _MEMBER, r"\b[A-Z]\w+\.\w+"):
        yield from (f"js/{name}" for name in re.findall(pattern, code))
    yield from _syntax("js/", text)


def names_in_sheet(text):
    text = re.sub(r"(?s)/\*.*?\*/", "", text)
    # What is asked for first may be used.
    text = re.sub(r"(?s)@supports \(.*?\n\}", "", text)
    for name, value in re.findall(r"([\w-]+):\s*([^;{}]+)[;}]", text):
        if f"-webkit-{name}: {value}" not in text:
            yield f"css/{name}"
        if name != "cursor":  # A phone has none.
            yield from (f"css/{name}={word}" for word in value.split())
    yield from (f"css/{name}()" for name in re.findall(r"(?<![:\w-])([\w-]+)\(", text))
    yield from (f"css/{name}" for name in re.findall(r"[:@][\w-]+", text))
    yield from _syntax("css/", text)


def _syntax(language, text):
    return (
        n for n, pattern in SYNTAX.items() if n.startswith(language) and re.search(pattern, text)
    )


def too_new_in(names):
    return {name for name in names if name in TOO_NEW or name in SYNTAX} - OURS


def sources(site):
    """Every template, and the styles that Python writes into a front page and its map."""
    for file in [*(REPOSITORY / "templates").rglob("*.*"), site / "index.html"]:
        if file.suffix == ".js" and "vendor" not in file.parts:
            yield file, names_in_script(file.read_text("utf-8"))
        elif file.suffix == ".css":
            yield file, names_in_sheet(file.read_text("utf-8"))
        elif file.suffix == ".html":
            for tag, text in re.findall(
                r"(?s)<(style|script)[^>]*>(.*?)</\1>", file.read_text("utf-8")
            ):
                yield file, (names_in_sheet if tag == "style" else names_in_script)(text)


def test_nothing_is_too_new_but_ornaments(sample_site):
    found = {
        (file.name, name)
        for file, names in sources(sample_site("busy"))
        for name in too_new_in(names)
    }
    assert found == {(file, name) for name, files in ORNAMENTS.items() for file in files.split()}


@pytest.mark.parametrize(
    ("read", "text", "name"),
    [
        (names_in_script, 'new CompressionStream("deflate")', "js/CompressionStream"),
        (names_in_script, "Object.groupBy(games, dayOf)", "js/Object.groupBy"),
        (names_in_script, "panel.showPopover()", "js/.showPopover"),
        (names_in_script, "/(?<! )$/.test(name)", "js/lookbehind"),
        (names_in_sheet, "a { color: color-mix(in srgb, red, blue); }", "css/color-mix()"),
        (names_in_sheet, "h2 { break-after: avoid; }", "css/break-after=avoid"),
        (names_in_sheet, "h1 { text-wrap: balance; }", "css/text-wrap"),
        (names_in_sheet, "input:user-invalid { color: red; }", "css/:user-invalid"),
        (names_in_sheet, "@media (width < 40rem) { a { color: red; } }", "css/media range"),
        (names_in_sheet, "a { color: red; b { color: blue; } }", "css/nesting"),
    ],
)
def test_each_kind_of_novelty_is_noticed(read, text, name):
    assert too_new_in(read(text)) == {name}
