"""Runs a workflow from the files in a `Host`'s repository, as far as Sitrep's use Actions' syntax.

GitHub's own actions are stood in for. `pip` only sees that what it is asked for is there, so every
`sitrep` step runs the Sitrep under test.
"""

import contextlib
import itertools
import json
import os
import re
import shlex
import shutil
import string
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import yaml

from tests.deliver.hosted import git
from tests.support import REPOSITORY, run

_NUMBERS = itertools.count(1)
_PROGRAMS = {
    "sitrep": f'PYTHONPATH="{REPOSITORY}" exec "{sys.executable}" -P -m site_builder "$@"',
    "gh": 'echo "$@" >>"$RUNNER_TEMP/../gh.log"',
    "pip": r'[ "$2" != -r ] || ls $(sed -n "s/^-c //p; /^\./p" "$3")',
}


class Result(NamedTuple):
    exit_code: int = 0
    stdout: str = ""
    stderr: str = ""


def evaluate(expression, context):
    def as_python(found):
        if found[0][0] == "'":
            return found[0]
        value = context
        for name in found[0].split("."):
            value = value.get(name, "") if isinstance(value, dict) else ""
        return found[0] if callable(value) else repr(value)

    python = re.sub(r"'[^']*'|[A-Za-z_][\w.-]*", as_python, expression)
    python = re.sub(r"!(?!=)", " not ", python).replace("&&", " and ").replace("||", " or ")
    return eval(python.strip(), dict(context))


def filled(texts, context):
    def value(found):
        given = evaluate(found[1], context)
        return str(given).lower() if isinstance(given, bool) else str(given)

    return {name: re.sub(r"\$\{\{(.*?)\}\}", value, text) for name, text in texts.items()}


def is_due(item, context, has_failed):
    condition = item.get("if", "'yes'").removeprefix("${{").removesuffix("}}")
    is_unconditional = re.search(r"always\(\)|cancelled\(\)", condition)
    return (is_unconditional or not has_failed) and evaluate(condition, context)


class Run:
    """One run of a workflow. `steps` has each command's result, by the words that name it."""

    def __init__(self, host, workflow, secrets, trigger, event=None, inputs=None, variables=None):
        file = f"{workflow}.yml"
        text = git(host.remote, "show", f"main:.github/workflows/{file}")
        self._workflow = yaml.load(text, yaml.BaseLoader)
        self._host, self._variables = host, variables or {}
        self._event = {"repository": {"private": host.private}, **(event or {})}
        self._id, self._attempt, self._artifacts = next(_NUMBERS), 0, []
        self.folder = host.remote.parent / f"run-{self._id}"
        (self.folder / "bin").mkdir(parents=True)
        for name, script in _PROGRAMS.items():
            (self.folder / "bin" / name).write_text(f"#!/bin/sh\n{script}\n", "utf-8")
            (self.folder / "bin" / name).chmod(0o755)
        (self.folder / "event.json").write_text(json.dumps(self._event), "utf-8")
        github = {
            "token": host.environment["GITHUB_TOKEN"],
            "ref": "refs/heads/main",
            "sha": git(host.remote, "rev-parse", "main"),
            "run_id": self._id,
            "event": self._event,
            "event_name": trigger,
        }
        self._context = {
            "always": lambda: True,
            "cancelled": lambda: False,
            "github": github,
            "secrets": secrets,
            "vars": host.variables,
            "needs": {},
            "inputs": self._inputs() | (inputs or {}),
        }
        on = self._workflow["on"]
        filters = on.get(trigger) or {}
        action = self._event.get("action")
        self.is_triggered = (
            trigger in on
            and file not in host.disabled
            and (trigger != "workflow_run" or action in filters["types"])
        )
        self.steps, self.failed = {}, set()

    def _inputs(self):
        declared = (self._workflow["on"].get("workflow_dispatch") or {}).get("inputs", {})
        texts = {n: i.get("default", i.get("options", [""])[0]) for n, i in declared.items()}
        return {
            n: t == "true" if declared[n].get("type") == "boolean" else t for n, t in texts.items()
        }

    @property
    def summary(self):
        return (self.folder / "summary.md").read_text(encoding="utf-8")

    def assume(self, job, **outputs):
        self._context["needs"][job] = {"outputs": outputs}

    def attempt(self, *only):
        """Run every job, or `only` these. A later attempt keeps the earlier ones' outputs."""
        assert self.is_triggered
        self._attempt += 1
        self._context["github"]["run_attempt"] = str(self._attempt)
        self.steps, self.failed, lost = {}, set(), set()
        for name, job in self._workflow["jobs"].items():
            needs = job.get("needs", [])
            is_blocked = lost & ({needs} if isinstance(needs, str) else set(needs))
            if only and name not in only:
                continue
            if not is_due(job, self._context, is_blocked):
                lost.add(name)
            elif not self._job(name, job):
                self.failed.add(name)
                lost.add(name)
        return self

    def _job(self, name, job):
        self.checkout = self.folder / f"{name}-{self._attempt}"
        self._temp = self.checkout.with_suffix(".temp")
        self.checkout.mkdir()
        self._temp.mkdir()
        self._host.granted = job.get("permissions", {})
        context = self._context | {
            "runner": {"temp": str(self._temp)},
            "hashFiles": lambda file: "c0ffee" if (self.checkout / file).exists() else "",
        }
        is_fine, context = self._steps(job["steps"], context)
        self._context["needs"][name] = {"outputs": filled(job.get("outputs", {}), context)}
        return is_fine

    def _steps(self, steps, context):
        context, has_failed = context | {"steps": {}}, False
        for step in steps:
            if not is_due(step, context, has_failed):
                continue
            if "run" in step:
                is_fine, outputs = self._command(step["run"], filled(step.get("env", {}), context))
            else:
                is_fine, outputs = self._action(step, context)
            outcome = "success" if is_fine else "failure"
            context["steps"][step.get("id")] = {"outputs": outputs, "outcome": outcome}
            has_failed |= not (is_fine or step.get("continue-on-error"))
        return not has_failed, context

    def _action(self, step, context):
        given = filled(step.get("with", {}), context)
        if not step["uses"].startswith("./"):
            name = re.fullmatch(r"actions/([\w-]+)@\w+", step["uses"])[1]
            outputs = getattr(self, f"_{name.replace('-', '_')}")(given)
            return outputs is not None, outputs
        file = self.checkout / step["uses"] / "action.yml"
        action = yaml.load(file.read_bytes(), yaml.BaseLoader)
        inputs = {name: i.get("default", "") for name, i in action.get("inputs", {}).items()}
        assert given.keys() <= inputs.keys()
        inner = context | {"inputs": inputs | given, "secrets": {}}
        is_fine, inner = self._steps(action["runs"]["steps"], inner)
        return is_fine, filled({n: o["value"] for n, o in action.get("outputs", {}).items()}, inner)

    def _command(self, script, own):
        """A step sees only the secrets that it names."""
        writes = [scope for scope, right in self._host.granted.items() if right == "write"]
        output = self._temp / "output"
        output.write_text("")
        variables = {
            **{n: v for n, v in self._host.environment.items() if n != "GITHUB_TOKEN"},
            "GITHUB_SERVER_URL": "https://github.com",
            "GITHUB_REF": "refs/heads/main",
            "GITHUB_REF_NAME": "main",
            "GITHUB_RUN_ID": str(self._id),
            "GITHUB_RUN_ATTEMPT": str(self._attempt),
            "GITHUB_EVENT_PATH": str(self.folder / "event.json"),
            "GITHUB_STEP_SUMMARY": str(self.folder / "summary.md"),
            "GITHUB_OUTPUT": str(output),
            "RUNNER_TEMP": str(self._temp),
            "JOB_MAY_WRITE": f"[{' '.join(writes)}]",
            **self._variables,
            **own,
        }
        if "id-token" in writes:
            variables["ACTIONS_ID_TOKEN_REQUEST_URL"] = f"{self._host.origin}/identity"
            variables["ACTIONS_ID_TOKEN_REQUEST_TOKEN"] = "request"
        words = script.split()
        if words[0] == "sitrep" and not re.search(r"[|&;<>\n]|\$\{", script.strip()):
            # In this process, since starting Python would be most of the time.
            arguments = [string.Template(w).substitute(variables) for w in shlex.split(script)[1:]]
            with contextlib.chdir(self.checkout):
                done = run(*arguments, env=variables)
            result = Result(done.exit_code, done.stdout, done.stderr)
        else:
            path = os.pathsep.join([str(self.folder / "bin"), os.environ["PATH"]])
            done = subprocess.run(
                ["bash", "-e", "-o", "pipefail", "-c", script],
                cwd=self.checkout,
                env={**os.environ, **variables, "PATH": path},
                capture_output=True,
                text=True,
            )
            result = Result(done.returncode, done.stdout, done.stderr)
        self.steps[" ".join(words[: 3 if words[1:2] == ["workflow"] else 2])] = result
        outputs = dict(line.split("=", 1) for line in output.read_text("utf-8").splitlines())
        return not result.exit_code, outputs

    def _checkout(self, given):
        git(self.checkout, "init", "--initial-branch=main")
        git(self.checkout, "remote", "add", "origin", self._host.remote.as_uri())
        pull = self._event.get("pull_request")
        depth = [] if pull or given.get("fetch-depth") == "0" else ["--depth=1"]
        git(
            self.checkout,
            "fetch",
            *depth,
            "origin",
            given.get("ref", self._context["github"]["sha"]),
        )
        git(self.checkout, "reset", "--hard", "FETCH_HEAD")
        if pull:
            git(self.checkout, "fetch", "origin", f"refs/pull/{pull['number']}/head")
            git(self.checkout, "merge", "--no-ff", "--no-edit", "FETCH_HEAD")
        return {"commit": git(self.checkout, "rev-parse", "HEAD")}

    def _setup_python(self, _):
        return {}

    def _upload_artifact(self, given):
        """An artifact is a folder, even of one file."""
        kept, path = self.folder / "artifacts" / given["name"], Path(self.checkout, given["path"])
        kept.mkdir(parents=True)
        if path.is_dir():
            shutil.copytree(path, kept, dirs_exist_ok=True)
        else:
            shutil.copy(path, kept)
        return {}

    def _upload_pages_artifact(self, given):
        """An earlier attempt's artifact is kept."""
        self._host.artifacts.append(self.checkout / given["path"])
        self._artifacts.append((given.get("name", "github-pages"), len(self._host.artifacts) - 1))
        return {"artifact_id": self._artifacts[-1][1]}

    def _deploy_pages(self, given):
        wanted = given.get("artifact_name", "github-pages")
        found = [artifact for name, artifact in self._artifacts if name == wanted]
        may = {self._host.granted.get(scope) for scope in ("pages", "id-token")} == {"write"}
        if not may or len(found) != 1:
            return None
        status, *_ = self._host.deploy(found[0], self._context["github"]["sha"])
        return {"page_url": self._host.site_url} if status == 200 else None
