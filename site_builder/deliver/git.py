"""The little of Git that the workflows need. Nothing here changes a file in the work tree."""

import os
import subprocess
from base64 import b64encode
from collections.abc import Mapping, Sequence
from contextlib import suppress
from pathlib import Path, PurePosixPath

from site_builder.ledger.records.photos import PHOTO_SUFFIXES
from site_builder.problems import SitrepError

_LINK, _SUBMODULE = b"120000", b"160000"
_BOT = {
    "NAME": "github-actions[bot]",
    "EMAIL": "41898282+github-actions[bot]@users.noreply.github.com",
}


class Repository:
    """A clone whose remote is `origin`."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._git = ["git", "-C", str(root)]
        self._environment = {**os.environ, "GIT_TERMINAL_PROMPT": "0"}
        for role in ("AUTHOR", "COMMITTER"):
            self._environment |= {f"GIT_{role}_{name}": value for name, value in _BOT.items()}
        if token := os.environ.get("GITHUB_TOKEN"):
            # Through the environment, the token is in no file and on no command line.
            server = os.environ.get("GITHUB_SERVER_URL", "https://github.com")
            secret = b64encode(f"x-access-token:{token}".encode()).decode()
            self._environment |= {
                "GIT_CONFIG_COUNT": "1",
                "GIT_CONFIG_KEY_0": f"http.{server}/.extraheader",
                "GIT_CONFIG_VALUE_0": f"Authorization: basic {secret}",
            }

    def fetch(self, ref: str) -> str:
        """The commit that a ref of the remote is at."""
        self._run("fetch", "--quiet", "--no-tags", "origin", ref)
        return self._name("rev-parse", "FETCH_HEAD")

    def fetch_branch(self, branch: str) -> str:
        """As `fetch`, but empty if the remote answers that it has no such branch."""
        ref = f"refs/heads/{branch}"
        return self.fetch(ref) if self._run("ls-remote", "origin", ref).stdout else ""

    def head(self) -> str:
        return self._name("rev-parse", "HEAD")

    def is_shallow(self) -> bool:
        return self._name("rev-parse", "--is-shallow-repository") == "true"

    def is_first_commit(self, commit: str) -> bool:
        return not self._name("rev-parse", f"{commit}^@")

    def commits_changing(self, *paths: str) -> list[str]:
        """The latest first."""
        return self._name("rev-list", "--ignore-missing", "HEAD", "--", *paths).split()

    def unchanged_since(self, commit: str) -> set[str]:
        """The commit's files that the work tree still has as they were."""
        held = self._run("ls-tree", "-r", "-z", "--name-only", commit).stdout
        changed = self._run("diff", "--no-renames", "-z", "--name-only", commit).stdout
        return {os.fsdecode(name) for name in {*held.split(b"\0")} - {*changed.split(b"\0")}}

    def commit_all(self, message: str) -> bool:
        """Commit the work tree. Returns whether it had changed."""
        self._run("add", "--all")
        if has_changed := self._run("diff", "--cached", "--quiet", fine=(0, 1)).returncode:
            self._run("commit", "--quiet", f"--message={message}")
        return bool(has_changed)

    def commit_files(self, files: Mapping[str, bytes], message: str) -> str:
        """A commit, on no branch, that adds these files to the one checked out."""
        self._run("read-tree", "HEAD")
        try:
            for file, content in files.items():
                blob = self._name("hash-object", "-w", "--stdin", given=content)
                self._run("update-index", "--add", "--cacheinfo", "100644", blob, file)
            return self._name("commit-tree", self._name("write-tree"), "-p", "HEAD", "-m", message)
        finally:
            self._run("read-tree", "HEAD")

    def push(self, commit: str, branch: str) -> None:
        self._run("push", "--quiet", "origin", f"{commit}:refs/heads/{branch}")

    def trial_merge(self, base: str, head: str) -> str:
        """The tree that merging would give, or empty if there is a conflict."""
        merge = self._run("merge-tree", "--write-tree", base, head, fine=(0, 1))
        return "" if merge.returncode else merge.stdout.decode().strip()

    def changed_files(self, base: str, head: str) -> list[str]:
        names = self._run("diff-tree", "-r", "-z", "--name-only", base, head).stdout
        return [os.fsdecode(name) for name in names.split(b"\0") if name]

    def read(self, commit: str, file: str) -> bytes:
        return self._run("cat-file", "blob", f"{commit}:{file}").stdout

    def export(self, tree: str, paths: Sequence[str], folder: Path) -> None:
        """Write out what a tree holds under `paths`: bytes only, with no filter or live link."""
        folder.mkdir()
        listing = self._run("ls-tree", "-r", "-z", tree, "--", *paths).stdout
        photos = {f for f in self.unchanged_since(tree) if f.lower().endswith(PHOTO_SUFFIXES)}
        command, pipe = [*self._git, "cat-file", "--batch"], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, env=self._environment) as blobs:
            assert blobs.stdin and blobs.stdout  # noqa: PT018
            for entry in filter(None, listing.split(b"\0")):
                about, _, name = entry.partition(b"\t")
                mode, _, blob = about.split()
                path = _inside(folder, os.fsdecode(name))
                path.parent.mkdir(parents=True, exist_ok=True)
                if mode in (_LINK, _SUBMODULE):
                    # It leads nowhere, and is refused in the words that the real one would be.
                    path.symlink_to(blob.decode())
                    continue
                # Unpacking every photo would be most of a review. Another disk allows no link.
                if os.fsdecode(name) in photos:
                    with suppress(OSError):
                        path.hardlink_to(self._root / os.fsdecode(name))
                        continue
                blobs.stdin.write(blob + b"\n")
                blobs.stdin.flush()
                size = int(blobs.stdout.readline().split()[2])
                path.write_bytes(blobs.stdout.read(size + 1)[:size])

    def push_file(self, branch: str, file: str, content: bytes, message: str) -> None:
        """Make `file` all that a branch of the remote holds, unless that is so already."""
        parent = self.fetch_branch(branch)
        if parent and self.read(parent, file) == content:
            return
        blob = self._name("hash-object", "-w", "--stdin", given=content)
        tree = self._name("mktree", given=f"100644 blob {blob}\t{file}\n".encode())
        commit = self._name("commit-tree", tree, "-m", message, *(["-p", parent] if parent else []))
        self.push(commit, branch)

    def _name(self, *arguments: str, given: bytes = b"") -> str:
        return self._run(*arguments, given=given).stdout.decode().strip()

    def _run(
        self, *arguments: str, given: bytes = b"", fine: tuple[int, ...] = (0,)
    ) -> subprocess.CompletedProcess[bytes]:
        command = [*self._git, *arguments]
        done = subprocess.run(command, input=given, capture_output=True, env=self._environment)
        if done.returncode not in fine:
            said = " ".join(done.stderr.decode(errors="replace").split())
            raise SitrepError(f"git {arguments[0]} failed: {said}")
        return done


def _inside(folder: Path, name: str) -> Path:
    parts = PurePosixPath(name).parts
    if ".." in parts or name.startswith("/"):
        raise SitrepError(f"{name!a} leads outside the campaign; do not merge this change")
    return folder.joinpath(*parts)
