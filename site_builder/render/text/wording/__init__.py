"""Plain words for what happened, shared by pages, posts, reviews and the command line.

Everything here is plain text, which whoever shows it escapes. Templates have it all as `wording`.
"""
# ruff: noqa: F403

from site_builder.render.text.ruleset_words import party as party
from site_builder.render.text.setting_words import setting_label as setting_label
from site_builder.render.text.setting_words import setting_text as setting_text
from site_builder.render.text.wording.amounts import *
from site_builder.render.text.wording.basics import *
from site_builder.render.text.wording.events import *
from site_builder.render.text.wording.games import *
from site_builder.render.text.wording.standing import *
