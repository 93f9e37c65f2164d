"""Puzzles of one move, from the first hands of computer players.

Players' answers are stored by position, so every puzzle that still holds is kept, in its place.
It holds while every other move costs something. New ones, in which every other move is a mistake,
are added while a theme or a game has too few.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import cycle
from time import process_time

import msgspec

from dominoes_tui.bots import choose_move
from dominoes_tui.bots.choices import choices
from dominoes_tui.coach.grading import Hint, advise, grade
from dominoes_tui.coach.reasons import Theme
from dominoes_tui.engine import Match, Player, Rules, View
from dominoes_tui.engine.rules import way_of
from dominoes_tui.engine.ways import CHOICES
from dominoes_tui.records import Record, dump_record, parse_record
from dominoes_tui.training.built_in import PLAYED_BY, BuiltInMove, built_in_moves
from dominoes_tui.training.mistakes import CLEAR_MISTAKES, position_key

TABLES = (*map(Rules.of, CHOICES), Rules.of("all-fives", 4, {"teams": True}))
_OTHER_SEEDS = range(1, 4)
_FEWEST_CHOICES = 3
_OF_A_THEME, _OF_A_GAME = 20, 8


def clearly_best(view: View, seeds: range = _OTHER_SEEDS, *, new: bool = False) -> Hint | None:
    """The hint, if every other move is marked down under each seed and the coach can say why."""
    hint, enough = advise(view), CLEAR_MISTAKES if new else ("slip", *CLEAR_MISTAKES)
    for seed in (0, *seeds):
        each = advise(view, seed=seed) if seed else hint
        if each.move != hint.move or any(rest.verdict not in enough for rest in each.options[1:]):
            return None
    explained = all(grade(view, rest.move).reason.explained for rest in hint.options[2:])
    return hint if explained and hint.reason.explained else None


def puzzle_at(record: Record, *, new: bool = False) -> BuiltInMove | None:
    match = record.match()
    view = match.view(match.turn)
    if not (hint := clearly_best(view, new=new)):
        return None
    # Only in a set of 28 does each number have seven tiles to count.
    suits = hint.reason.theme is not Theme.COUNT or len(view.rules.tiles) == 28
    return BuiltInMove(
        key=position_key(view),
        game=way_of(view.rules).name,
        record=msgspec.Raw(dump_record(record).strip()),
        theme=hint.reason.theme if suits else None,
        best=str(hint.move),
    )


def positions(rules: Rules, seed: int) -> Iterator[Record]:
    """The turns of one hand that have enough choices."""
    record = Record.start(rules, [Player(name) for name in "ABCD"[: rules.seats]], seed)
    deal = Match.start(rules).shuffle(seed)
    record, (match, _) = record.with_deal(deal), Match.start(rules).deal(deal)
    while match.turn is not None:
        view = match.view(match.turn)
        if len(choices(view)) >= _FEWEST_CHOICES and len({play.tile for play in view.plays}) > 1:
            yield record
        move = choose_move(view, PLAYED_BY)
        record, (match, _) = record.with_move(move), match.play(move)


def search(hands: int) -> list[BuiltInMove]:
    before = [parse_record(bytes(puzzle.record)) for puzzle in built_in_moves()]
    kept, first = list(filter(None, map(puzzle_at, before))), max(each.seed for each in before) + 1
    for seed, rules in zip(range(first, first + hands), cycle(TABLES)):
        themes, games = Counter(each.theme for each in kept), Counter(each.game for each in kept)
        wanted = {theme for theme in Theme if themes[theme] < _OF_A_THEME}
        any_will_do = games[way_of(rules).name] < _OF_A_GAME
        records = positions(rules, seed) if wanted or any_will_do else ()
        found = filter(None, (puzzle_at(record, new=True) for record in records))
        # At most one a hand, since one puzzle would show the answer to an earlier.
        if puzzle := next((each for each in found if any_will_do or each.theme in wanted), None):
            kept.append(puzzle)
            print(f"seed {seed}, {process_time():.0f} s: {puzzle.game}, {puzzle.theme}", flush=True)
    return kept
