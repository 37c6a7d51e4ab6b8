"""The same games as a plain site for Hugo and for Pelican.

Each builds a page for every game, player and sector, an index of 50 games a page and a feed of
the latest 50, inside about 4 kB of page furniture. Neither checks, replays or draws anything.
"""

from pathlib import Path

from site_builder.ledger.records.kinds import Game

_STYLE = "".join(
    f".unit-{n} {{ outline-color: hsl({n * 7} 40% 35%); margin: 0 {n % 4}px; font-weight: 600 }}\n"
    for n in range(46)
)

_HUGO = {
    "hugo.toml": """
baseURL = "https://club.example/"
title = "Benchmark"
disableKinds = ["404", "robotsTXT", "section", "sitemap", "taxonomy"]
taxonomies = { player = "players", sector = "sectors" }
outputs = { home = ["html", "rss"], term = ["html"] }
pagination = { pagerSize = 50, disableAliases = true }
services.rss.limit = 50
""",
    "layouts/page.html": """{{ define "main" }}
<p>{{ .Date.Format "2 January 2006" }}, from {{ .Params.origin }}: {{ .Params.initiative }} attack
<p>{{ range .Params.players }}<a href="/players/{{ . }}/">{{ . }}</a> {{ end }}
<p>{{ range .Params.sectors }}<a href="/sectors/{{ . }}/">{{ . }}</a>{{ end }}
<p>{{ .Params.winner }} won{{ .Content }}{{ end }}""",
    "layouts/term.html": """{{ define "main" }}<ol>{{ range .Pages }}
<li>{{ .Date.Format "2 Jan" }} <a href="{{ .RelPermalink }}">{{ .Title }}</a> {{ .Params.winner }}
{{ end }}</ol>{{ end }}""",
    "layouts/home.html": """{{ define "main" }}{{ $page := .Paginate .Site.RegularPages }}
<ol>{{ range $page.Pages }}
<li>{{ .Date.Format "2 Jan" }} <a href="{{ .RelPermalink }}">{{ .Title }}</a> {{ .Params.winner }}
{{ end }}</ol>{{ with $page.Next }}<a href="{{ .URL }}">Older</a>{{ end }}{{ end }}""",
}

_PELICAN_ROWS = """<ol>{%% for game in %s %%}
<li>{{ game.date.date() }} <a href="/{{ game.url }}">{{ game.title }}</a> {{ game.winner }}
{%% endfor %%}</ol>"""
_PELICAN_PAGES = {
    "article": """<p>{{ article.date.date() }}, from {{ article.origin }}: {{ article.initiative }}
<p>{% for who in article.authors %}<a href="/{{ who.url }}">{{ who }}</a> {% endfor %}
<p><a href="/{{ article.category.url }}">{{ article.category }}</a>
<p>{{ article.winner }} won{{ article.content }}""",
    "author": _PELICAN_ROWS % "articles",
    "category": _PELICAN_ROWS % "articles",
    "index": _PELICAN_ROWS % "articles_page.object_list"
    + '{% if articles_next_page %}<a href="/{{ articles_next_page.url }}">Older</a>{% endif %}',
}
_PELICAN_SETTINGS = {
    "SITEURL": "https://club.example",
    "TIMEZONE": "UTC",
    "PATH": "content",
    "THEME": "theme",
    "STATIC_PATHS": [],
    "THEME_STATIC_PATHS": [],
    "DIRECT_TEMPLATES": ["index"],
    "PAGINATED_TEMPLATES": {"index": 50},
    "FEED_ALL_ATOM": "feed.xml",
    "FEED_MAX_ITEMS": 50,
    **dict.fromkeys(("CATEGORY_FEED_ATOM", "TRANSLATION_FEED_ATOM"), None),
    **dict.fromkeys(("AUTHOR_FEED_ATOM", "AUTHOR_FEED_RSS"), None),
    **{
        f"{kind}_{setting}": f"{folder}/{{slug}}/{file}"
        for kind, folder in (("ARTICLE", "games"), ("AUTHOR", "players"), ("CATEGORY", "sectors"))
        for setting, file in (("URL", ""), ("SAVE_AS", "index.html"))
    },
}


def _frame(title: str, main: str) -> str:
    return (
        f'<!doctype html><html lang="en"><head><meta charset="utf-8"><title>{title}</title>'
        f'<style>{_STYLE}</style></head><body><nav><a href="/">Home</a></nav>'
        f"<main><h1>{title}</h1>{main}</main></body></html>"
    )


def _write(folder: Path, files: dict[str, str], played: list[Game], groups: str) -> None:
    for game in played:
        assert game.target
        names = (name for team in game.players.values() for name in team)
        players = ", ".join(name.lower().replace(" ", "-") for name in names)
        files[f"content/games/{game.id}.md"] = (
            f"---\ntitle: {game.id}\ndate: {game.date}T{game.time}+00:00\n"
            + groups.format(players=players, sector=game.target.slug)
            + f"origin: {game.origin and game.origin.code}\ninitiative: {game.initiative}\n"
            + f"winner: {game.winner}\n---\n\n{game.notes}\n"
        )
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def write_hugo_site(folder: Path, played: list[Game]) -> None:
    base = {"layouts/baseof.html": _frame("{{ .Title }}", '{{ block "main" . }}{{ end }}')}
    _write(folder, _HUGO | base, played, "players: [{players}]\nsectors: [{sector}]\n")


def write_pelican_site(folder: Path, played: list[Game]) -> None:
    files = {
        f"theme/templates/{name}.html": _frame("{{ page_name or article.title }}", main)
        for name, main in _PELICAN_PAGES.items()
    }
    files["pelicanconf.py"] = "".join(f"{k} = {v!r}\n" for k, v in _PELICAN_SETTINGS.items())
    _write(folder, files, played, "authors: {players}\ncategory: {sector}\n")
