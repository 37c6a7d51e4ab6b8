"""Reads a built site the way a visitor without JavaScript would."""

from html.parser import HTMLParser


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.html = (path / "index.html" if path.is_dir() else path).read_text("utf-8")
        self.tags, self._words, self._hidden = [], [], False
        self.feed(self.html)
        self.text = " ".join("".join(self._words).split())

    def handle_starttag(self, tag, attributes):
        self.tags.append((tag, dict(attributes)))
        self._hidden = tag in ("script", "style")
        if tag not in ("a", "b", "i", "em", "strong", "code", "small"):
            self._words.append(" ")

    def handle_endtag(self, tag):
        self._hidden = False

    def handle_data(self, data):
        if not self._hidden:
            self._words.append(data)

    @property
    def links(self):
        return [a[name] for _, a in self.tags for name in ("href", "src") if a.get(name)]

    def meta(self, name):
        return next(a["content"] for _, a in self.tags if name == a.get("property"))


def files_in(folder):
    """Every file's bytes, by its path from the folder."""
    found = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in found}
