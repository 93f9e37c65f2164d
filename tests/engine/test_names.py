import unicodedata

import pytest

from dominoes_tui.engine import Player, RulesError
from dominoes_tui.engine.players import check_typed, clean_name, seat_players


@pytest.mark.parametrize("name", ["A", "x" * 20, "Zoë", "李明", "مريم", "[/bold]", "👨\u200d🔧"])
def test_a_name_may_be_in_any_script(name):
    assert clean_name(name) == name


def test_a_name_is_trimmed_and_composed_before_it_is_measured():
    longest = "\u1f82" * 20
    assert clean_name(" " * 200 + unicodedata.normalize("NFD", longest) + " ") == longest


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("", "empty"),
        ("  ", "empty"),
        ("\u200b", "empty"),
        ("x" * 21, "longer than 20"),
        (unicodedata.normalize("NFD", "\u1f82" * 22), "longer than 20"),
        ("a\nb", "control character"),
        ("\x1b[2J", "control character"),
        ("a\u202eb", "control character"),
        ("a\udcff", "control character"),
    ],
    ids=ascii,
)
def test_a_name_that_cannot_be_shown_is_refused_in_printable_words(name, reason):
    with pytest.raises(RulesError, match=reason) as refusal:
        clean_name(name)
    assert str(refusal.value).isprintable()


def test_a_million_accents_are_refused_without_sorting_them():
    with pytest.raises(RulesError, match="longer than 20"):
        clean_name("a" + "\u0315" * 500_000 + "\u0316" * 500_000)


@pytest.mark.parametrize("pair", [("Ann", "Ann"), ("Ann", " ANN"), ("Zoë", "Zoe\u0308")])
def test_no_two_names_are_alike(pair):
    with pytest.raises(RulesError, match="two players have the name"):
        seat_players([*map(Player, pair)])


@pytest.mark.parametrize(
    ("names", "reason"),
    [
        (("Ann", "\u3164"), "blank"),
        (("Ann", "\u2800\uffa0 \u115f"), "blank"),
        (("Ann", "Ann\u200b"), "two players"),
        (("Ann", "a\u00adnn\ufe0f"), "two players"),
        (("Ann Lee", "Ann\u00a0 Lee"), "two players"),
    ],
    ids=ascii,
)
def test_a_blank_or_look_alike_name_is_refused_when_typed_and_kept_in_a_record(names, reason):
    players = (*map(Player, names),)
    with pytest.raises(RulesError, match=reason):
        check_typed(players)
    assert seat_players(players) == players
