import re

from tests.ledger.reference import PAGE, renewed


def test_the_reference_tables_are_those_of_the_declarations():
    text = PAGE.read_text(encoding="utf-8")
    assert text == renewed(text), "run `python -m tests.ledger.reference`"


def test_the_examples_in_the_reference_make_a_sound_campaign(campaign):
    folder = campaign(joins=False)
    examples = re.findall(r"(?s)```yaml\n# (\S+)\n(.*?)```", PAGE.read_text(encoding="utf-8"))
    for file, text in examples:
        (folder.path / file).write_text(text, encoding="utf-8")
    state = folder.state("--today", "2026-03-08")
    assert state["games"]["2026-02-03-e1"]["outcome"] == "captured"
