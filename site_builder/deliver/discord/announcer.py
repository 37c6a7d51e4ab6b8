"""Brings the channel into line with the news, going by what the log says is there."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from site_builder.deliver.discord.adoption import adopt
from site_builder.deliver.discord.log import Entry, Log
from site_builder.deliver.discord.news import News
from site_builder.deliver.discord.news.newsroom import Post, Upkeep
from site_builder.deliver.discord.webhook import (
    EditLimitError,
    MessageGoneError,
    PostponedError,
    RefusedError,
    Webhook,
)


class Step(NamedTuple):
    verb: str
    """`post`, `edit` or `mark`."""
    post: Post
    headline: str

    def entry(self, message_id: str) -> Entry:
        post = self.post
        return Entry(post.date, post.message.digest(), message_id, self.headline, post.facts)


def pass_over_history(news: News, log: Log) -> int:
    """Note everything so far as seen, and return how much that is."""
    log.entries = {p.key: Entry(p.date, p.message.digest(), facts=p.facts) for p in news.posts()}
    return len(log.entries)


def steps_due(news: News, log: Log) -> list[Step]:
    """New posts come first, so that a long run of corrections never holds up the news."""
    posts = news.posts()
    adopt(posts, log, news.players)
    new, edits = [], []
    for post in posts:
        entry, upkeep = log.entries.get(post.key), post.upkeep
        if entry and (upkeep is Upkeep.SNAPSHOT or entry.facts == post.facts):
            continue
        if not entry and any(twin in log.entries for twin in news.twins(post.key)):
            continue
        step = Step("post", post, post.message.headline())
        if entry and entry.message:
            edits.append(step._replace(verb="edit"))
        elif upkeep is Upkeep.GROWING or (not entry and upkeep is not Upkeep.OUTDATED):
            new.append(step)
    return [*new, *edits, *_withdrawals(news, log, {post.key for post in posts})]


def _withdrawals(news: News, log: Log, current: set[str]) -> Iterator[Step]:
    for key, entry in log.entries.items():
        is_gone = entry.message and key not in current
        post = news.withdrawal(key, entry.date, entry.headline) if is_gone else None
        if post and post.facts != entry.facts and post.message.digest() != entry.digest:
            yield Step("mark", post, entry.headline)


def carry_out(steps: list[Step], log: Log, webhook: Webhook, say: Callable[[str], None]) -> int:
    """Returns how many Discord refused. Those stay due, as do the edits that have to wait."""
    refused = 0
    for step in steps:
        key, message = step.post.key, step.post.message
        try:
            if step.verb == "post":
                message_id = webhook.post(message)
            else:
                message_id = log.entries[key].message
                webhook.edit(message_id, message)
            outcome = f"{step.verb.capitalize()}ed {key}."
        except MessageGoneError:
            message_id, outcome = "", f"Left {key}: its message was deleted in Discord."
        except PostponedError as error:
            say(f"Will {step.verb} {key} later: {error}.")
            if isinstance(error, EditLimitError):
                break
            continue
        except RefusedError as error:
            refused += 1
            say(f"Could not {step.verb} {key}: {error}.")
            continue
        log.entries[key] = step.entry(message_id)
        log.save()
        say(outcome)
    return refused
