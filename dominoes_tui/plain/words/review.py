"""A review, and two moves played out, as lines of text."""

from collections.abc import Iterator, Sequence

from ...coach.demonstration import demonstrate
from ...coach.grading import ranking
from ...coach.reasons import Reason
from ...coach.review import Decision, HandReview, Review
from ...language import tr
from ...play.scene import Scene
from ...words.advice import costs, grade_note, percent
from ...words.grammar import listed, series
from ...words.moves import turns
from ...words.results import result, side_names
from ...words.review import (
    ABOUT_LUCK,
    HINDSIGHT,
    LUCK_AND_SKILL,
    NOTHING_TO_REVIEW,
    ONE_WAY,
    RANKED,
    REALLY_HELD,
    about_the_deal,
    account_rows,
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
    yield [*_account_lines(review, hands)] if hands else [tr(NOTHING_TO_REVIEW)]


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
    yield f"  {costs(scene.view, ranking(grade.options)[:RANKED])}"


def _account_lines(review: Review, hands: Sequence[HandReview]) -> Iterator[str]:
    yield f"{tr(LUCK_AND_SKILL)}. {tr(ABOUT_LUCK)}"
    rules = review.rules
    sides = sorted({rules.side_of(seat) for seat in review.people})
    for side in sides[:1] if rules.sides == 2 else sides:  # Two sides' figures mirror each other.
        yield tr("In points, for {side}:", side=side_names(rules, review.names)[side])
        yield from (f"  {label}: {points}." for label, points in account_rows(review, hands, side))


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
