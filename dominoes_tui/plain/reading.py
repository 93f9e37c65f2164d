"""A move as people type it, matched to the moves that the engine offers."""

import re
from dataclasses import replace
from functools import cache

from ..engine import Action, End, Move, Play, Tile, View
from ..engine.line import EndKind
from ..language import folded, spellings
from .words.vocabulary import MOVE_WORDS

_KINDS = r"(?: ?(?:double|spinner|tip))*"
_WHERE = (
    r"(?: ?on)?(?: ?(?P<end>left|right|up|down))?"
    rf"(?P<place>{_KINDS}(?: ?(?P<number>[0-9]))?{_KINDS})"
    r"(?: ?(?P<calling>call|for) (?P<points>[0-9]{1,4}))?"
)
_TILE = r"(?P<first>[0-9]) ?(?P<second>[0-9])\b|(?P<double>double [0-9]|[0-9] double)"
_PLAY = re.compile(f"(?:{_TILE}){_WHERE}")
_PLACE = re.compile(_WHERE)
_LONGEST_MOVE, _LONGEST_RACK = 200, 1000
_MEANT_BY = {
    # The kinds of end that a word means, and those that it will do for when there is none such.
    "tip": ({EndKind.TIP}, set[EndKind]()),
    "spinner": ({EndKind.SPINNER}, {EndKind.TIP}),
    "double": ({EndKind.DOUBLE}, {EndKind.SPINNER, EndKind.TIP}),
}


def words_in(line: str) -> str:
    """Figures and lower-case words, one space apart, with each word of a move in plain English."""
    line = re.sub(r"(?<=[0-9'’])s\b", "", folded(line))
    words = " ".join(re.findall(r"[0-9]+|[^\W\d_]+", line))
    known, meanings = _lexicon(tuple(map(spellings, MOVE_WORDS.values())))
    return " ".join(known.sub(lambda found: meanings[found[0]], words).split())


@cache
def _lexicon(spelt: tuple[tuple[str, ...], ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    """A pattern for any word or phrase of a move, and what each means."""
    meanings = {way: word for word, ways in zip(MOVE_WORDS, spelt, strict=True) for way in ways}
    longest_first = "|".join(map(re.escape, sorted(meanings, key=len, reverse=True)))
    return re.compile(rf"\b({longest_first})\b"), meanings


def read_tiles(line: str) -> list[Tile] | None:
    """`64 5-3, double two`. None if the line is anything but tiles."""
    words = words_in(line[:_LONGEST_RACK])
    figures = re.sub("double ([0-9])", r"\1\1", words).replace(" ", "")
    if not re.fullmatch("([0-9]{2})+", figures):
        return None
    return [Tile.of(*map(int, pair)) for pair in re.findall("..", figures)]


def read_move(line: str, view: View, waiting: Play | None = None) -> list[Move]:
    """What a line may mean: nothing, one move, or one tile on each of the ends that differ.

    A single move need not be legal. `waiting` is a tile whose end has been asked for.
    """
    if "?" in line or len(line) > _LONGEST_MOVE:  # A question is never a move.
        return []
    words = words_in(line)
    if (action := words.removeprefix("call ")) in tuple(Action):
        return [Action(action)]
    play = waiting if words else None
    if found := _PLAY.fullmatch(words):
        double = (found["double"] or "").replace("double", "")
        first, second = (int(double or found[half]) for half in ("first", "second"))
        tile = Tile.of(first, second)
        # In answer to "which end?", `double 2` is the one on the table.
        if not (waiting and double and tile not in view.rack):
            play = Play(tile, flipped=first < second and not view.line.laid)
    if play is waiting:
        found = _PLACE.fullmatch(words)
    if not (play and found):
        return []
    # `for 10` is how `moves` says what a play scores, so it is no error where nobody calls.
    if found["points"] and (view.rules.claim or found["calling"] == "call"):
        play = replace(play, call=int(found["points"]))
    return [replace(play, end=end) for end in _ends(view, play.tile, found)]


def _ends(view: View, tile: Tile, found: re.Match[str]) -> list[End | None]:
    if found["end"]:
        return [End(found["end"])]
    if not view.line.laid:
        return [None]
    named = _named(view, found["place"].split(), found["number"])
    outcomes = {
        view.outcome(play): play.end
        for play in reversed(view.plays)
        if play.tile == tile and play.end in named
    }
    return [*reversed(outcomes.values())] or [*named[:1]] or [None]


def _named(view: View, place: list[str], number: str | None) -> list[End]:
    """The open ends that the words of a place describe; with no words, all of them."""
    ends = [end for end in view.line.ends if number in (None, str(end.number))]
    kinds = next((_MEANT_BY[word] for word in _MEANT_BY if word in place), None)
    for wanted in kinds or ({EndKind.SINGLE} if number else set(), set(EndKind)):
        if named := [end.end for end in ends if view.line.kind_of(end) in wanted]:
            return named
    return []
