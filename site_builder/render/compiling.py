"""Keeps the shipped templates compiled, since compiling them takes as long as a small build.

Each is kept as Python source, which suits any Python, under a name that changes with its text.
A wheel arrives with them all, so that a first build has them too. A checkout makes each on use.
"""

import os
from collections.abc import MutableMapping
from contextlib import suppress
from hashlib import sha256
from importlib.machinery import SourceFileLoader
from pathlib import Path
from typing import Any

import jinja2
from jinja2 import Environment, FileSystemLoader, StrictUndefined, Template

from site_builder.render import quick_jinja
from site_builder.render.quick_jinja import QuickEnvironment
from site_builder.shipped import SHIPPED, search_path

_KEPT = "site_builder/render/__pycache__/templates"
_INSTALLED_IN = Path(__file__).parents[2]
_COMPILER = jinja2.__version__.encode() + b"".join(
    Path(module).read_bytes() for module in (__file__, quick_jinja.__file__)
)
"""All else that the compiled code depends on."""


def bare_environment(campaign: Path) -> Environment:
    """It has every setting that compiled code depends on, and none of Sitrep's filters."""
    return QuickEnvironment(
        loader=_Loader(search_path(campaign, "templates"), encoding="utf-8-sig"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )


def compiled_templates() -> dict[str, bytes]:
    """Every shipped template, by its path in a wheel."""
    jinja, files = bare_environment(SHIPPED), {}
    jinja.filters = _FiltersToCome(jinja.filters)
    assert jinja.loader
    for name in jinja.list_templates(extensions=("html", "xml", "svg")):
        text, _, _ = jinja.loader.get_source(jinja, name)
        files[_place(name, text)] = jinja.compile(text, name, raw=True).encode()
    return files


def _place(name: str, text: str) -> str:
    digest = sha256(_COMPILER + f"{name} {text}".encode()).hexdigest()
    return f"{_KEPT}/{digest[:16]}.py"


class _Loader(FileSystemLoader):
    def load(
        self,
        environment: Environment,
        name: str,
        globals: MutableMapping[str, Any] | None = None,  # noqa: A002 (Jinja's name for it)
    ) -> Template:
        text, filename, _ = self.get_source(environment, name)
        kept = _INSTALLED_IN / _place(name, text)
        if not kept.exists() and Path(filename).is_relative_to(SHIPPED / "templates"):
            _keep(environment.compile(text, name, filename, raw=True), kept)
        code = SourceFileLoader(name, str(kept)).get_code(name) if kept.exists() else None
        template = Template.from_code(
            environment, code or environment.compile(text, name, filename), globals or {}
        )
        template.filename = filename
        return template


def _keep(source: str, file: Path) -> None:
    """In one step, since another process may be reading it."""
    with suppress(OSError):  # Sitrep may be installed where it cannot write.
        file.parent.mkdir(parents=True, exist_ok=True)
        unfinished = file.with_suffix(f".{os.getpid()}")
        unfinished.write_bytes(source.encode())
        unfinished.replace(file)


class _FiltersToCome(dict[str, Any]):
    """A wheel is built without Sitrep's libraries, and so without its filters."""

    def get(self, name: str, default: Any = None) -> Any:
        return super().get(name, _not_yet)


def _not_yet(*_: object) -> None:
    """Failing tells the compiler to leave the call until the template is rendered."""
    raise NotImplementedError
