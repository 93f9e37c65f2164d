"""Whatever text a parser is given, it returns a value or raises the package's own error."""

import json
from contextlib import suppress

from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from dominoes_tui.cli.arguments import parse
from dominoes_tui.engine import DominoesError, Rules, Tile, parse_move
from dominoes_tui.engine.games import GAMES
from dominoes_tui.engine.players import name_key, typed_name
from dominoes_tui.engine.rules import RULE_VALUES
from dominoes_tui.records.settings import Settings, change_settings, load_settings

WORDS = [*"0156-9 ,:=_&\t\n\0٣²\u200b\udcff", "5-2", " left", " call ", "yes", "lot", "9" * 5000]
TEXT = st.text(max_size=12) | st.lists(st.sampled_from(WORDS), max_size=7).map("".join)
KEYS = st.sampled_from([*RULE_VALUES, *GAMES, "name", "bot", "game", "house"]) | TEXT
VALUES = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | TEXT,
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=2),
    max_leaves=4,
)
seeded = settings(
    max_examples=150, derandomize=True, deadline=None, suppress_health_check=[*HealthCheck]
)


def outcome(read, *given):
    """The value, or None for a refusal that is fit to print."""
    try:
        return read(*given)
    except DominoesError as refusal:
        assert str(refusal).isprintable() and len(str(refusal)) < 700
        return None


@seeded
@given(TEXT)
def test_tiles_and_moves(text):
    for read in (Tile.parse, parse_move):
        if (value := outcome(read, text)) is not None:
            assert read(str(value)) == value


@seeded
@given(TEXT)
def test_names(text):
    if name := outcome(typed_name, text):
        assert typed_name(name) == name and name_key(name)


@seeded
@given(
    st.sampled_from([*GAMES]) | TEXT, st.integers(1, 5), st.dictionaries(KEYS, VALUES, max_size=2)
)
def test_rules(game, seats, house):
    if rules := outcome(Rules.of, game, seats, house):
        assert Rules.of(rules.game.name, seats, rules.house_rules()) == rules


@seeded
@given(KEYS, TEXT, st.just("Ann,Bo") | TEXT, st.just("1") | TEXT)
def test_arguments(key, value, players, seed):
    words = [
        "play",
        "--game=draw",
        f"--rule={key}={value}",
        f"--players={players}",
        f"--seed={seed}",
    ]
    with suppress(SystemExit):
        if args := outcome(parse, words):
            outcome(Rules.of, args.game, len(args.players), args.house)


@seeded
@given(st.dictionaries(st.sampled_from(Settings.__struct_fields__) | TEXT, VALUES, max_size=2))
def test_settings(home, stored):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text(json.dumps(stored))
    if loaded := outcome(load_settings):
        change_settings(lambda same: same)
        assert load_settings() == loaded
