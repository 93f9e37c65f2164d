"""What has just happened, for someone who hears it. The news comes first."""

from collections.abc import Iterator, Sequence

from ...engine import Dealt, Drew, Event, Played, Rules, Scored, Tile
from ...language import tr, trc
from ...play.scene import Scene
from ...records.ledger import Row
from ...words.count import overshoots, short_of_entry, shows_count
from ...words.grammar import listed, named_figure, series
from ...words.moves import opening, turns
from ...words.results import hand_account, match_result, side_names
from ...words.ways import is_cuban, title
from .describe import history, score


def heading(scene: Scene) -> str:
    """`All Fives to 150. Ann against Bo.`"""
    sides = side_names(scene.rules, scene.names)
    match = {"game": title(scene.rules), "target": scene.rules.target}
    if len(sides) > 2:
        return tr("{game} to {target}. {names} each play alone.", names=listed(sides), **match)
    return tr("{game} to {target}. {one} against {other}.", one=sides[0], other=sides[1], **match)


def arrival(scene: Scene) -> Iterator[str]:
    """Where a match stands, for someone who has just sat down to it."""
    if scene.ended:
        return
    if any(scene.view.scores):
        yield score(scene)
    if scene.view.line.laid:
        yield f"{_hand(scene.view.hand, scene.rules)} {next(history(scene))}"
    else:
        yield from news(scene, scene.view.log)


def _hand(number: int, rules: Rules) -> str:
    if is_cuban(rules):
        return trc("Cuban", "Hand {hand}.", hand=number)
    return tr("Hand {hand}.", hand=number)


def news(scene: Scene, events: Sequence[Event], you: int | None = None) -> Iterator[str]:
    """What has just happened. The seat `you` has been told its own draws, tile by tile."""
    for event in events:
        if isinstance(event, Dealt):
            yield f"{_hand(event.hand, scene.rules)} {opening(event, scene.names, scene.rules)}."
    untold = [event for event in events if not (isinstance(event, Drew) and event.seat == you)]
    for turn in turns(untold, scene.names, scene.rules, you):
        yield f"{turn.words}."
    yield from _remarks(scene, events, you)


def _remarks(scene: Scene, events: Sequence[Event], you: int | None) -> Iterator[str]:
    """What a glance at the table would have told."""
    view, rules = scene.view, scene.rules
    scored = any(isinstance(event, Scored) for event in events)
    for play in (event for event in events if isinstance(event, Played)):
        if shows_count(rules) and not scored and overshoots(rules, play.count, 0):
            yield tr(
                "A count of {count} is too many: needs {points}.",
                count=play.count,
                points=rules.target - view.scores[rules.side_of(play.seat)],
            )
        if shows_count(rules) and not scored and short_of_entry(rules, play.count, 0):
            yield tr(
                "A count of {count} does not score: it needs {points} to get in.",
                count=play.count,
                points=rules.entry,
            )
        if view.turn is not None and play.seat != you and view.rack_sizes[play.seat] == 1:
            yield tr("{name} has 1 tile left.", name=scene.names[play.seat])
    if not view.boneyard_size and any(isinstance(event, Drew) for event in events):
        yield tr("The boneyard is empty.")


def taken_back(tile: Tile) -> str:
    return tr("{tile} is taken back.", tile=tile)


def account(scene: Scene, *, news_only: bool = False) -> list[str]:
    """A finished hand's account. A result comes first, and as a headline has no full stop."""
    first, *rest = hand_account(scene, news_only=news_only)
    return [f"{first}." if scene.result else first, *rest]


def outcome(scene: Scene) -> Iterator[str]:
    """How a hand ended, with the match's winner first."""
    if scene.view.winner is not None:
        yield f"{match_result(scene, scene.view.winner)}!"
    if scene.result:
        yield from account(scene, news_only=True)
    yield score(scene)


def drew(tiles: Sequence[Tile]) -> str:
    return tr("You drew {tiles}.", tiles=listed(tiles))


def sheet_row(scene: Scene, row: Row) -> str:
    gains = zip(side_names(scene.rules, scene.names), row.in_play, row.at_end, strict=True)
    if scores := series(named_figure(side, play + end) for side, play, end in gains if play + end):
        hand = tr("Hand {hand}: {scores}.", hand=scene.view.hand, scores=scores)
    else:
        hand = tr("Hand {hand}: no score.", hand=scene.view.hand)
    totals = (
        tr("All back to 0.") if row.wiped else tr("Totals {totals}.", totals=listed(row.totals))
    )
    return f"{hand} {totals}"
