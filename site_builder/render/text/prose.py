"""Users' Markdown to clean HTML. Raw HTML stays visible as text, and pictures become links."""

import re
from functools import cache
from html import unescape
from typing import TYPE_CHECKING

from markupsafe import Markup, escape

from site_builder.ledger.names import slug
from site_builder.render.text.direction import has_right_to_left

if TYPE_CHECKING:
    from markdown import Markdown
    from nh3 import Cleaner

_TAGS = {
    *("p", "br", "hr", "a", "em", "strong", "code", "pre", "blockquote", "ul", "ol", "li"),
    *("h2", "h3", "h4", "h5", "h6", "table", "thead", "tbody", "tr", "th", "td"),
}
# Most notes are plain lines, with at most a few words in bold or italics. These skip the parser.
_WORDS = r"[^\W_](?:[^\n\t\\`*_\[<>&\xa0]*[^\W_])?"
_EMPHASIS = re.compile(rf"(?<![^ ])(\*\*?)({_WORDS})\1(?![^ .,;:!?])")
_PLAIN_LINE = re.compile(r"[^\W\d_][^\n\t\\`*_\[<>&\xa0]*(?<!\s)")
_HEADING_TAG = re.compile(r"<(/?)h([1-6])>")
_SPACED_HEADING = re.compile(r"(?:^|\n)(?P<level>#{1,6}) (?P<header>(?:\\.|[^\\])*?)#*(?:\n|$)")
_SECTION = re.compile(r"<h2>(.*?)</h2>", re.DOTALL)
_TITLE = re.compile(r"# (.*)\n*|(.+)\n=+(?:\n+|$)")
_ITEM = re.compile(r"( *)(?:[-*+]|\d+\.) ")
_MARKUP = re.compile(r"<[^>]*>")


@cache
def _converter(document: bool) -> "Markdown":
    from markdown import Markdown
    from markdown.extensions.nl2br import Nl2BrExtension
    from markdown.extensions.tables import TableExtension

    # On a phone, a new line is meant as one. A document is wrapped by its author's editor.
    converter = Markdown(extensions=[TableExtension() if document else Nl2BrExtension()])
    converter.preprocessors.deregister("html_block")
    for name in ("html", "image_link", "image_reference", "short_image_ref", "automail"):
        converter.inlinePatterns.deregister(name)
    converter.parser.blockprocessors["hashheader"].RE = _SPACED_HEADING  # type: ignore[attr-defined]
    return converter


@cache
def _cleaner() -> "Cleaner":
    from nh3 import Cleaner

    return Cleaner(
        tags=_TAGS,
        attributes={"a": {"href"}},
        url_schemes={"http", "https", "mailto"},
        link_rel="nofollow noopener ugc",
    )


def _convert(text: str, document: bool) -> str:
    try:
        html = _converter(document).reset().convert(text.replace("![", "["))
    except RecursionError:
        _converter.cache_clear()  # It was left halfway down a list.
        return f"<p>{escape(text)}</p>"

    def at_level(tag: re.Match[str]) -> str:
        """A note sits under a second-level heading, and a document under the page's title."""
        return f"<{tag[1]}h{max(2, int(tag[2])) if document else 3}>"

    return _cleaner().clean(_HEADING_TAG.sub(at_level, html) if "<h" in html else html)


def _simple_note(text: str) -> str:
    """What `_convert` would give, or nothing if the note needs it."""
    paragraphs = [list(map(_simple_line, lines.split("\n"))) for lines in text.split("\n\n")]
    if not all(map(all, paragraphs)):
        return ""
    return "<p>" + "</p>\n<p>".join(map("<br>\n".join, paragraphs)) + "</p>"


def _simple_line(line: str) -> str:
    pieces = _EMPHASIS.split(line) if "*" in line else [line]  # Text, stars, words, text, ...
    if not _PLAIN_LINE.fullmatch("x".join(pieces[::3])):
        return ""
    for at in range(1, len(pieces), 3):
        tag = "em" if pieces[at] == "*" else "strong"
        pieces[at : at + 2] = f"<{tag}>", f"{pieces[at + 1]}</{tag}>"
    return "".join(pieces)


def _directed(html: str) -> Markup:
    """Prose that may be in Hebrew or Arabic runs whichever way it begins."""
    return Markup(f'<div dir="auto">{html}</div>' if has_right_to_left(html) else html)


def note_html(text: str) -> Markup:
    return _directed(text and (_simple_note(text) or _convert(text, document=False)))


def document_html(text: str) -> Markup:
    """A longer text, such as a briefing, which may have headings and tables."""
    return _directed(_convert(_spaced(text), document=True))


def _spaced(text: str) -> str:
    """Lists and tables as GitHub takes them: straight after a line, and nested by any indent."""
    lines, indents, previous = [], list[int](), ""
    for line in text.split("\n"):
        item = _ITEM.match(line)
        if item and (indents or len(item[1]) < 4):
            lines += [""] * (not indents)
            indents = [*(n for n in indents if n < len(item[1])), len(item[1])]
            lines.append("    " * (len(indents) - 1) + line.lstrip())
        else:
            if line[:1].strip() and (not previous or line.startswith("#")):
                indents = []
            opens_a_table = line.startswith("|") and "|" not in previous
            lines += ["", line] if opens_a_table else [line]
        previous = line.strip()
    return "\n".join(lines)


def outlined(text: str) -> tuple[str, list[tuple[str, str]], Markup]:
    """A document's own title if it has one, its sections' anchors and headings, and its HTML."""
    title, sections = "", dict[str, str]()
    if (first := _TITLE.match(text)) and "\n# " not in text:
        title, text = excerpt(note_html(first[1] or first[2] or "")), text[first.end() :]

    def anchored(heading: re.Match[str]) -> str:
        words = excerpt(Markup(heading[1]))
        anchor = slug(words) or "part"
        while anchor in sections or anchor == "main":
            anchor += f"-{len(sections) + 1}"
        sections[anchor] = words
        return f'<h2 id="{anchor}">{heading[1]}</h2>'

    html = Markup(_SECTION.sub(anchored, str(document_html(text))))
    return title, [section for section in sections.items() if section[1]], html


def excerpt(html: Markup, most: int = 160) -> str:
    """The start of a note's HTML, as plain text."""
    text = " ".join(unescape(_MARKUP.sub("", html)).split())
    return text if len(text) <= most else text[:most].rsplit(" ", 1)[0] + "…"
