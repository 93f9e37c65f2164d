"""Hints, reviews, and the ways to look further into them."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from ..coach.hints import Hints
from ..coach.reasons import Reason
from ..engine import Action, DominoesError
from ..language import tr
from ..play.practice import Practice
from ..play.replay import Replay
from ..play.scene import Scene
from ..play.session import Session
from .commands import number_in
from .console import PAGE_BREAK, Console
from .reading import read_move
from .words import describe, replies
from .words.vocabulary import ALL, means

# The coach is imported on first use, which keeps the first prompt early.
if TYPE_CHECKING:
    from ..coach.review import Decision, Review


def watch(scene: Scene, reason: Reason | None) -> Iterator[str]:
    """Play out the two moves that a reason compares."""
    from .words.review import demonstration_pages

    if reason is None or reason.example is None:
        raise DominoesError(tr("there are no two moves to play out here"))
    return _paged(demonstration_pages(scene, reason))


def held(hindsight: Scene | None) -> list[str]:
    from .words.review import hindsight_lines

    if hindsight is None:
        raise DominoesError(tr("that is known only for a finished hand of your own"))
    return hindsight_lines(hindsight)


class Coach:
    """The typed game's coach. It keeps the last hint and review, for `watch`, `held` and `try`."""

    def __init__(self, console: Console) -> None:
        self._console = console
        self._hints = Hints()
        self._reviewed: list[tuple[Decision, Review]] = []

    def hint(self, scene: Scene, text: str, session: Session | None = None) -> Iterator[str]:
        """`text` names a move to ask about. With `all`, the other moves are ranked."""
        from ..words.advice import hint_note

        if not self._console.settings.hints:
            raise DominoesError(replies.turned_off("hints"))
        instead = read_move(text.replace("?", ""), scene.view) if scene.choosing else []
        every_move = means(text, ALL)
        for move in instead:
            replies.check_place(scene, move)
            replies.check_legal(scene.view, move)
        if not scene.choosing:
            yield describe.legal_moves(scene)
        elif text and not (instead or every_move):
            yield replies.not_understood(text, ())
        elif session and session.warn_of_hint():
            yield tr("A hint makes this match unrated. Type hint again for it, or play on.")
        else:
            if session:
                session.ask_for_hint()
            advice = self._hints.give(
                scene, [each for each in instead if each is not Action.MUGGINS]
            )
            note = hint_note(scene, advice, every_move)
            yield note.title if scene.for_a_child else f"{note.title}."
            yield from (note.text, note.footnote)
            if advice.reason.example:
                yield tr("Type watch to hear both moves played out.")

    def review(self, replay: Replay, text: str) -> Iterator[str]:
        """Review the hand that `text` names, or `all`, or else the last finished."""
        from ..coach.review import Review
        from .words.review import review_pages

        console = self._console
        if not console.settings.review:
            raise DominoesError(replies.turned_off("review"))
        numbers, none = range(1, replay.finished_hands + 1), tr("there is no finished hand yet")
        text = text or str(replay.finished_hands)
        number = None if means(text, ALL) else number_in(text, numbers, if_none=none)
        review = Review(replay, number)
        if console.on_terminal:
            yield tr(replies.REVIEWING)
            console.flush()
        hands = list(review.hands())
        decisions = [each for hand in hands for each in hand.decisions(review.people)]
        self._hints, self._reviewed = Hints(), [(each, review) for each in decisions]
        yield from _paged(review_pages(review, hands, review.people))
        if decisions:
            yield tr("Type watch, held or try, and a decision's number, to look further into it.")

    def watch(self, scene: Scene, text: str) -> Iterator[str]:
        if not text and (reason := self._hints.to_watch(scene)):
            return watch(scene, reason)
        decision, _ = self._decision(text, if_none=tr("first ask for a hint or a review"))
        return watch(decision.scene, decision.grade.reason)

    def held(self, text: str) -> list[str]:
        decision, review = self._decision(text, if_none=tr("first ask for a review"))
        return held(review.hindsight(decision))

    def practice(self, text: str) -> Practice:
        decision, review = self._decision(text, if_none=tr("first ask for a review"))
        return review.practice(decision)

    def _decision(self, text: str, if_none: str) -> "tuple[Decision, Review]":
        """The one of that number in the last review, or else its costliest."""
        reviewed = self._reviewed
        if reviewed and not text:
            return max(reviewed, key=lambda each: each[0].grade.cost)
        return reviewed[number_in(text, range(1, len(reviewed) + 1), if_none=if_none) - 1]


def _paged(pages: Iterable[list[str]]) -> Iterator[str]:
    for page in pages:
        yield from page
        yield PAGE_BREAK
