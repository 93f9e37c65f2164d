import random
import textwrap

import pytest

from dominoes_tui.engine import Rules
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.play.house import in_force, out_of_play
from dominoes_tui.words.house_rules import RULE_WORDS
from dominoes_tui.words.rulebook import rulebook
from dominoes_tui.words.ways import about, title

WHERE_IT_MATTERS = {
    "love": "jamaican",
    "extra_draws": "sniff",
    "lead_after_block": "sniff",
    "capicu_equal_ends": "dominican",
    "first_pass_flat": "dominican",
    "double_blank": "block",
    "replay_two": "jamaican",
}


@pytest.mark.parametrize("key", RULE_VALUES)
def test_every_value_of_every_house_rule_changes_the_rulebook(key):
    games = [WHERE_IT_MATTERS[key]] if key in WHERE_IT_MATTERS else ["all-fives", "latin"]
    game = next(game for game in games if key not in out_of_play(game, 4, {}))
    values = RULE_VALUES[key][:4]
    books = {tuple(text for _, text in rulebook(Rules.of(game, 4, {key: v}))) for v in values}
    assert len(books) == len(values)


@pytest.mark.parametrize("name", CHOICES)
def test_each_way_has_its_title_and_two_lines_about_it(name):
    assert title(Rules.of(name)) == CHOICES[name].title
    assert len(textwrap.wrap(about(name).special, 54)) == 2
    assert about(name).length


def test_whatever_is_chosen_the_rules_in_force_make_sense_together():
    chance = random.Random(1)
    for _ in range(500):
        game, seats = chance.choice(list(CHOICES)), chance.choice((2, 3, 4))
        house = {key: chance.choice(RULE_VALUES[key]) for key in chance.sample([*RULE_WORDS], 9)}
        kept = in_force(game, seats, house | {"target": 6})
        assert kept.items() <= {k: getattr(Rules.of(game, seats, kept), k) for k in kept}.items()


@pytest.mark.parametrize(
    ("word", "ways"),
    [
        ("poses", {"jamaican", "cut-throat"}),
        ("bruk", {"jamaican", "cut-throat"}),
        ("tranque", {"latin", "puerto-rican", "dominican", "cuban"}),
        ("is the sniff", {"sniff"}),
    ],
)
def test_a_way_with_its_own_word_uses_it_and_no_other_does(word, ways):
    assert {name for name in CHOICES if word in str(rulebook(Rules.of(name)))} == ways
