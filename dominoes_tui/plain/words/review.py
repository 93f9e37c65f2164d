"""A review, and two moves played out, as lines of text."""

from collections.abc import Iterator, Sequence

from ...coach.demonstration import demonstrate
from ...coach.reasons import Reason
from ...coach.review import Decision, HandReview, Review
from ...language import tr
from ...play.scene import Scene
from ...words.advice import grade_note, percent
from ...words.grammar import listed, series
from ...words.moves import turns
from ...words.results import result
from ...words.review import (
    ABOUT_LUCK,
    HINDSIGHT,
    NOTHING_TO_REVIEW,
    ONE_WAY,
    REALLY_HELD,
    about_the_deal,
    luck_and_skill,
    variation_points,
    variation_title,
)
from . import describe


def review_pages(
    review: Review, hands: Sequence[HandReview], seats: Sequence[int]
) -> Iterator[list[str]]:
    """The lines about each hand, about each of its decisions, and then about luck and skill."""
    number = 0
    for hand in hands:
        yield [*_hand_lines(review, hand, seats)]
        for decision in hand.decisions(seats):
            yield [*_decision_lines(number := number + 1, decision)]
    yield _luck_lines(review, hands, seats) if hands else [tr(NOTHING_TO_REVIEW)]


def _hand_lines(review: Review, hand: HandReview, seats: Sequence[int]) -> Iterator[str]:
    yield tr("Hand {hand}.", hand=hand.number) + f" {result(hand.ending)}."
    for seat in seats:
        side = review.rules.side_of(seat)
        wins = [moment.win for moment in hand.moments_of([seat])]
        path = series(map(percent, [hand.before[side], *wins, hand.after[side]]))
        yield tr("{name}'s win chance, turn by turn: {path}.", name=review.names[seat], path=path)


def _decision_lines(number: int, decision: Decision) -> Iterator[str]:
    scene, grade, note = decision.scene, decision.grade, grade_note(decision)
    yield tr("Decision {number}.", number=number) + f" {note.title}."
    if grade.cost:
        rack = tr("Rack {tiles}.", tiles=listed(scene.rack))
        yield f"  {describe.ends(scene.view)} {rack}" if scene.view.line.laid else f"  {rack}"
        yield f"  {note.text}"


def _luck_lines(review: Review, hands: Sequence[HandReview], seats: Sequence[int]) -> list[str]:
    return [*(luck_and_skill(review, hands, seat) for seat in seats), tr(ABOUT_LUCK)]


def demonstration_pages(scene: Scene, reason: Reason) -> Iterator[list[str]]:
    """Both moves played out, a turn to a line."""
    variations = demonstrate(scene, reason)
    start = variations[0].frames[0].scene
    yield [f"{tr(ONE_WAY)}. {about_the_deal(reason)}", *describe.open_racks(start)]
    for variation in variations:
        events = [event for frame in variation.frames for event in frame.events]
        told = [turn.words for turn in turns(events, scene.names, scene.rules)]
        ending = result(variation.frames[-1].scene)
        yield [f"{line}." for line in (variation_title(scene, variation), *told, ending) if line]
    yield [variation_points(scene, variation) for variation in variations]


def hindsight_lines(hindsight: Scene) -> list[str]:
    return [f"{tr(HINDSIGHT)}. {tr(REALLY_HELD)}", *describe.open_racks(hindsight)]
