import re

from tests.support import REPOSITORY

# A group, or a pattern that is put in by its name, and then a possessive repeat.
_POSSESSIVE_GROUP = re.compile(r"(?:(?<!\\)\)|\{_?[A-Z_]+\})(?:[*+?]|\{+[\d,]+\}+)\+")


def test_no_pattern_repeats_a_group_in_the_way_that_python_before_3_11_5_gets_wrong():
    sources = sorted((REPOSITORY / "site_builder").rglob("*.py"))
    found = [path.name for path in sources if _POSSESSIVE_GROUP.search(path.read_text("utf-8"))]
    assert len(sources) > 100
    assert found == []
