"""The `sitrep` command. Each subcommand is the `command` of the module named after it."""

import atexit
import gc
import importlib
import io
import sys
from typing import Any

import click

from site_builder import __version__
from site_builder.cli.reporting import fail, inert, summarise_failure
from site_builder.problems import DataError, SitrepError, root_causes

COMMANDS = (
    *("check", "state", "build", "serve", "plan", "new", "review", "announce", "collect"),
    *("init", "import", "export", "reset", "upgrade", "map", "simulate", "doctor", "workflow"),
)


class _Commands(click.Group):
    """Imports only the command that runs, which keeps start-up quick."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        module = f"{__name__}.{'import_' if cmd_name == 'import' else cmd_name}"
        command: click.Command = importlib.import_module(module).command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except click.ClickException as error:
            summarise_failure(f"error: {error.format_message()}")
            raise
        except DataError as error:
            fail(inert(str(problem)) for problem in root_causes(error.problems))
        except SitrepError as error:
            fail([f"error: {error}"])
        except BrokenPipeError:
            raise
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            remedy = "check the path, its permissions and the free space, then try again"
            fail([f"error: {where}{error.strerror or error}; {remedy}"])


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(__version__, prog_name="sitrep")
def sitrep() -> None:
    """Referee a tabletop campaign or league out of a Git repository.

    \b
    Examples:
      sitrep serve           preview the site, and reload it on every change
      sitrep new game        write a report by answering questions
      sitrep check           list every problem in the campaign's files
      sitrep plan E2 Caen    see an attack's modifiers, and what is at stake
    """


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace", newline="\n")
    # A replay makes many objects and almost no garbage, so collecting often only costs time.
    gc.set_threshold(500_000, 50, 100)
    atexit.register(gc.freeze)  # Nor is there any point in taking it all apart on the way out.
    sitrep(prog_name="sitrep")
