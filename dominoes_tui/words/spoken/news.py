"""What has just happened, for someone who hears it. The news comes first."""

from collections.abc import Iterator, Sequence

from ...engine import Dealt, Drew, Event, Played, Scored, Tile
from ...play.scene import Scene
from ...records.ledger import Row
from ..count import overshoots, short_of_entry, shows_count, too_few, too_many
from ..grammar import listed
from ..moves import opening, turns
from ..results import hand_account, match_result, side_names
from ..ways import title
from .table import closed, history, score

PAUSE = "Nothing fits, so you pass. Press Enter to hand over"


def heading(scene: Scene) -> str:
    """`All Fives to 150. Ann against Bo.`"""
    sides = listed(side_names(scene.rules, scene.names), "against")
    return f"{title(scene.rules)} to {scene.rules.target}. {sides}."


def arrival(scene: Scene) -> Iterator[str]:
    """Where a match stands, for someone who has just sat down to it."""
    if scene.ended:
        return
    if any(scene.view.scores):
        yield score(scene)
    if scene.view.line.laid:
        yield f"Hand {scene.view.hand}. {next(history(scene))}"
    else:
        yield from news(scene, scene.view.log)


def news(scene: Scene, events: Sequence[Event], you: int | None = None) -> Iterator[str]:
    """What has just happened. The seat `you` has been told its own draws, tile by tile."""
    names = ["You" if seat == you else name for seat, name in enumerate(scene.names)]
    for event in events:
        if isinstance(event, Dealt):
            yield f"Hand {event.hand}. {opening(event, scene.names)}."
    untold = [event for event in events if not (isinstance(event, Drew) and event.seat == you)]
    for turn in turns(untold, names):
        yield closed(turn.words)
    yield from _remarks(scene, events, you)


def _remarks(scene: Scene, events: Sequence[Event], you: int | None) -> Iterator[str]:
    """What a glance at the table would have told."""
    view, rules = scene.view, scene.rules
    scored = any(isinstance(event, Scored) for event in events)
    for play in (event for event in events if isinstance(event, Played)):
        if shows_count(rules) and not scored and overshoots(rules, play.count, 0):
            yield f"A count of {play.count} is {too_many(view, play.seat)}."
        if shows_count(rules) and not scored and short_of_entry(rules, play.count, 0):
            yield f"A count of {play.count} does not score: it {too_few(rules)}."
        if view.turn is not None and play.seat != you and view.rack_sizes[play.seat] == 1:
            yield f"{scene.names[play.seat]} has 1 tile left."
    if not view.boneyard_size and any(isinstance(event, Drew) for event in events):
        yield "The boneyard is empty."


def taken_back(tile: Tile) -> str:
    return f"{tile} is taken back."


def outcome(scene: Scene) -> Iterator[str]:
    """How a hand ended, with the match's winner first."""
    if scene.view.winner is not None:
        yield f"{match_result(scene.view.winner, scene.rules, scene.names)}!"
    if scene.result:
        yield from (closed(line) for line in hand_account(scene) if line not in _said(scene))
    yield score(scene)


def _said(scene: Scene) -> tuple[str, str]:
    """What the news has told already, and what would be the same after every hand."""
    return closed(turns(scene.view.log, scene.names)[-1].words), "One point for the hand."


def drew(tiles: Sequence[Tile]) -> str:
    return f"You drew {listed(tiles)}."


def sheet_row(scene: Scene, row: Row) -> str:
    gains = zip(side_names(scene.rules, scene.names), row.in_play, row.at_end, strict=True)
    scored = ", ".join(f"{side} {play + end}" for side, play, end in gains if play + end)
    totals = "All back to 0" if row.wiped else f"Totals {listed(row.totals)}"
    return f"Hand {scene.view.hand}: {scored or 'no score'}. {totals}."
