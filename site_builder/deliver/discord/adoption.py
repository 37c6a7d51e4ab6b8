"""Notes the facts of each post that the channel already tells rightly.

A log of release 1.0.0 has no facts, only a digest of each message and its headline.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice, product

from site_builder.deliver.discord.log import Log
from site_builder.deliver.discord.message import Message
from site_builder.deliver.discord.news.newsroom import Post
from site_builder.render.text.posts import escape
from site_builder.rules.history import Player

_OVERTAKEN = "overtaken"
"""Stands for facts that are not known, except that they have changed."""
_MOST_SPELLINGS = 64


def adopt(posts: Sequence[Post], log: Log, players: Sequence[Player]) -> None:
    logged = [(post, log.entries[post.key]) for post in posts if post.key in log.entries]
    same = {post.key for post, entry in logged if entry.digest == post.message.digest()}
    renamed = [player for player in players if player.other_names]
    spellings = {
        post.key: list(_as_once_named(post.message, renamed))
        for post, entry in logged
        if not entry.facts and post.key not in same
    }
    for key, messages in spellings.items():
        if any(message.digest() == log.entries[key].digest for message in messages):
            same.add(key)
    for post, entry in logged:
        facts = entry.facts or _OVERTAKEN
        if post.key in same:
            facts = post.facts
        elif not (entry.facts or same):
            # Every message differs, as after a new `url`, so only a headline can show a correction.
            headlines = {message.headline() for message in spellings[post.key]}
            facts = post.facts if not entry.headline or entry.headline in headlines else facts
        log.entries[post.key] = replace(entry, facts=facts)


def _as_once_named(message: Message, renamed: Sequence[Player]) -> Iterator[Message]:
    named = [player for player in renamed if escape(player.name) in message.text]
    choices = product(*([player.name, *player.other_names] for player in named))
    for names in islice(choices, _MOST_SPELLINGS):
        text = message.text
        for player, name in zip(named, names, strict=True):
            text = text.replace(escape(player.name), escape(name))
        yield replace(message, text=text)
