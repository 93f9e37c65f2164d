"""A move as people type it, matched to the moves that the engine offers."""

import re
import unicodedata
from dataclasses import replace

from ..engine import Action, End, Move, Play, Tile, View
from ..engine.line import Laid
from ..words.spoken.speech import NUMBER_WORDS
from ..words.spoken.table import place

_FILLERS = {"play", "lay", "lead", "the", "a"}
_SYNONYMS = {
    **{word: str(number) for number, word in enumerate(NUMBER_WORDS)},
    **{f"{word}s": str(number) for number, word in enumerate(NUMBER_WORDS)},
    **{end[0]: str(end) for end in (End.LEFT, End.RIGHT)},
    **dict.fromkeys(("calling", "for", "c"), "call"),
    **dict.fromkeys(("onto", "at"), "on"),
    "zero": "0",
    "sixes": "6",
    "d": "draw",
    "p": "pass",
    "knock": "pass",
    "sniff": "spinner",
}
_WHERE = (
    r"(?: ?on)?(?: ?(?P<end>left|right|up|down))?"
    r"(?: ?(?P<kind>double|spinner tip|spinner|tip))?(?: ?(?P<number>[0-9]))?(?: end)?"
    r"(?: ?call (?P<call>[0-9]{1,4}))?"
)
_PLAY = re.compile(r"(?:double (?P<double>[0-9])|(?P<first>[0-9]) ?(?P<second>[0-9])\b)" + _WHERE)
_PLACE = re.compile(_WHERE)


def words_in(line: str) -> str:
    """Lower-case words and numbers, one space apart, with each synonym in its usual form."""
    line = re.sub(r"(?<=[0-9'’])s\b", "", unicodedata.normalize("NFKC", line).lower())
    words = re.findall(r"[0-9]+|[^\W\d_]+", line)
    return " ".join(_SYNONYMS.get(word, word) for word in words if word not in _FILLERS)


def read_move(line: str, view: View, waiting: Play | None = None) -> list[Move]:
    """What a line may mean: nothing, one move, or one tile on each of the ends that differ.

    A single move need not be legal. `waiting` is a tile whose end has been asked for.
    """
    words = "" if "?" in line else words_in(line)  # A question is never a move.
    if (action := words.removeprefix("call ")) in tuple(Action):
        return [Action(action)]
    play = waiting if words else None
    if found := _PLAY.fullmatch(words):
        first, second = (int(found["double"] or found[half]) for half in ("first", "second"))
        tile = Tile.of(first, second)
        # In answer to "which end?", `double 2` is the one on the table.
        if not (waiting and found["double"] and tile not in view.rack):
            play = Play(tile, flipped=first < second and not view.line.laid)
    if play is waiting:
        found = _PLACE.fullmatch(words)
    if not (play and found):
        return []
    # `for 10` is how `moves` says what a play scores, so it is no error where nobody calls.
    if found["call"] and (view.rules.claim or "call" in line.lower()):
        play = replace(play, call=int(found["call"]))
    return [replace(play, end=end) for end in _ends(view, play.tile, found)]


def _ends(view: View, tile: Tile, found: re.Match[str]) -> list[End | None]:
    if found["end"]:
        return [End(found["end"])]
    if not view.line.laid:
        return [None]
    kind = (found["kind"] or "").removeprefix("spinner ")
    places = {end.end: words_in(place(view, end)).rpartition(" ") for end in view.line.ends}
    last = {end.end: view.line.laid[end.at] for end in view.line.ends}
    numbered = [end for end, (*_, number) in places.items() if found["number"] in (None, number)]
    named = [end for end in numbered if places[end][0] == kind]
    if not (kind or found["number"]):
        named = numbered
    elif not named:  # `On the 5` will do for a double 5, and `on the spinner` for its tip.
        named = [end for end in numbered if _is_a(kind, last[end])]
    outcomes = {
        view.outcome(play): play.end
        for play in reversed(view.plays)
        if play.tile == tile and play.end in named
    }
    return [*reversed(outcomes.values())] or [*named[:1]] or [None]


def _is_a(kind: str, laid: Laid) -> bool:
    return {"": True, "double": laid.tile.is_double, "spinner": laid.spinner}.get(kind, False)
