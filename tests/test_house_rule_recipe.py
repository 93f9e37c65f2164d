"""Each test names what a newly declared house rule, or a new value of one, still lacks."""

import re
from pathlib import Path

import pytest

import dominoes_tui
from dominoes_tui.engine.house_rule import Requirement
from dominoes_tui.engine.rules import HOUSE_RULES
from dominoes_tui.play.house import usual
from dominoes_tui.words import house_rules as words

PACKAGE = Path(dominoes_tui.__file__).parent
NOT_THE_ENGINES = {"open_racks"}
"""It changes only what is shown."""


def test_every_rule_has_a_label_and_an_explanation():
    assert set(HOUSE_RULES) - {"target"} == set(words.RULE_WORDS), "see words/house_rules.py"
    assert [key for key, each in words.RULE_WORDS.items() if len(each.explanation) > 70] == []


def test_every_bonus_has_a_name_a_shout_and_a_sentence():
    told = {key for key, each in words.RULE_WORDS.items() if each.bonus and each.in_force}
    assert {key for key, rule in HOUSE_RULES.items() if rule.bonus} == told


def test_every_requirement_is_explained_at_setup():
    assert set(Requirement) - set(words._REFUSALS) == set()


@pytest.mark.parametrize("key", HOUSE_RULES)
def test_every_named_value_has_words_and_the_chooser_is_short(key):
    values = HOUSE_RULES[key].values
    assert [it for it in values if isinstance(it, str) and it not in words._named_values(key)] == []
    assert key == "target" or len(words.options(key, 2, usual("block", 2))) <= 14


@pytest.mark.parametrize("key", sorted(HOUSE_RULES.keys() - NOT_THE_ENGINES))
def test_the_engine_reads_every_rule(key):
    source = "".join(path.read_text("utf-8") for path in (PACKAGE / "engine").glob("*.py"))
    assert re.search(rf"(rules|self)\.{key}\b", source)
