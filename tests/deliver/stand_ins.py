"""Discord and GitHub on loopback, each enforcing what its documentation says."""

import email
import json
import re
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import NamedTuple
from urllib.parse import parse_qsl, urlsplit

DROP = "drop"
PNG = b"\x89PNG\r\n\x1a\n"


class Request(NamedTuple):
    method: str
    path: str
    query: dict
    headers: object
    body: bytes


class StandIn:
    """`faults` says how to treat the next requests: None, DROP, or (status, body, headers)."""

    def __init__(self):
        self.requests, self.faults = [], deque()
        stand_in = self

        class Handler(BaseHTTPRequestHandler):
            def handle_one(self):
                url = urlsplit(self.path)
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                request = Request(
                    self.command, url.path, dict(parse_qsl(url.query)), self.headers, body
                )
                stand_in.requests.append(request)
                fault = stand_in.faults.popleft() if stand_in.faults else None
                if fault == DROP:
                    return
                status, answer, headers = fault or stand_in.answer(request)
                content = b"" if answer is None else answer
                if not isinstance(content, bytes):
                    content = json.dumps(answer).encode()
                self.send_response(status)
                for name, value in {**headers, "Content-Length": len(content)}.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

            do_GET = do_PUT = do_POST = do_PATCH = do_DELETE = handle_one

            def log_message(self, *_):
                pass

        self._server = HTTPServer(("127.0.0.1", 0), Handler)
        self.origin = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.005,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


class Discord(StandIn):
    TOKEN = "s3cret-T0ken_x"

    def __init__(self):
        super().__init__()
        self.url = f"{self.origin}/api/webhooks/42/{self.TOKEN}"
        self.messages = {}
        """By id, each with its `files` and whom it `pinged`."""
        self.headers = {"Via": "1.1 google"}
        self.threads = {"7": "open"}
        """By id: open, archived or locked."""
        self.old_edits_left = 1000

    @property
    def texts(self):
        return [message["content"] for message in self.messages.values()]

    @property
    def headlines(self):
        return [text.partition("\n")[0].strip("*") for text in self.texts]

    def saying(self, words):
        (message,) = (m for m in self.messages.values() if words in m["content"])
        return message

    def answer(self, request):
        route = re.fullmatch(r"/api/v10/webhooks/42/([^/]+)(?:/messages/(\d+))?", request.path)
        if not re.fullmatch(r"DiscordBot \(.+, .+\)", request.headers["User-Agent"]):
            return 403, None, {}
        if not route:
            return 404, {"code": 10015, "message": "Unknown Webhook"}, self.headers
        if route[1] != self.TOKEN:
            return 401, {"code": 50027, "message": "Invalid Webhook Token"}, self.headers
        if request.method == "GET":
            about = {"id": "42", "token": self.TOKEN, "guild_id": "8", "channel_id": "9"}
            return 200, about, self.headers
        if refusal := self._refusal(request):
            return *refusal, self.headers
        message = _message_in(request)
        if broken := _broken_limits(message):
            return 400, {"code": 50035, "message": f"Invalid Form Body: {broken}"}, self.headers
        if request.method == "PATCH":
            if route[2] not in self.messages:
                return 404, {"code": 10008, "message": "Unknown Message"}, self.headers
            if "allowed_mentions" not in message or "flags" in message:
                return 400, {"code": 50035, "message": "Invalid Form Body"}, self.headers
            self.messages[route[2]] |= message
            return 200, {"id": route[2]}, self.headers
        message_id = str(1_300_000_000_000_000_000 + len(self.requests))
        self.messages[message_id] = message | {"pinged": _pinged(message)}
        waits = request.query.get("wait") == "true"
        return (200, {"id": message_id}, self.headers) if waits else (204, None, self.headers)

    def _refusal(self, request):
        """Posting reopens an archived thread, and editing does not."""
        if thread := request.query.get("thread_id"):
            if thread not in self.threads:
                return 400, {"code": 10003, "message": "Unknown Channel"}
            if self.threads[thread] == "locked":
                return 403, {"code": 160005, "message": "Thread is locked"}
            if self.threads[thread] == "archived" and request.method == "PATCH":
                return 400, {"code": 50083, "message": "Thread is archived"}
            self.threads[thread] = "open"
        if request.method == "PATCH":
            if not self.old_edits_left:
                return 429, {"code": 30046, "message": "Too many edits", "retry_after": 900}
            self.old_edits_left -= 1
        return None


def _message_in(request):
    kind = request.headers["Content-Type"]
    if kind == "application/json":
        return json.loads(request.body) | {"files": {}}
    form = email.message_from_bytes(f"Content-Type: {kind}\r\n\r\n".encode() + request.body)
    payload, *files = form.get_payload()
    assert payload.get_param("name", header="content-disposition") == "payload_json"
    files = {part.get_filename(): part.get_payload(decode=True) for part in files}
    return json.loads(payload.get_payload(decode=True)) | {"files": files}


def _broken_limits(message):
    embeds, files = message.get("embeds", []), message["files"]
    users = message.get("allowed_mentions", {}).get("users", [])
    texts = [embed.get(name, "") for embed in embeds for name in ("title", "description")]
    images = {embed["image"]["url"] for embed in embeds if "image" in embed}
    kept = {
        "content": 0 < len(message["content"].strip()) <= 2000,
        "embeds": len(embeds) <= 10 and all(embeds),
        "title": all(len(embed.get("title", "")) <= 256 for embed in embeds),
        "description": all(len(embed.get("description", "")) <= 4096 for embed in embeds),
        "embed total": sum(map(len, texts)) <= 6000,
        "users": len(users) == len(set(users)) <= 100,
        "files": all(f.startswith(PNG) and len(f) <= 10 * 2**20 for f in files.values()),
        "images": images == {f"attachment://{name}" for name in files},
        "attachments": [a["filename"] for a in message.get("attachments", [])] == list(files),
    }
    return [limit for limit, is_kept in kept.items() if not is_kept]


def _pinged(message):
    allowed = message.get("allowed_mentions", {"parse": ["users"]})
    users = set(re.findall(r"(?<!\\)<@!?(\d+)>", message["content"]))
    if "users" not in allowed["parse"]:
        users &= set(allowed.get("users", []))
    return users | ({"everyone", "roles"} & set(allowed["parse"]))


class GitHub(StandIn):
    BOT = "github-actions[bot]"

    def __init__(self):
        super().__init__()
        self.pulls, self.files, self.comments, self.writers = {}, {}, {}, {"organiser"}
        self.environment = {
            "GITHUB_API_URL": self.origin,
            "GITHUB_REPOSITORY": "club/overlord",
            "GITHUB_TOKEN": "ghs_token",
        }

    def open_pull(self, number, author, commit="", files=(), title="Report"):
        self.files[number] = [{"filename": file} for file in files]
        self.pulls[number] = {
            "number": number,
            "title": title,
            "user": {"login": author},
            "created_at": "2026-03-08T02:00:00Z",
            "draft": False,
            "base": {"ref": "main"},
            "head": {"sha": commit},
        }

    def add_comment(self, number, author, body):
        key = max(self.comments, default=0) + 1
        self.comments[key] = {"id": key, "on": number, "user": {"login": author}, "body": body}
        return self.comments[key]

    def reviews(self, number):
        ours = (c for c in self.comments.values() if c["user"]["login"] == self.BOT)
        return [comment["body"] for comment in ours if comment["on"] == number]

    def answer(self, request):
        if request.headers["Authorization"] != "Bearer ghs_token":
            return 401, {"message": "Bad credentials"}, {}
        body = json.loads(request.body or "{}").get("body", "")
        if len(body) > 65_536:
            return 422, {"message": "Body is too long"}, {}
        match request.method, *request.path.removeprefix("/repos/club/overlord/").split("/"):
            case "GET", "pulls":
                return _page((p for p in self.pulls.values() if _is_asked_for(p, request)), request)
            case "GET" | "PATCH", "pulls", number:
                self.pulls[int(number)] |= json.loads(request.body or "{}")
                return 200, self.pulls[int(number)], {}
            case "GET", "pulls", number, "files":
                return _page(self.files[int(number)], request)
            case "GET", "collaborators", login, "permission":
                return 200, {"permission": "write" if login in self.writers else "read"}, {}
            case "GET", "issues", number, "comments":
                return _page((c for c in self.comments.values() if c["on"] == int(number)), request)
            case "POST", "issues", number, "comments":
                return 201, self.add_comment(int(number), self.BOT, body), {}
            case "PATCH", "issues", "comments", key:
                self.comments[int(key)]["body"] = body
                return 200, self.comments[int(key)], {}
            case "DELETE", "issues", "comments", key:
                del self.comments[int(key)]
                return 204, None, {}
        return 404, {"message": "Not Found"}, {}


def _is_asked_for(pull, request):
    is_from = request.query.get("head") in (None, f"club:{pull['head'].get('ref')}")
    return is_from and request.query.get("state", "open") in ("all", pull.get("state", "open"))


def _page(items, request):
    size = min(100, int(request.query.get("per_page", 30)))
    return 200, list(items)[size * (int(request.query.get("page", 1)) - 1) :][:size], {}
