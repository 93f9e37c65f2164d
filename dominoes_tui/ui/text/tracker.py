"""The side panel as a page: the open ends, the tracker and the moves."""

from collections.abc import Sequence

from ...engine import Tile, View
from ...engine.tiles import NUMBERS
from ..art.canvas import Span
from ..art.look import ACCENT, BOLD, MUTED, PLAIN, Ink
from ..art.writer import Writer
from .words import count_sum, listed, opening, shows_count, turns


def write_ends(page: Writer, view: View) -> None:
    line = view.line
    page.heading("Open ends")
    if not line.laid:
        page.paragraph("Nothing is laid yet.", MUTED)
        return
    page.line([(" ".join(f"({end.number})" for end in line.ends), BOLD)])
    if shows_count(view.rules):
        page.paragraph(count_sum(line))
    if line.spinner_at is not None and len(line.ends) == 2:
        word = view.rules.game.spinner_word
        page.paragraph(f"The {word}'s tips open when both its sides are covered.", MUTED)


def write_tracker(page: Writer, view: View, names: Sequence[str]) -> None:
    from ...bots import track  # A narrow table of people never needs the bots.

    tracker = track(view)
    page.heading("Not yet laid" if view.seat is None else "Unseen by you")
    page.line([("  left  other halves", MUTED)])
    for number, unseen in enumerate(tracker.unseen):
        spans: list[Span] = [(f"{number}s", ACCENT), (f"  {len(unseen)}  ", BOLD)]
        for other in NUMBERS:
            out = Tile.of(number, other) in unseen
            spans.append((f" {other}", PLAIN) if out else (" ·", Ink("faint")))
        page.line(spans)
    lacks = [lack for lack in tracker.lacks if lack.seat != view.seat]
    if lacks:
        page.heading("Known to lack")
    for lack in lacks:
        page.paragraph(f"{names[lack.seat]}: {listed(lack.numbers)} ({lack.why})")


def write_moves(page: Writer, view: View, names: Sequence[str]) -> None:
    page.heading("Moves, latest first")
    for age, turn in enumerate(reversed(turns(view.log, names))):
        bullet = [("▮ ", Ink(f"side{view.rules.side_of(turn.seat)}"))]
        page.paragraph(turn.words, MUTED if age else PLAIN, bullet)
    if not view.line.laid:
        page.paragraph(opening(view.log[0], names), MUTED)
