"""Hints and reviews."""

from collections.abc import Iterator

from ..engine import DominoesError
from ..play.replay import Replay
from ..play.session import Session
from ..words.spoken import commands as typed
from ..words.spoken import table as spoken
from .commands import number_in
from .console import PAGE_BREAK, Console

# The coach is imported on first use, which keeps the first prompt early.


def hint(console: Console, session: Session, text: str) -> Iterator[str]:
    """With any `text`, as in `hint all`, the other moves are ranked too."""
    from ..coach.review import hint_for
    from ..words.advice import hint_note, percent

    scene = session.scene
    if not console.settings.hints:
        raise DominoesError(typed.turned_off("hints"))
    if not scene.choosing:
        yield spoken.legal_moves(scene)
        return
    advice = hint_for(session.ask_for_hint())
    note = hint_note(scene, advice, every_move=bool(text))
    yield spoken.closed(note.title)
    yield note.text
    if note.footnote:
        yield spoken.closed(note.footnote) if text else typed.win_chance(percent(advice.win))


def review(console: Console, replay: Replay, text: str) -> Iterator[str]:
    """Of the hand named, of `all`, or else of the last finished."""
    from ..coach.review import Review
    from ..words.review import review_pages

    if not console.settings.review:
        raise DominoesError(typed.turned_off("review"))
    hands = range(1, replay.finished_hands + 1)
    text = text.lower() or str(replay.finished_hands)
    hand = None if text == "all" else number_in(text, hands, "finished hand")
    if console.on_terminal:
        yield typed.REVIEWING
        console.flush()
    for page in review_pages(Review(replay, hand)):
        yield from page
        yield PAGE_BREAK
