"""Hints and reviews."""

from collections.abc import Iterator

from ..engine import DominoesError
from ..language import tr
from ..play.replay import Replay
from ..play.session import Session
from ..words.spoken import describe, replies
from ..words.spoken.vocabulary import ALL, means
from .commands import number_in
from .console import PAGE_BREAK, Console

# The coach is imported on first use, which keeps the first prompt early.


def hint(console: Console, session: Session, text: str) -> Iterator[str]:
    """With any `text`, as in `hint all`, the other moves are ranked too."""
    from ..coach.review import hint_for
    from ..words.advice import hint_note, percent

    scene = session.scene
    if not console.settings.hints:
        raise DominoesError(replies.turned_off("hints"))
    if not scene.choosing:
        yield describe.legal_moves(scene)
        return
    advice = hint_for(session.ask_for_hint())
    note = hint_note(scene, advice, every_move=bool(text))
    yield describe.closed(note.title)
    yield note.text
    if note.footnote:
        yield describe.closed(note.footnote) if text else replies.win_chance(percent(advice.win))


def review(console: Console, replay: Replay, text: str) -> Iterator[str]:
    """Of the hand named, of `all`, or else of the last finished."""
    from ..coach.review import Review
    from ..words.review import review_pages

    if not console.settings.review:
        raise DominoesError(replies.turned_off("review"))
    hands = range(1, replay.finished_hands + 1)
    text = text.lower() or str(replay.finished_hands)
    hand = (
        None
        if means(text, ALL)
        else number_in(text, hands, if_none=tr("there is no finished hand yet"))
    )
    if console.on_terminal:
        yield tr(replies.REVIEWING)
        console.flush()
    for page in review_pages(Review(replay, hand)):
        yield from page
        yield PAGE_BREAK
